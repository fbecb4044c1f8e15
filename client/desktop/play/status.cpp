#include "client/desktop/play/status.hpp"

#include <cmath>

#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

namespace {

bool isYou(const LiveGame& live, Side side) {
    return !live.atOneDevice() && live.moves(side);
}

Words nameAt(const LiveGame& live, Side side) {
    return shownName(live.game().players[side]);
}

Words againstPar(int moves, int par) {
    if (moves == par) return tr("{moves, plural, one {# move} other {# moves}}, right on par!", {{"moves", moves}});
    if (moves > par)
        return tr("{moves, plural, one {# move} other {# moves}}, {difference} over par.",
                  {{"moves", moves}, {"difference", moves - par}});
    return tr("{moves, plural, one {# move} other {# moves}}, {difference} under par. The launchers were kind!",
              {{"moves", moves}, {"difference", par - moves}});
}

Words verdict(const LiveGame& live, Outcome outcome) {
    if (!outcome.winner) return outcome.reason == Reason::Aborted ? tr("Game aborted") : tr("It’s a draw");
    if (live.variant().seats > 1)
        return isYou(live, *outcome.winner) ? tr("You won!")
                                            : tr("{name} won!", {{"name", nameAt(live, *outcome.winner)}});
    if (outcome.winner == Side::X) return tr("Solved!");
    return outcome.reason == Reason::Hit ? tr("Boom!") : tr("Not this time");
}

Words reasonFor(const LiveGame& live, Outcome outcome) {
    const proto::Game& game = live.game();
    const Side lost = other(outcome.winner.value_or(Side::O));
    const bool you = isYou(live, lost);
    const Words loser = nameAt(live, lost);
    switch (outcome.reason) {
        case Reason::Line:
            return game.position.boards ? tr("Three boards in a row.")
                                        : tr("{count} in a row.", {{"count", live.variant().board.line}});
        case Reason::Full:
            return tr("There is nowhere left to play.");
        case Reason::Count:
            return tr("No line, so the most boards win.");
        case Reason::Resign:
            if (live.variant().seats == 1) return you ? tr("You gave up.") : tr("{name} gave up.", {{"name", loser}});
            return you ? tr("You resigned.") : tr("{name} resigned.", {{"name", loser}});
        case Reason::Timeout:
            return you ? tr("You ran out of time.") : tr("{name} ran out of time.", {{"name", loser}});
        case Reason::Abandoned:
            return you ? tr("You left the game.") : tr("{name} left the game.", {{"name", loser}});
        case Reason::Agreed:
            return tr("Both players agreed.");
        case Reason::Aborted:
            return game.tournament ? tr("The standings show who gets the points.")
                                   : tr("It does not count for anyone.");
        case Reason::Reached:
            return againstPar(game.position.ply, game.puzzle.value_or(proto::Puzzle{}).par);
        case Reason::Hit:
            return tr("The missile hit the sphere.");
        case Reason::Stuck:
            return tr("No piece has a move left.");
    }
    return {};
}

Words countdownOf(const LiveGame& live, proto::Millis time, bool running = true) {
    return tr("{seconds} s", {{"seconds", static_cast<int>(std::ceil(live.left(time, running)))}});
}

/// Who else has yet to look at a game whose clocks stand.
std::vector<Words> awaited(const LiveGame& live, proto::Awaited which) {
    std::vector<Words> names;
    for (const Side side : kSides) {
        const proto::Player& player = live.game().players[side];
        const auto alone = side == Side::X ? proto::Awaited::X : proto::Awaited::O;
        if ((which == alone || which == proto::Awaited::Both) && !player.looking && !live.moves(side))
            names.push_back(shownName(player));
    }
    return names;
}

Words standingClock(const LiveGame& live, const proto::Clock& clock, proto::Awaited which) {
    const Words left = clock.startsIn ? countdownOf(live, *clock.startsIn) : Words();
    if (!live.own().you.empty() && !live.lookedAt()) {
        return left.empty() ? tr("The clocks wait until you click this window.")
                            : tr("The clocks wait until you click this window, or start in {time}.", {{"time", left}});
    }
    const Words names = listOf(awaited(live, which));
    if (names.empty()) return tr("Starting the clocks…");
    return left.empty()
               ? tr("The clocks wait for {name} to look.", {{"name", names}})
               : tr("The clocks wait for {name} to look, or start in {time}.", {{"name", names}, {"time", left}});
}

Words timeToBegin(const LiveGame& live, const Words& left) {
    const bool severalMarks = live.variant().board.marks > 1;
    if (!live.game().tournament) {
        return severalMarks ? tr("Next mark within {time}, or it is aborted.", {{"time", left}})
                            : tr("First move within {time}, or it is aborted.", {{"time", left}});
    }
    if (live.moves(live.game().position.turn.value_or(Side::X))) {
        return severalMarks ? tr("Next mark within {time}, or you lose.", {{"time", left}})
                            : tr("First move within {time}, or you lose.", {{"time", left}});
    }
    return severalMarks ? tr("Next mark within {time}, or they lose.", {{"time", left}})
                        : tr("First move within {time}, or they lose.", {{"time", left}});
}

Words newsOfClock(const LiveGame& live) {
    if (live.game().result || !live.game().clock) return {};
    const proto::Clock& clock = *live.game().clock;
    if (clock.waitsFor) return standingClock(live, clock, *clock.waitsFor);
    if (clock.abortIn) return timeToBegin(live, countdownOf(live, *clock.abortIn));
    if (!clock.abandonIn) return {};
    return tr("They are away, and lose in {time}.", {{"time", countdownOf(live, *clock.abandonIn, clock.running)}});
}

Words newsOfOffer(const LiveGame& live) {
    const auto offer = live.game().offer;
    if (!offer) return {};
    const bool you = isYou(live, offer->by);
    const Words name = nameAt(live, offer->by);
    if (offer->kind == proto::OfferKind::TakeBack) {
        return you ? tr("You asked to take your move back.")
                   : tr("{name} asks to take a move back. The game becomes practice.", {{"name", name}});
    }
    if (offer->kind == proto::OfferKind::Draw)
        return you ? tr("You offered a draw.") : tr("{name} offers a draw.", {{"name", name}});
    return you ? tr("You offered a rematch.") : tr("{name} offers a rematch.", {{"name", name}});
}

Words guidance(const LiveGame& live, Side turn) {
    const proto::Position& position = live.game().position;
    const proto::ListedVariant variant = live.variant();
    switch (variant.board.kind) {
        case proto::KindOfBoard::Grid:
            if (variant.board.marks == 1) break;
            return tr("{marks, plural, one {# mark} other {# marks}} left this turn.",
                      {{"marks", sdk::marksLeft(variant.board, position.ply)}});
        case proto::KindOfBoard::Nested:
            return live.moves(turn) ? tr("Play in {board}.", {{"board", whereToPlay(position.legal)}})
                                    : tr("They play in {board}.", {{"board", whereToPlay(position.legal)}});
        case proto::KindOfBoard::Missile:
            if (position.launcher) return tr("A launcher! It fires after the next move.");
            if (position.missile) return tr("The missile flies two squares a move, at the sphere.");
    }
    return rulesOf(variant);
}

Words advice(const proto::Hint& hint) {
    const Cell cell = hint.move.to.value_or(hint.move.cell());
    const Words name = tr("row {row}, column {column}", {{"row", cell.row + 1}, {"column", cell.col + 1}});
    Words text = tr("Hint: try {cell}.", {{"cell", name}});
    if (!hint.move.to) return text;
    return sentences({text, hint.winsIn ? tr("You can win in {count, plural, one {# move} other {# moves}}.",
                                             {{"count", *hint.winsIn}})
                                        : tr("No move wins for sure any more.")});
}

Words newRating(const proto::Game& game, Side side) {
    const auto change = game.ratings ? (*game.ratings)[side].change : std::nullopt;
    if (!change) return {};
    return tr("Rating {rating} ({change})", {{"rating", std::to_string((*game.ratings)[side].rating + *change)},
                                             {"change", (*change < 0 ? "" : "+") + std::to_string(*change)}});
}

}  // namespace

