#include "server/net/standings_sheet.hpp"

#include "server/net/csv.hpp"

namespace noughts::net {

std::string standingsAsCsv(const proto::Tournament& tournament) {
    using std::to_string;
    std::string text = "\ufeff" + csvLine({"rank", "name", "score", "games", "wins", "draws", "losses", "byes",
                                           "walkovers", "bonus", "buchholz", "status"},
                                          ',');
    for (const proto::Entrant& line : tournament.standings) {
        const proto::EntrantTally& tally = line.tally;
        text += csvLine({to_string(line.rank), defused(line.name), to_string(line.score), to_string(line.games),
                         to_string(tally.wins), to_string(tally.draws), to_string(tally.losses), to_string(tally.byes),
                         to_string(tally.walkovers), to_string(tally.bonus),
                         line.buchholz ? to_string(*line.buchholz) : "", std::string(proto::nameOf(line.status))},
                        ',');
    }
    return text;
}

}  // namespace noughts::net
