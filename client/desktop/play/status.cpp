#include "client/desktop/play/status.hpp"

#include <cmath>

#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

namespace {

bool isYou(const LiveGame& live, Side side) {
    return !live.atOneDevice() && live.moves(side);
}

std::string who(const LiveGame& live, Side side) {
    return isYou(live, side) ? "You" : shownName(live.game().players[side]);
}

std::string againstPar(int over) {
    return over == 0 ? "right on par!" : std::to_string(std::abs(over)) + (over < 0 ? " under par!" : " over par.");
}

std::string verdict(const LiveGame& live, Outcome outcome) {
    if (!outcome.winner) return outcome.reason == Reason::Aborted ? "Game aborted" : "It’s a draw";
    if (live.variant().seats > 1) return who(live, *outcome.winner) + " won!";
    if (outcome.winner == Side::X) return "Solved!";
    return outcome.reason == Reason::Hit ? "Boom!" : "Not this time";
}

std::string reasonFor(const LiveGame& live, Outcome outcome) {
    const proto::Game& game = live.game();
    const std::string loser = outcome.winner ? who(live, other(*outcome.winner)) : "";
    switch (outcome.reason) {
        case Reason::Line:
            return game.position.boards ? "Three boards in a row."
                                        : std::to_string(live.variant().board.line) + " in a row.";
        case Reason::Full:
            return "There is nowhere left to play.";
        case Reason::Count:
            return "No line, so the most boards win.";
        case Reason::Resign:
            return loser + (live.variant().seats == 1 ? " gave up." : " resigned.");
        case Reason::Timeout:
            return loser + " ran out of time.";
        case Reason::Abandoned:
            return loser + " left the game.";
        case Reason::Agreed:
            return "Both players agreed.";
        case Reason::Aborted:
            return game.tournament ? "The standings show who scores for it." : "It does not count for anyone.";
        case Reason::Reached:
            return counted(game.position.ply, "move") + ", " +
                   againstPar(game.position.ply - game.puzzle.value_or(proto::Puzzle{}).par);
        case Reason::Hit:
            return "The missile hit the sphere.";
        case Reason::Stuck:
            return "No piece can move.";
    }
    return "";
}

std::string inSeconds(const LiveGame& live, proto::Millis time, bool running = true) {
    return std::to_string(static_cast<int>(std::ceil(live.left(time, running)))) + " s";
}

/// Who else has yet to look at a game whose clocks stand. Empty if nobody has.
std::string awaited(const LiveGame& live, proto::Awaited which) {
    std::string names;
    for (const Side side : kSides) {
        const proto::Player& player = live.game().players[side];
        const auto alone = side == Side::X ? proto::Awaited::X : proto::Awaited::O;
        if ((which == alone || which == proto::Awaited::Both) && !player.looking && !live.moves(side))
            names += (names.empty() ? "" : " and ") + shownName(player);
    }
    return names;
}

std::string standingClock(const LiveGame& live, const proto::Clock& clock, proto::Awaited which) {
    const std::string anyway = clock.startsIn ? ", or start in " + inSeconds(live, *clock.startsIn) + '.' : ".";
    if (!live.own().you.empty() && !live.lookedAt()) return "The clocks wait until you click this window" + anyway;
    const std::string names = awaited(live, which);
    return names.empty() ? "Starting the clocks…" : "The clocks wait for " + names + " to look at the game" + anyway;
}

std::string guidance(const LiveGame& live, Side turn) {
    const proto::Position& position = live.game().position;
    const proto::ListedVariant variant = live.variant();
    switch (variant.board.kind) {
        case proto::KindOfBoard::Grid:
            if (variant.board.marks > 1)
                return counted(sdk::marksLeft(variant.board, position.ply), "mark") + " left this turn.";
            break;
        case proto::KindOfBoard::Nested:
            return (live.moves(turn) ? "Play in " : "They play in ") + whereToPlay(position.legal) + '.';
        case proto::KindOfBoard::Missile:
            if (position.launcher) return "A launcher! It fires after the next move.";
            if (position.missile) return "The missile flies two squares a move, at the sphere.";
    }
    return variant.rules;
}

std::string advice(const proto::Hint& hint) {
    std::string text = "Hint: try " + cellName(hint.move.to.value_or(hint.move.cell())) + '.';
    if (!hint.move.to) return text;
    return text + (hint.winsIn ? " You can win in " + counted(*hint.winsIn, "move") + '.'
                               : " No move wins for sure any more.");
}

}  // namespace

