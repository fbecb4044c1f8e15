#include "tests/simulation/audit_tournaments.hpp"

#include "proto/tournaments/following.hpp"
#include "server/store/tournaments/tournaments.hpp"
#include "tests/simulation/audit.hpp"
#include "tests/simulation/recount_knockout.hpp"
#include "tests/simulation/recount_strengths.hpp"

namespace noughts::simulation {

namespace {

using proto::PairingResult;
using proto::TournamentFormat;

std::string standingsText(const std::vector<proto::Entrant>& standings) {
    std::string text;
    for (const proto::Entrant& each : standings) {
        const proto::EntrantTally& tally = each.tally;
        text += fmt::format("{}. #{} {} in {} (+{} ={} -{}, byes {}, walkovers {}, bonus {}, Buchholz {}); ", each.rank,
                            each.number, each.score, each.games, tally.wins, tally.draws, tally.losses, tally.byes,
                            tally.walkovers, tally.bonus, each.buchholz.value_or(0));
    }
    return text;
}

/// Takes one tournament's pairings in their order.
class Scorer {
public:
    Scorer(store::Database& database, core::TournamentId id, const Games& games, const History& history)
        : row(store::readTournament(database, id)), games_(&games), history_(&history) {
        for (store::Query rows = database.query("SELECT number FROM entrants WHERE tournament = ?", id); rows.next();) {
            const int number = rows.take<int>();
            lines_[number] = {store::readEntrant(database, id, number), {.number = number}};
            knockout_.seed(number, lines_[number].stored.seed);
        }
    }

    void add(const core::PairingRow& pairing) {
        checkFormat(pairing);
        checkGame(pairing);
        noteRound(pairing);
        if (pairing.result == PairingResult::Bye) {
            proto::Entrant& entry = lines_.at(pairing.players.x).entry;
            ++entry.tally.byes;
            entry.score += 2;
            return;
        }
        for (const Side side : kSides) count(pairing, side);
        if (row.isLadder()) strengths_.add(pairing);
        if (row.isKnockout()) knockout_.add(pairing);
    }

