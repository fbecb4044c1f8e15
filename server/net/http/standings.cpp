// A tournament's standings for a spreadsheet.

#include "proto/tournaments/following.hpp"
#include "server/net/http/csv.hpp"
#include "server/net/http/handlers.hpp"

namespace noughts::net {

namespace {

std::string numberOrBlank(std::optional<int> number) {
    return number ? std::to_string(*number) : "";
}

/// It starts with the byte-order mark by which Excel recognises UTF-8.
std::string standingsAsCsv(const proto::Tournament& tournament) {
    using std::to_string;
    std::string text = "\ufeff" + csvLine({"rank", "name", "score", "games", "wins", "draws", "losses", "byes",
                                           "walkovers", "bonus", "buchholz", "status", "owner", "strength", "margin"},
                                          ',');
    for (const proto::Entrant& line : tournament.standings) {
        const proto::EntrantTally& tally = line.tally;
        text += csvLine({to_string(line.rank), defused(line.name), to_string(line.score), to_string(line.games),
                         to_string(tally.wins), to_string(tally.draws), to_string(tally.losses), to_string(tally.byes),
                         to_string(tally.walkovers), to_string(tally.bonus), numberOrBlank(line.buchholz),
                         std::string(proto::nameOf(line.status)), defused(line.owner.value_or("")),
                         numberOrBlank(line.strength), numberOrBlank(line.margin)},
                        ',');
    }
    return text;
}

HttpResponse standingsFile(const proto::Answer& answer) {
    const auto* shown = answer.as<proto::TournamentShown>();
    if (shown == nullptr) return jsonResponse(answer);
    return attachment("text/csv; charset=utf-8", "tournament-" + shown->tournament.code.value() + ".csv",
                      standingsAsCsv(shown->tournament));
}

}  // namespace

Routed serveStandings(const RouteCall& call) {
    return Query{{{"0"}, proto::TournamentGet{call.value}, bearerOf(call.request)}, standingsFile};
}

}  // namespace noughts::net
