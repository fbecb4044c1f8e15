#include "server/core/puzzles.hpp"

#include "common/games/missile/search/solver.hpp"
#include "server/core/boards.hpp"
#include "server/core/puzzle_views.hpp"
#include "server/core/referee.hpp"
#include "server/core/secrets.hpp"

namespace noughts::core {

namespace {

using ai::missile::Generated;
using ai::missile::kSeeds;

constexpr std::chrono::days kOneDay{1};

Day todayIn(const World& world) {
    return std::chrono::floor<std::chrono::days>(world.now.date);
}

std::uint32_t randomSeed(World& world) {
    return static_cast<std::uint32_t>(world.random.below(kSeeds));
}

Step<Generated> generating(Call& call, std::uint32_t seed, std::optional<ai::Difficulty> difficulty = std::nullopt) {
    call.wanted = PuzzleJob{call.connection.id, seed, difficulty};
    return stop(std::nullopt);
}

Step<Generated> chosenPuzzle(Call& call, const proto::GameCreate& request) {
    if (call.findings.puzzle) return *call.findings.puzzle;
    return generating(call, request.seed ? *request.seed : randomSeed(call.world), request.difficulty);
}

/// Its seed follows from the day and the server's secret, so it outlasts a restart and cannot be foreseen.
Step<Generated> todaysPuzzle(Call& call) {
    World& world = call.world;
    const std::string label = fmt::format("daily puzzle {}", todayIn(world).time_since_epoch().count());
    const std::uint32_t seed = secretNumber(world.memory.secret(), label) % kSeeds;
    if (call.findings.puzzle) world.dailyPuzzle = call.findings.puzzle;
    if (world.dailyPuzzle && world.dailyPuzzle->seed == seed) return *world.dailyPuzzle;
    return generating(call, seed);
}

void saveDaily(World& world, Account& account) {
    account.standing.daily.account = account.row.id;
    world.memory.store(account, account.standing.daily);
}

/// Whether `day` comes after `last`. A `last` that lies well ahead was noted under a wrong date, and holds nobody up.
bool isNewDay(Day day, Day last) {
    return last < day || last > day + kOneDay;
}

/// True if it is the first of the day.
bool countAttempt(World& world, Account& account) {
    DailyRow& daily = account.standing.daily;
    if (!isNewDay(todayIn(world), daily.tried)) return false;
    daily.tried = todayIn(world);
    daily.moves.reset();
    saveDaily(world, account);
    return true;
}

bool stillCounts(const World& world, const Game& game) {
    const auto until = countsUntil(game.setup);
    return until && world.now.date < *until;
}

void addToStreak(DailyRow& daily, Day day) {
    if (isNewDay(day, daily.solved)) {
        daily.streakBefore = daily.solved + (2 * kOneDay) == day ? daily.streak : 0;
        daily.streak = daily.solved + kOneDay == day ? daily.streak + 1 : 1;
        daily.solved = day;
    } else if (daily.solved == day + kOneDay && daily.streak == 1) {
        // Today's puzzle was solved before yesterday's, which closes the gap.
        daily.streak = daily.streakBefore + 2;
    }
    daily.bestStreak = std::max(daily.bestStreak, daily.streak);
}

void addToDailyBoard(World& world, Account& account, Day day, int moves) {
    if (account.row.kind == proto::Kind::Guest) return;
    const Board board = dailyBoard(boardKindOf(account.row.kind), day);
    world.memory.store(account, AddToBoard{account.row.id, board, {.wins = 1}, dailyScore(moves), true});
}

}  // namespace

Handled createPuzzle(Call& call, const proto::GameCreate& request) {
    const AccountId player = call.sender().row.id;
    Setup setup{.seats = {{.account = player}, {.account = player}}, .host = player};
    if (auto room = call.checkRoom(setup); !room) return room.error();
    const bool daily = request.daily.value_or(false);
    const auto found = daily ? todaysPuzzle(call) : chosenPuzzle(call, request);
    if (!found) return found.error();
    if (auto counted = call.countNewGame(); !counted) return counted.error();

    World& world = call.world;
    setup.terms.variant = rules::Puzzle{found->layout, daily ? randomSeed(world) : found->seed};
    setup.puzzle =
        daily ? PuzzleSetup{found->par, todayIn(world), countAttempt(world, call.sender())} : PuzzleSetup{found->par};
    return proto::GameMade{startGame(world, std::move(setup)).id};
}

void repeatPuzzle(World& world, const Setup& last, Setup& next) {
    if (!last.puzzle) return;
    next.puzzle = PuzzleSetup{last.puzzle->par, last.puzzle->day};
    if (last.puzzle->day) std::get<rules::Puzzle>(next.terms.variant).luck = randomSeed(world);
}

void scorePuzzle(World& world, const Game& game) {
    if (!game.setup.puzzle || !game.counts()) return;
    Account& account = *game.seated.x;
    const PuzzleSetup& puzzle = game.setup.puzzle.value();
    world.gate.store(PuzzlePlayedRow{{account.row.id, world.now.date, game.setup.number}, puzzle.secretUntil()});
    if (!puzzle.day || !stillCounts(world, game) || game.match.state().outcome.value().winner != Side::X) return;

    DailyRow& daily = account.standing.daily;
    addToStreak(daily, *puzzle.day);
    if (puzzle.ranked) {
        if (daily.tried == *puzzle.day) daily.moves = game.match.ply();
        addToDailyBoard(world, account, *puzzle.day, game.match.ply());
    }
    saveDaily(world, account);
}

void listOnDailyBoard(World& world, Account& account) {
    const DailyRow& daily = account.standing.daily;
    if (daily.moves && daily.tried + kOneDay >= todayIn(world))
        addToDailyBoard(world, account, daily.tried, *daily.moves);
}

Step<void> checkHints(const World& world, const Game& game) {
    if (!game.setup.puzzle || !game.setup.puzzle->day) return {};
    if (game.setup.isSecret(world.now.date)) {
        return stop(refusal(ErrorCode::Forbidden, "Today's puzzle has no hints. Practise on another one."));
    }
    const bool couldCount = std::ranges::any_of(game.seated.x->games, [&](const Game* each) {
        const auto& puzzle = each->setup.puzzle;
        return puzzle && puzzle->day == game.setup.puzzle->day && !each->isOver() && stillCounts(world, *each);
    });
    if (!couldCount) return {};
    return stop(refusal(ErrorCode::Forbidden, "Your try from yesterday still counts. Finish it without hints first."));
}

proto::Hint hintFor(const rules::Missile& position) {
    const auto advice = ai::missile::Solver(position.layout()).advise(position);
    return {position.ply(), advice.move, advice.winsIn};
}

}  // namespace noughts::core