Words headline(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (game.result) return verdict(live, game.result->outcome);
    if (!game.position.turn) return tr("Game over");
    if (live.shown().unsent) return tr("Move not sent yet");
    if (live.movesPieces()) {
        if (!live.picked()) return tr("Pick a piece");
        const char piece = symbolAt(game.position.board, *live.picked());
        return piece == 'S' ? tr("Place the sphere") : piece == 'C' ? tr("Place the cube") : tr("Place the cylinder");
    }
    if (game.position.turn == live.computerSide()) return tr("Thinking…");
    return isYou(live, *game.position.turn) ? tr("Your turn")
                                            : tr("{name} to play", {{"name", nameAt(live, *game.position.turn)}});
}

Words pressingNews(const LiveGame& live) {
    return sentences({newsOfOffer(live), newsOfClock(live)});
}

Words detail(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (game.result) return reasonFor(live, game.result->outcome);
    if (live.shown().unsent) return tr("It is sent as soon as the server can be reached.");
    if (live.awaitsHint()) return tr("Looking for a good move…");
    if (live.hint()) return advice(*live.hint());
    return game.position.turn ? guidance(live, *game.position.turn) : Words();
}

Words gains(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (!game.result || game.result->outcome.reason == Reason::Aborted || live.own().you.empty()) return {};
    if (game.result->worth == proto::Worth::Nothing)
        return game.tournament ? tr("It ended before both had moved: a walkover.")
                               : tr("It ended before both had moved, so it counts for nothing.");
    const bool early = game.result->worth == proto::Worth::NoPoints && (game.scored || game.tournament);
    Words points = early ? tr("No points for a draw agreed this early") : Words();
    if (live.atOneDevice()) return game.scored && !early ? tr("This game counts on the leaderboard.") : points;
    const Side side = live.own().you.front();
    const auto winner = game.result->outcome.winner;
    if (!early && game.scored && winner != other(side))
        points = tr("+{count, plural, one {# point} other {# points}}", {{"count", winner ? 2 : 1}});
    return sideBySide({points, newRating(game, side)});
}

MatchRecord recordOf(Side side, const std::vector<proto::Round>& rounds) {
    MatchRecord record;
    int run = 0;
    for (const proto::Round& round : rounds) {
        run = round.winner == side ? run + 1 : 0;
        if (run == 0) continue;
        ++record.wins;
        record.streak = std::max(record.streak, run);
        if (round.reason != Reason::Line && round.reason != Reason::Count) continue;
        record.quickest = std::min(record.quickest.value_or(round.winnersMoves), round.winnersMoves);
    }
    return record;
}

}  // namespace noughts::desktop