std::string headline(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (game.result) return verdict(live, game.result->outcome);
    if (!game.position.turn) return "Game over";
    if (live.shown().unsent) return "Move not sent yet";
    if (live.movesPieces()) {
        if (!live.picked()) return "Pick a piece";
        const char piece = symbolAt(game.position.board, *live.picked());
        return piece == 'S' ? "Place the sphere" : piece == 'C' ? "Place the cube" : "Place the cylinder";
    }
    if (game.position.turn == live.computerSide()) return "Thinking…";
    return isYou(live, *game.position.turn) ? "Your turn" : who(live, *game.position.turn) + " to play";
}

std::string pressingNews(const LiveGame& live) {
    const proto::Game& game = live.game();
    std::string offered;
    if (const auto offer = game.offer; offer && offer->kind == proto::OfferKind::TakeBack) {
        offered = isYou(live, offer->by)
                      ? "You asked to take your move back."
                      : who(live, offer->by) + " asks to take a move back. The game becomes practice.";
    } else if (offer) {
        offered = who(live, offer->by) + (isYou(live, offer->by) ? " offered a " : " offers a ") +
                  std::string(proto::nameOf(offer->kind)) + '.';
    }
    if (game.result || !game.clock) return offered;
    const proto::Clock& clock = *game.clock;
    const std::string before = offered.empty() ? "" : offered + ' ';
    if (clock.waitsFor) return before + standingClock(live, clock, *clock.waitsFor);
    if (clock.abortIn) {
        const char* awaited = live.variant().board.marks > 1 ? "Next mark within " : "First move within ";
        return before + awaited + inSeconds(live, *clock.abortIn) +
               (game.tournament ? ", or it is forfeited." : ", or it is aborted.");
    }
    if (clock.abandonIn)
        return before + "They are away, and lose in " + inSeconds(live, *clock.abandonIn, clock.running) + '.';
    return offered;
}

std::string detail(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (game.result) return reasonFor(live, game.result->outcome);
    if (live.shown().unsent) return "It is sent as soon as the server can be reached.";
    if (live.awaitsHint()) return "Looking for a good move…";
    if (live.hint()) return advice(*live.hint());
    return game.position.turn ? guidance(live, *game.position.turn) : "";
}

std::string gains(const LiveGame& live) {
    const proto::Game& game = live.game();
    if (!game.result || game.result->outcome.reason == Reason::Aborted || live.own().you.empty()) return "";
    if (game.result->worth == proto::Worth::Nothing)
        return game.tournament ? "It ended before both had moved: a walkover."
                               : "It ended before both had moved, so it counts for nothing.";
    const bool early = game.result->worth == proto::Worth::NoPoints && (game.scored || game.tournament);
    std::string tooEarly = early ? "No points for a draw agreed this early" : "";
    if (live.atOneDevice() && early) return tooEarly;
    if (live.atOneDevice()) return game.scored ? "It counts on the leaderboard." : "";
    const Side side = live.own().you.front();
    const auto winner = game.result->outcome.winner;
    std::string text = tooEarly;
    if (!early && game.scored && winner != other(side)) text = '+' + counted(winner ? 2 : 1, "point");
    if (const auto change = game.ratings ? (*game.ratings)[side].change : std::nullopt) {
        text += (text.empty() ? "Rating " : " · Rating ") + std::to_string((*game.ratings)[side].rating + *change) +
                (*change < 0 ? " (" : " (+") + std::to_string(*change) + ')';
    }
    return text;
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
