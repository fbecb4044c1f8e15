#include "server/core/computer.hpp"

#include <limits>

#include "server/core/call.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/referee.hpp"

namespace noughts::core {

namespace {

constexpr rules::Variant kLadderVariant = rules::NestedScoring::DrawnCountsForBoth;

/// The most that one move may take of the time left on a clock.
constexpr int kSharesOfAClock = 25;
constexpr int kSharesOfAQuickMove = 4;

ThinkJob thinkingAbout(World& world, const Game& game, ai::Level level) {
    Millis time = limits::kThinking;
    if (game.clock) {
        const Millis left = game.clock->shown(world.now.instant).left[game.toMove()];
        time = std::min(time, left / (game.clock->isQuick() ? kSharesOfAQuickMove : kSharesOfAClock));
    }
    return {.game = game.setup.number,
            .variant = game.setup.terms.variant,
            .position = game.position,
            .level = level,
            .time = time / game.marksPerTurn(),
            .seed = world.random.below(std::numeric_limits<std::int32_t>::max())};
}

proto::Error notAgainstComputer() {
    return refusal(ErrorCode::Forbidden, "That is only for games against the computer.");
}

}  // namespace

void promptComputer(World& world, Game& game) {
    if (game.isOver() || !world.isPlaying() || game.thinkingAtPly == game.position.ply()) return;
    const Side side = game.toMove();
    const auto level = game.levelAt(side);
    if (!level || !game.movers[side]->isPresent()) return;
    game.thinkingAtPly = game.position.ply();
    world.gate.send(thinkingAbout(world, game, *level));
}

void playComputersMove(World& world, const ThinkJob& job, Cell move) {
    Game* game = world.memory.game(job.game);
    if (game == nullptr || game->isOver() || game->position.ply() != job.position.ply()) return;
    playMove(world, *game, move, game->position.play(move).value());
}

Step<void> checkLadder(ai::Level level, const Terms& terms, const Account& player) {
    const auto step = ai::ladderStep(level);
    if (!step) return {};
    if (terms.variant != kLadderVariant) {
        return stop(refusal(ErrorCode::BadVariant, "The ladder plays only super. Choose easy, medium or hard."));
    }
    const int open = player.standing.row.ladder + 1;
    if (*step <= open) return {};
    return stop(refusal(ErrorCode::Forbidden, fmt::format("Beat {} first.", ai::playerName(ai::ladderLevel(open)))));
}

void climbLadder(World& world, const Game& game, const Outcome& outcome) {
    const auto side = game.computersSide();
    if (!side || outcome.winner != other(*side)) return;
    Account& winner = *game.seated[other(*side)];
    const int step = ai::ladderStep(game.levelAt(*side).value()).value_or(0);
    if (step <= winner.standing.row.ladder) return;
    winner.standing.row.ladder = step;
    world.memory.saveStanding(winner);
    world.tell(winner, proto::LadderClimbed{step});
}

Handled handle(Call& call, const proto::LadderGet& /*request*/) {
    proto::Ladder ladder{.variant = rules::nameOf(kLadderVariant)};
    for (int step = 1; step <= ai::kLadderSteps; ++step) {
        const ai::Level level = ai::ladderLevel(step);
        ladder.steps.push_back({level, std::string(ai::playerName(level))});
    }
    if (const Account* account = call.connection.account) ladder.climbed = account->standing.row.ladder;
    return ladder;
}

Handled handle(Call& call, const proto::GameHint& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    const Game& game = **found;
    if (auto allowed = checkHints(call.world, game); !allowed) return allowed.error();
    if (!game.computersSide() && !game.setup.puzzle) return notAgainstComputer();
    if (game.toMove() == game.computersSide()) {
        return refusal(ErrorCode::NotYourTurn, "Wait for the computer's move, then ask for a hint.");
    }
    return call.answerFrom(HintJob{call.connection.id, thinkingAbout(call.world, game, ai::Level::Hard)});
}

Handled handle(Call& call, const proto::GameTakeBack& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    if (!game.computersSide()) return notAgainstComputer();
    int ply = game.position.ply() - 1;
    while (ply >= 0 && game.sideAt(ply) == game.computersSide()) --ply;
    if (ply < 0) return refusal(ErrorCode::Forbidden, "You have no move to take back.");
    if (auto seated = call.checkTokens(game.setup); !seated) return seated.error();
    if (auto counted = call.countNewGame(static_cast<std::size_t>(ply)); !counted) return counted.error();

    std::vector<Cell> opening = game.marks();
    opening.resize(static_cast<std::size_t>(ply));
    Setup setup = game.setup;
    setup.swapped = false;
    const auto named = call.sender().gameNames.find(setup.number);
    const std::string name = named != call.sender().gameNames.end() ? named->second : "";

    endGame(call.world, game, {std::nullopt, Reason::Aborted});
    const Game& next = startGame(call.world, std::move(setup), opening, &game);
    call.world.memory.nameGame(call.sender(), next.setup.number, name);
    return proto::GameMade{next.id};
}

}  // namespace noughts::core
