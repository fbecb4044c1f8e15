#include "client/cli/play/wording.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "client/cli/play/notation.hpp"
#include "client/sdk/days.hpp"

namespace noughts::cli {

namespace {

std::string_view howItEnded(Reason reason) {
    switch (reason) {
        case Reason::Line:
            return " with a line";
        case Reason::Full:
            return ": there is no move left";
        case Reason::Count:
            return " with more small boards";
        case Reason::Resign:
            return " by resignation";
        case Reason::Timeout:
            return " on time";
        case Reason::Abandoned:
            return ": the other player left";
        case Reason::Agreed:
            return " by agreement";
        case Reason::Hit:
            return ": the missile has hit the sphere";
        case Reason::Stuck:
            return ": no piece can move";
        case Reason::Reached:
        case Reason::Aborted:
            break;
    }
    return "";
}

}  // namespace

std::string clockFace(proto::Millis left) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(std::max(left, proto::Millis::zero())).count();
    return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
}

bool isYourTurn(const proto::OwnGame& own) {
    return std::ranges::count(own.you, own.game.position.turn) > 0;
}

std::string labelled(const proto::User& user) {
    return user.kind == proto::Kind::Bot ? user.name + " (bot)" : user.name;
}

std::string nameAt(const proto::Game& game, Side side) {
    return game.players[side].nickname.value_or(labelled(game.players[side].user));
}

std::string termsOf(const std::string& variant, const std::optional<proto::TimeControl>& time, bool rated) {
    return fmt::format("{}, {}{}", variant, time ? nameOf(*time) : "no clock", rated ? ", rated" : "");
}

std::string playersLine(const proto::OwnGame& own, proto::Millis elapsed, bool inDoubt) {
    const proto::Game& game = own.game;
    if (game.puzzle) return fmt::format("Moves {}   Par {}", game.position.ply, game.puzzle->par);
    const auto part = [&](Side side) {
        std::string text = (side == Side::X ? "X " : "O ") + nameAt(game, side);
        if (game.online && !game.players[side].looking && std::ranges::count(own.you, side) == 0)
            text += game.players[side].present ? " (not looking)" : " (away)";
        if (!game.clock) return text;
        const bool runs = game.clock->running && game.position.turn == side;
        const proto::Millis told = game.clock->left[side];
        const proto::Millis least = inDoubt ? std::min(told, proto::Millis(1)) : proto::Millis::zero();
        const proto::Millis left = runs ? std::max(told - elapsed, least) : told;
        return text + ' ' + (isByDays(game.time) ? sdk::daysFace(left) : clockFace(left));
    };
    return part(Side::X) + "   " + part(Side::O);
}

std::string standingClocks(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    if (game.result || !game.clock || !game.clock->waitsFor || !game.online || own.you.size() != 1) return "";
    const Side opponent = other(own.you.front());
    const auto theirs = opponent == Side::X ? proto::Awaited::X : proto::Awaited::O;
    const bool awaited = game.clock->waitsFor == theirs || game.clock->waitsFor == proto::Awaited::Both;
    if (!awaited || game.players[opponent].looking) return "";
    const auto limit = game.clock->startsIn;
    return fmt::format("The clocks wait for {} to look at the game{}.", nameAt(game, opponent),
                       limit ? ", or start in " + clockFace(*limit) : "");
}

std::string claimIn(const proto::OwnGame& own) {
    const auto now = std::chrono::system_clock::now();
    const auto claimAt = sdk::claimWorthTelling(own.game, now);
    if (!claimAt) return "";
    const std::string left = sdk::daysFace(std::chrono::ceil<proto::Millis>(*claimAt - now));
    if (isYourTurn(own)) {
        return *claimAt <= now ? "Your opponent can claim this game until you move."
                               : fmt::format("Unless you move, your opponent can claim this game in {}.", left);
    }
    return *claimAt <= now ? "Your opponent has not moved for 14 days. Type claim to end the game."
                           : fmt::format("Unless your opponent moves, you can claim this game in {}.", left);
}

std::string resultOf(const proto::OwnGame& own) {
    const proto::Game& game = own.game;
    const auto [winner, reason] = game.result->outcome;
    if (reason == Reason::Aborted)
        return game.tournament ? "The game is aborted." : "The game is aborted, and counts for nothing.";
    if (game.puzzle) {
        if (winner == Side::X)
            return fmt::format("Solved in {} moves. Par is {}.", game.position.ply, game.puzzle->par);
        return fmt::format("The puzzle is lost{}.", howItEnded(reason));
    }
    const std::optional<Side> you = own.you.size() == 1 ? std::optional(own.you.front()) : std::nullopt;
    std::string text = "A draw";
    if (winner) text = winner == you ? "You win" : nameAt(game, *winner) + " wins";
    text += fmt::format("{}.", howItEnded(reason));
    if (game.result->worth == proto::Worth::Nothing) {
        return text + (game.tournament ? " It ended before both had moved: a walkover."
                                       : " It ended before both had moved, so it counts for nothing.");
    }
    if (game.result->worth == proto::Worth::NoPoints && (game.scored || game.tournament))
        text += " A draw agreed this early gives no points.";
    if (you && game.ratings) {
        const proto::SeatRating& before = (*game.ratings)[*you];
        const int change = before.change.value_or(0);
        text += fmt::format(" Your rating is {} ({:+}).", before.rating + change, change);
    }
    const auto& [wins, draws] = game.series;
    if (wins.x + wins.o + draws > 1) {
        text += fmt::format(" Series: {} {}, {} {}, drawn {}.", nameAt(game, Side::X), wins.x, nameAt(game, Side::O),
                            wins.o, draws);
    }
    return text;
}

std::string lessonOf(const proto::Game& game, const proto::Review& review) {
    const int ply = review.losingPly.value_or(-1);
    if (ply < 0 || std::cmp_greater_equal(ply, std::min(game.moves.size(), review.plies.size()))) {
        return "No single move lost this game.";
    }
    const proto::ReviewedPly& before = review.plies[ply];
    std::string better = before.better ? nameOf(*before.better) : "";
    for (const Cell mark : before.betterRest.value_or(std::vector<Cell>{})) better += " with " + nameOf(mark);
    return fmt::format("Move {} lost the game: {} played {}{}.", ply + 1, nameAt(game, before.turn.value_or(Side::X)),
                       nameOf(game.moves[ply].cell()), before.better ? ", and " + better + " was better" : "");
}

}  // namespace noughts::cli
