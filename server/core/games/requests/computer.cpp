#include "server/core/computer.hpp"

#include <limits>

#include "server/core/call.hpp"
#include "server/core/puzzles.hpp"
#include "server/core/referee.hpp"

namespace noughts::core {

namespace {

ThinkJob thinkingAbout(World& world, const Game& game, ai::Level level) {
    return {.game = game.setup.number,
            .variant = game.setup.terms.variant,
            .position = game.match.position(),
            .level = level,
            .time = game.match.thinkingTime(world.now.instant),
            .seed = world.random.below(std::numeric_limits<std::int32_t>::max())};
}

}  // namespace

void promptComputer(World& world, Game& game) {
    if (game.isOver() || !world.isPlaying() || game.thinkingAtPly == game.match.ply()) return;
    const Side side = game.match.toMove();
    const auto level = game.match.levelAt(side);
    if (!level || !game.movers[side]->isPresent()) return;
    game.thinkingAtPly = game.match.ply();
    world.gate.send(thinkingAbout(world, game, *level));
}

void playComputersMove(World& world, const ThinkJob& job, Cell move) {
    Game* game = world.memory.game(job.game);
    if (game == nullptr || game->isOver() || game->match.ply() != job.position.ply()) return;
    playMove(world, *game, move);
}

Step<void> checkLadder(ai::Level level, const Terms& terms, const Account& player) {
    const auto step = ai::ladderStep(level);
    if (!step) return {};
    if (const auto& game = rules::ladderGame(); terms.variant != game.variant) {
        return stop(refusal(ErrorCode::BadVariant,
                            fmt::format("The ladder plays only {}. Choose easy, medium or hard.", game.name)));
    }
    const int open = player.standing.row.ladder + 1;
    if (*step <= open) return {};
    return stop(refusal(ErrorCode::Forbidden, fmt::format("Beat {} first.", ai::playerName(ai::ladderLevel(open)))));
}

void climbLadder(World& world, const Game& game, const Outcome& outcome) {
    const auto side = game.match.computersSide();
    if (!side || outcome.winner != other(*side)) return;
    Account& winner = *game.seated[other(*side)];
    const int step = ai::ladderStep(game.match.levelAt(*side).value()).value_or(0);
    if (step <= winner.standing.row.ladder) return;
    winner.standing.row.ladder = step;
    world.memory.saveStanding(winner);
    world.tell(winner, proto::LadderClimbed{step});
}

Handled handle(Call& call, const proto::LadderGet& /*request*/) {
    proto::Ladder ladder{.variant = std::string(rules::ladderGame().name)};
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
    if (auto allowed = game.match.checkHint(game.sidesOf(&call.sender())); !allowed) return refusal(allowed.error());
    return call.answerFrom(HintJob{call.connection.id, thinkingAbout(call.world, game, ai::Level::Hard)});
}

Handled handle(Call& call, const proto::GameTakeBack& request) {
    const auto found = call.runningGame(request.gameId);
    if (!found) return found.error();
    Game& game = **found;
    const auto opening = game.match.movesAfterTakeBack(game.sidesOf(&call.sender()));
    if (!opening) return refusal(opening.error());
    if (auto seated = call.checkTokens(game.setup); !seated) return seated.error();
    if (auto counted = call.countNewGame(opening->size()); !counted) return counted.error();

    Setup setup = game.setup;
    setup.swapped = false;
    const auto named = call.sender().gameNames.find(setup.number);
    const std::string name = named != call.sender().gameNames.end() ? named->second : "";

    endGame(call.world, game, {std::nullopt, Reason::Aborted});
    const Game& next = startGame(call.world, std::move(setup), *opening, &game);
    call.world.memory.nameGame(call.sender(), next.setup.number, name);
    return proto::GameMade{next.id};
}

}  // namespace noughts::core
