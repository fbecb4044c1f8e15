#include "tests/simulation/recount.hpp"

namespace noughts::simulation {

namespace {

/// The final position, which must be reached by legal moves and agree with the stored result.
test::PlainReferee replayed(const core::GameRow& game) {
    test::PlainReferee referee = test::refereeFor(rules::nameOf(game.setup.terms.variant), game.setup.terms.variant);
    const auto number = static_cast<std::int64_t>(game.setup.number);
    for (const Cell move : marksOf(game.progress.moves)) {
        require(std::ranges::count(referee.legal(), move) == 1, "game number {} has an illegal move", number);
        referee.play(move);
    }
    const Outcome& stored = game.progress.outcome.value();
    const bool endedOffTheBoard = stored.reason >= Reason::Resign && stored.reason <= Reason::Aborted;
    require(referee.outcome ? stored == referee.outcome : endedOffTheBoard,
            "the result of game number {} is not that of its moves", number);
    return referee;
}

void addTo(proto::Tally& tally, Side side, const Outcome& outcome) {
    ++(!outcome.winner ? tally.draws : outcome.winner == side ? tally.wins : tally.losses);
}

int pointsOf(Side side, const Outcome& outcome) {
    if (!outcome.winner) return 1;
    return outcome.winner == side ? 2 : 0;
}

core::Day firstDayOf(proto::Period period, core::Timestamp date) {
    const core::Day day = dayOf(date);
    // 1 January 1970 was a Thursday.
    if (period == proto::Period::Week) return day - std::chrono::days((day.time_since_epoch().count() + 3) % 7);
    const std::chrono::year_month_day calendar(day);
    return period == proto::Period::Month ? core::Day(calendar.year() / calendar.month() / 1) : core::Day();
}

proto::BoardKind boardFor(const Moment::Sitter& sitter) {
    return sitter.kind == proto::Kind::Bot ? proto::BoardKind::Bot : proto::BoardKind::Person;
}

class Recounting {
public:
    Recounting(const History& history, Counts& counts) : history_(&history), counts_(&counts) {}

    void start(const core::GameRow& game, const Moment& moment) {
        const core::Setup& setup = game.setup;
        const auto number = static_cast<std::int64_t>(setup.number);
        const bool isPair = setup.seats.x.account != setup.seats.o.account && setup.startPly == 0 &&
                            !setup.fromDevice && moment.sitters.x.kind == moment.sitters.o.kind &&
                            moment.sitters.x.kind != proto::Kind::Guest;
        int& met = meetingsOf(setup);
        const bool due = isPair && met < 50;
        // The server counts one day at a time, and starts again if the date comes back to it.
        const bool excused = isPair && setup.scored && history_->wasRevisited(dayOf(setup.startedAt));
        require(setup.scored == due || excused, "game number {} {} points", number, due ? "gives no" : "gives");
        require(!setup.rated || (setup.scored && !setup.host), "game number {} cannot be rated", number);
        if (setup.scored) ++met;
        if (isPair && !setup.scored) ++(*counts_)["games after a pair's 50th of the day"];
        if (puzzleIn(setup) != nullptr && puzzleIn(setup)->day) startDaily(setup);
    }

    void end(const core::GameRow& game, const Moment& moment) {
        const core::Setup& setup = game.setup;
        const Outcome& outcome = game.progress.outcome.value();
        ++(*counts_)[fmt::format("ended: {}", proto::nameOf(outcome.reason))];
        if (puzzleIn(setup) != nullptr) return endPuzzle(game, moment);
        const test::PlainReferee referee = replayed(game);
        const bool isVoid = outcome.reason == Reason::Aborted || wasUnplayed(game);
        if (wasUnplayed(game)) ++(*counts_)["ended before both had moved"];
        if (isVoid && setup.scored) --meetingsOf(setup);
        if (isVoid) return;
        if (setup.startPly > 0) return keepAsPractice(game);

        std::vector<Side> sides;
        for (const Side side : kSides) {
            if (!setup.seats[side].computer) sides.push_back(side);
        }
        const bool holdsBoth = sides.size() == 2 && setup.seats.x.account == setup.seats.o.account;
        for (const Side side : sides) {
            Counted& account = accountAt(game, side);
            if (outcome.winner == side) ++account.winsAs[side];
            if (!holdsBoth) countResult(game, side, moment);
            if (!account.games.insert(setup.number).second) continue;
            ++account.stats.games;
            if (!outcome.winner) ++account.ties;
        }
        if (setup.rated) rate(game, moment);
        award(game, sides, moment, referee);
    }

    Recount result;

private:
    Counted& accountAt(const core::GameRow& game, Side side) { return result.accounts[game.setup.seats[side].account]; }

    void keepAsPractice(const core::GameRow& game) {
        for (const Side side : kSides) accountAt(game, side).practice.insert(game.setup.number);
    }

    int& meetingsOf(const core::Setup& setup) {
        const auto [lower, higher] = std::minmax(setup.seats.x.account, setup.seats.o.account);
        return meetings_[{lower, higher, dayOf(setup.startedAt)}];
    }

