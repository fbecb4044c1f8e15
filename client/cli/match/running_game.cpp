#include "client/cli/match/running_game.hpp"

#include <span>

#include <fmt/core.h>

#include "client/cli/play/board.hpp"
#include "client/cli/play/notation.hpp"
#include "client/sdk/follow.hpp"
#include "common/match/refusal.hpp"

namespace noughts::cli {

namespace {

/// The protocol's nearest word for it.
Reason reasonFor(Fault fault) {
    if (fault == Fault::Timeout || fault == Fault::Stall) return Reason::Timeout;
    return fault == Fault::Crash || fault == Fault::NoStart ? Reason::Abandoned : Reason::Resign;
}

/// As the analysis board reads them.
std::string spelt(std::span<const Move> moves) {
    std::string text = moves.empty() ? "on the empty board" : "after";
    for (const Move& move : moves) text += ' ' + nameOf(move.cell());
    return text;
}

}  // namespace

RunningGame::RunningGame(const MatchPlan& plan, const Fixture& fixture, const BySide<std::string>& names)
    : played_{fixture,
              {.variant = plan.variant, .time = plan.time, .moves = {fixture.opening.begin(), fixture.opening.end()}},
              std::vector<int>(fixture.opening.size())} {
    for (const Side side : kSides) played_.game.players[side].user = {names[side], proto::Kind::Bot};
}

void RunningGame::begin(const std::string& id) {
    played_.game.id = id;
    turnBeganAt_ = now();
}

bool RunningGame::hear(const sdk::Event& event) {
    proto::Game& game = played_.game;
    if (const auto* started = std::get_if<proto::GameStarted>(&event)) {
        if (started->own.game.id != game.id) return false;
        game.variant = started->own.game.variant;
        game.position = started->own.game.position;
    } else if (std::holds_alternative<proto::GamePresence>(event) || !sdk::follow(game, event)) {
        return false;
    }
    if (played_.moveMs.size() < game.moves.size()) {
        const auto taken = now() - std::exchange(turnBeganAt_, now());
        played_.moveMs.push_back(static_cast<int>(std::chrono::round<proto::Millis>(taken).count()));
    }
    turn_ = game.position.turn.value_or(turn_);
    return true;
}

std::optional<Forfeit> RunningGame::judge(Side side, const sdk::SentMove& attempt) {
    proto::Game& game = played_.game;
    if (attempt.ply < std::ssize(fixture().opening) || attempt.ply > std::ssize(game.moves)) return std::nullopt;
    const auto before = std::span(game.moves).first(attempt.ply);
    const auto position = rules::positionAfter(orFail(rules::parseVariant(game.variant)), before);
    if (!position || position->turn() != side) return std::nullopt;
    std::string_view objection = "A move is [row, col].";
    if (attempt.cell) {
        const auto error = position->errorOf(*attempt.cell);
        if (!error) return std::nullopt;
        objection = match::refusalOf(*error).advice.english();
    }
    Forfeit forfeit{side, Fault::IllegalMove,
                    fmt::format("As {} it sent {} for move {}, {}. {}", side == Side::X ? 'X' : 'O', attempt.json,
                                attempt.ply + 1, spelt(before), objection)};
    if (game.position.ply == attempt.ply && game.position.board.width > 0) forfeit.board = drawBoard(game, {}, false);
    game.moves.resize(attempt.ply);
    played_.moveMs.resize(attempt.ply);
    return forfeit;
}

PlayedGame RunningGame::finished(std::optional<Forfeit> forfeit) && {
    if (forfeit) played_.game.result = proto::GameResult{{other(forfeit->side), reasonFor(forfeit->fault)}};
    // The server gives no points for an early draw, and a match does.
    played_.game.result->worth.reset();
    played_.forfeit = std::move(forfeit);
    return std::move(played_);
}

}  // namespace noughts::cli