    /// The strengths that are `shown` must be close to the recounted ones, and then decide the order.
    [[nodiscard]] std::vector<proto::Entrant> standings(const std::vector<proto::Entrant>& shown) const {
        const std::map<int, double> strengths = strengths_.strengths();
        std::vector<proto::Entrant> entries;
        for (const auto& [number, line] : lines_) {
            if (line.stored.part == core::Participation::Removed) continue;
            proto::Entrant& entry = entries.emplace_back(line.entry);
            if (row.format == TournamentFormat::Swiss) entry.buchholz = buchholzOf(line);
            const auto same = std::ranges::find(shown, number, &proto::Entrant::number);
            if (same != shown.end()) entry.strength = same->strength;
            require(strengths.contains(number) ? entry.strength && std::abs(*entry.strength - strengths.at(number)) < 2
                                               : !entry.strength,
                    "recount: the strength of player {} in tournament {}", number, row.code);
        }
        const auto place = [&](const proto::Entrant& each) {
            if (row.isKnockout()) return std::pair(-knockout_.meritOf(each.number), 0);
            return std::pair(row.isLadder() ? -each.strength.value_or(-100'000) : -each.score,
                             -each.buchholz.value_or(0));
        };
        std::ranges::stable_sort(entries, {}, place);
        for (proto::Entrant& entry : entries) {
            entry.rank =
                1 + std::ranges::count_if(entries, [&](const auto& each) { return place(each) < place(entry); });
        }
        return entries;
    }

    core::TournamentRow row;

private:
    /// The kinds of round in article 16 of FIDE's C.07. One for which a player was not paired has no entry.
    enum class Kind : std::uint8_t { Played, Bye, ForfeitWon, ForfeitLost };

    struct Round {
        Kind kind = Kind::Played;
        int opponent = 0;
    };

    struct Line {
        core::EntrantRow stored;
        proto::Entrant entry;
        std::map<int, Round> rounds;
        int lastRound = 0;
        std::size_t busyUntil = 0;  ///< The moment at which their latest game ended.
    };

    void noteRound(const core::PairingRow& pairing) {
        const auto note = [&](Kind x, Kind o) {
            lines_.at(pairing.players.x).rounds[pairing.round] = {x, pairing.players.o};
            if (pairing.players.o != 0) lines_.at(pairing.players.o).rounds[pairing.round] = {o, pairing.players.x};
        };
        if (pairing.result == PairingResult::Bye) return note(Kind::Bye, Kind::Bye);
        if (pairing.result == PairingResult::WalkoverX) return note(Kind::ForfeitWon, Kind::ForfeitLost);
        if (pairing.result == PairingResult::WalkoverO) return note(Kind::ForfeitLost, Kind::ForfeitWon);
        if (pairing.result == PairingResult::Void) return note(Kind::ForfeitLost, Kind::ForfeitLost);
        note(Kind::Played, Kind::Played);
    }

    [[nodiscard]] int scoreForOpponents(const Line& line) const {
        int score = line.entry.score;
        for (int round = row.round; round > 0; --round) {
            if (!line.rounds.contains(round)) {
                ++score;
            } else if (line.rounds.at(round).kind != Kind::ForfeitLost) {
                break;
            }
        }
        return score;
    }

    [[nodiscard]] int buchholzOf(const Line& line) const {
        int sum = 0;
        for (int number = 1; number <= row.round; ++number) {
            const Round round = line.rounds.contains(number) ? line.rounds.at(number) : Round{Kind::Bye};
            const int most = round.kind == Kind::Bye ? row.round : scoreForOpponents(lines_.at(round.opponent));
            sum += round.kind == Kind::Played ? most : std::min(most, line.entry.score);
        }
        return sum;
    }

    void checkFormat(const core::PairingRow& pairing) {
        const auto [x, o] = pairing.players;
        require(x != o, "a player met themselves in tournament {}", row.code);
        if (row.isArena() || row.isKnockout()) return;
        const bool isSwiss = row.format == TournamentFormat::Swiss;
        const bool isNew = met_.emplace(isSwiss ? std::min(x, o) : x, isSwiss ? std::max(x, o) : o).second;
        require(isNew || o == 0, "paired twice: players {} and {} of tournament {}", x, o, row.code);
        require(!isSwiss || pairing.round <= row.rounds, "tournament {} has too many rounds", row.code);
        // A round robin gives all of its unplayed games away at its end.
        if (!isSwiss && !pairing.game) return;
        for (const int number : {x, o}) {
            require(number == 0 || std::exchange(lines_.at(number).lastRound, pairing.round) < pairing.round,
                    "paired twice: player {} in round {} of tournament {}", number, pairing.round, row.code);
        }
    }

    /// The results that a pairing can have after this game, or none.
    [[nodiscard]] std::set<PairingResult> resultsAfter(const core::GameRow* game) const {
        std::set unplayed{PairingResult::WalkoverX, PairingResult::WalkoverO, PairingResult::Void};
        if (game == nullptr) {
            if (row.format == TournamentFormat::Swiss) unplayed.insert(PairingResult::Bye);
            if (!row.isOver()) unplayed.insert(PairingResult::Playing);
            return unplayed;
        }
        const auto& outcome = game->progress.outcome;
        if (row.isOver() && (!outcome || history_->endOf(game->setup.number) >= history_->endOf(row.id))) {
            return {PairingResult::Void};
        }
        if (!outcome) return {PairingResult::Playing};
        if (outcome->reason == Reason::Aborted) return unplayed;
        const auto plies = std::ssize(game->progress.moves) - game->setup.openingPlies;
        const bool bothMoved = !wasUnplayed(*game);
        if (outcome->reason == Reason::Resign && !bothMoved) {
            return {outcome->winner == Side::X ? PairingResult::WalkoverX : PairingResult::WalkoverO};
        }
        if (outcome->reason == Reason::Agreed && (!bothMoved || (row.isArena() && plies <= 10))) {
            return {PairingResult::Void};
        }
        if (!outcome->winner) return {PairingResult::Draw};
        return {outcome->winner == Side::X ? PairingResult::X : PairingResult::O};
    }

    /// A return game must have the opening of the game that it answers, with the sides swapped.
    void checkOpening(const core::PairingRow& pairing, const core::GameRow& game) {
        const auto [x, o] = pairing.players;
        const bool isOfBots =
            history_->isBotAt(game.setup.number, Side::X) && history_->isBotAt(game.setup.number, Side::O);
        const int plies = game.setup.openingPlies;
        const int usual = isOfBots ? row.botsOpeningPlies : row.openingPlies;
        require(plies == (row.isKnockout() && knockout_.gamesBefore(pairing) >= 2 ? row.tieBreakPlies : usual),
                "pairing {} of tournament {} has an opening of {} plies", pairing.serial, row.code, plies);
        if (plies == 0 || row.format == TournamentFormat::Swiss) return;
        const std::vector opening(game.progress.moves.begin(), game.progress.moves.begin() + plies);
        if (row.isKnockout()) return knockout_.checkOpening(pairing, opening);
        const auto answered = unanswered_.extract({o, x});
        require(answered ? answered.mapped() == opening : unanswered_.emplace(std::pair(x, o), opening).second,
                "pairing {} of tournament {} is not the return game that was owed", pairing.serial, row.code);
    }

    void checkGame(const core::PairingRow& pairing) {
        const core::GameRow* game = pairing.game ? &games_->at(*pairing.game) : nullptr;
        require(resultsAfter(game).contains(pairing.result), "recount: pairing {} of tournament {} cannot be {}",
                pairing.serial, row.code, proto::nameOf(pairing.result));
        if (game == nullptr) return;
        checkOpening(pairing, *game);
        for (const Side side : kSides) {
            Line& line = lines_.at(pairing.players[side]);
            require(game->setup.seats[side].account == line.stored.account, "others played pairing {} of tournament {}",
                    pairing.serial, row.code);
            require(line.busyUntil <= history_->startOf(*pairing.game),
                    "paired twice: player {} is in two games of tournament {} at once", line.entry.number, row.code);
            line.busyUntil = game->progress.outcome ? history_->endOf(*pairing.game) : SIZE_MAX;
        }
    }

    [[nodiscard]] bool wasAgreedInTime(const core::PairingRow& pairing) const {
        if (!pairing.game) return false;
        const auto& outcome = games_->at(*pairing.game).progress.outcome;
        return outcome && outcome->reason == Reason::Agreed &&
               (!row.isOver() || history_->endOf(*pairing.game) < history_->endOf(row.id));
    }

    void count(const core::PairingRow& pairing, Side side) {
        constexpr BySide<PairingResult> kWin{PairingResult::X, PairingResult::O};
        constexpr BySide<PairingResult> kWalkover{PairingResult::WalkoverX, PairingResult::WalkoverO};
        Line& line = lines_.at(pairing.players[side]);
        proto::Entrant& entry = line.entry;
        proto::EntrantTally& tally = entry.tally;
        if (pairing.result == kWin[side]) {
            const int bonus = ++tally.streak >= 3 && row.isArena() && !row.isLadder() ? 2 : 0;
            ++tally.wins;
            tally.bonus += bonus;
            entry.score += 2 + bonus;
        } else if (pairing.result == kWalkover[side]) {
            ++tally.walkovers;
            entry.score += 2;
        } else if (pairing.result == PairingResult::Void) {
            if (wasAgreedInTime(pairing)) tally.streak = 0;
        } else if (pairing.result != PairingResult::Playing) {
            tally.streak = 0;
            if (pairing.result == kWin[other(side)]) ++tally.losses;
            if (pairing.result == PairingResult::Draw) {
                ++tally.draws;
                ++entry.score;
            }
        }
        entry.games = tally.wins + tally.draws + tally.losses;
    }

    const Games* games_;
    const History* history_;
    std::map<int, Line> lines_;
    std::set<std::pair<int, int>> met_;
    std::map<std::pair<int, int>, std::vector<Move>> unanswered_;  ///< Openings, by the numbers of X and O.
    StrengthRecount strengths_;
    KnockoutRecount knockout_;
};

}  // namespace

void auditTournaments(store::Database& database, Inspector& inspector, const Games& games, const History& history,
                      Counts& counts) {
    for (store::Query ids = database.query("SELECT id FROM tournaments"); ids.next();) {
        const auto id = ids.take<core::TournamentId>();
        Scorer scorer(database, id, games, history);
        const core::TournamentRow& row = scorer.row;
        for (store::Query rows = database.query(
                 "SELECT serial, round, x, o, game, result FROM pairings WHERE tournament = ? ORDER BY serial", id);
             rows.next();) {
            core::PairingRow pairing{.tournament = id};
            rows.read(pairing);
            scorer.add(pairing);
            ++counts[fmt::format("pairings: {}", proto::nameOf(row.format))];
            if (row.isLadder()) ++counts["pairings: ladder"];
            ++counts[fmt::format("pairings ended: {}", proto::nameOf(pairing.result))];
        }
        const auto shown = inspector.ask<proto::TournamentShown>(proto::TournamentGet{row.code}).tournament.standings;
        requireRecounted("the standings of tournament " + row.code, standingsText(shown),
                         standingsText(scorer.standings(shown)));
        if (row.startedAt) ++counts["tournaments started"];
        if (row.startsAt && row.startedAt >= row.startsAt) ++counts["tournaments started at a set time"];
        for (const proto::Entrant& entry : shown) counts["points for streaks"] += entry.tally.bonus;
    }
}

}  // namespace noughts::simulation