    void countResult(const core::GameRow& game, Side side, const Moment& moment) {
        const core::Setup& setup = game.setup;
        const Outcome& outcome = *game.progress.outcome;
        Counted& account = accountAt(game, side);
        proto::Stats& stats = account.stats;
        ++(!outcome.winner ? stats.draws : outcome.winner == side ? stats.wins : stats.losses);
        const core::Seat& opponent = setup.seats[other(side)];
        if (!opponent.computer) addTo(account.versus[opponent.account], side, outcome);
        if (!setup.scored) return;

        const bool wasAgreedEarly =
            outcome.reason == Reason::Agreed && std::ssize(game.progress.moves) - setup.openingPlies <= 10;
        const int points = wasAgreedEarly ? 0 : pointsOf(side, outcome);
        stats.points += points;
        for (const auto& variant : {std::optional<std::string>(), std::optional(rules::nameOf(setup.terms.variant))}) {
            for (const auto period : {proto::Period::All, proto::Period::Month, proto::Period::Week}) {
                const BoardName board{proto::Ranking::Points, boardFor(moment.sitters[side]), variant, period,
                                      firstDayOf(period, game.progress.endedAt.value())};
                CountedEntry& entry = result.boards[board][setup.seats[side].account];
                entry.score += points;
                addTo(entry.results, side, outcome);
            }
        }
    }

    void rate(const core::GameRow& game, const Moment& moment) {
        const std::string variant = rules::nameOf(game.setup.terms.variant);
        BySide<PlainGlicko> before;
        for (const Side side : kSides) {
            const CountedRating& rating = accountAt(game, side).ratings[variant];
            const auto idle = (game.setup.startedAt - rating.playedAt.value_or(game.setup.startedAt)) / 24h;
            before[side] = rating.values.afterIdleDays(std::max(static_cast<double>(idle), 0.0));
        }
        for (const Side side : kSides) {
            CountedRating& rating = accountAt(game, side).ratings[variant];
            rating = {before[side].afterGame(before[other(side)], pointsOf(side, *game.progress.outcome) / 2.0),
                      rating.games + 1, game.progress.endedAt};
            auto& board = result.boards[{proto::Ranking::Rating, boardFor(moment.sitters[side]), variant}];
            addTo(board[game.setup.seats[side].account].results, side, *game.progress.outcome);
        }
        ++(*counts_)[moment.sitters.x.kind == proto::Kind::Bot ? "rated games of bots" : "rated games of people"];
    }

    void award(const core::GameRow& game, const std::vector<Side>& sides, const Moment& moment,
               const test::PlainReferee& referee) {
        for (const Side side : sides) {
            if (moment.sitters[side].isHouseBot) continue;
            Counted& account = accountAt(game, side);
            for (const std::string& id : earnedBy(side, game, moment, referee, account)) {
                if (account.unlocks.try_emplace(id, *game.progress.endedAt).second) ++(*counts_)["unlocked: " + id];
            }
        }
        for (const Side side : sides) {
            Counted& account = accountAt(game, side);
            if (account.isLate(game)) continue;
            account.previous[referee.variant] = {referee.board, marksOf(game.progress.moves)};
            account.previousEnds[referee.variant] = *game.progress.endedAt;
        }
    }

    void startDaily(const core::Setup& setup) {
        core::Day& tried = lastTried_[setup.seats.x.account];
        const bool isFirst =
            !setup.previous && (tried < *puzzleIn(setup)->day || tried > *puzzleIn(setup)->day + std::chrono::days(1));
        require(puzzleIn(setup)->ranked == isFirst, "game number {} is wrongly ranked, or not ranked",
                static_cast<std::int64_t>(setup.number));
        if (isFirst) tried = *puzzleIn(setup)->day;
    }

    void endPuzzle(const core::GameRow& game, const Moment& moment) {
        const core::PuzzleSetup& puzzle = *puzzleIn(game.setup);
        if (!puzzle.ranked || game.progress.outcome->winner != Side::X) return;
        const core::Day day = dayOf(game.setup.startedAt);
        if (dayOf(game.progress.endedAt.value()) > day + std::chrono::days(1)) return;
        auto& board = result.boards[{proto::Ranking::Daily, boardFor(moment.sitters.x), {}, {}, day}];
        board[game.setup.seats.x.account] = {
            std::ssize(game.progress.moves), {.wins = 1}, moment.sitters.x.kind == proto::Kind::Guest};
    }

    const History* history_;
    Counts* counts_;
    std::map<std::tuple<core::AccountId, core::AccountId, core::Day>, int> meetings_;
    std::map<core::AccountId, core::Day> lastTried_;
};

}  // namespace

bool wasUnplayed(const core::GameRow& game) {
    const Reason reason = game.progress.outcome.value().reason;
    if (game.setup.host || (reason != Reason::Resign && reason != Reason::Agreed)) return false;
    BySide<bool> moved;
    // The moves that a take-back kept are the players' own.
    const int given = game.setup.carriesOn() ? 0 : game.setup.startPly + game.setup.openingPlies;
    for (int ply = given; ply < std::ssize(game.progress.moves); ++ply) moved[game.turns().sideAt(ply)] = true;
    return !moved.x || !moved.o;
}

Recount recount(const Games& games, const History& history, Counts& counts) {
    Recounting recounting(history, counts);
    std::size_t unseen = 0;
    for (const auto& [number, game] : games) unseen += game.progress.outcome ? 2 : 1;
    for (const Moment* moment : history.moments()) {
        const auto found = games.find(moment->game);
        if (found == games.end() || (moment->isEnd && !found->second.progress.outcome)) continue;
        --unseen;
        if (moment->isEnd) {
            recounting.end(found->second, *moment);
        } else {
            recounting.start(found->second, *moment);
        }
    }
    require(unseen == 0, "the history lacks {} starts and ends of stored games", unseen);
    return std::move(recounting.result);
}

}  // namespace noughts::simulation
