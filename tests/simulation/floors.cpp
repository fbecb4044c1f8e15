#include <array>

#include "tests/simulation/simulation.hpp"

namespace noughts::simulation {

namespace {

constexpr std::int64_t kLongRun = 1'000'000;

struct Floor {
    const char* what = "";
    std::int64_t count = 0;
    std::int64_t fromSteps = kStepsToReachAll;
};

/// Each is well below what is usual, so that a change which only deals the cards anew passes.
constexpr std::array kFloors{
    Floor{"accounts: bot", 2},
    Floor{"accounts: deleted", 2},
    Floor{"accounts: guest", 1},
    Floor{"accounts: person", 5},
    Floor{"bans", 1},
    Floor{"crashes between a commit and its messages", 2},
    Floor{"disconnects", 100},
    Floor{"ended: abandoned", 10, kLongRun},
    Floor{"ended: aborted", 30},
    Floor{"ended: agreed", 20, kLongRun},
    Floor{"ended before both had moved", 5},
    Floor{"ended: full", 15},
    Floor{"ended: line", 200},
    Floor{"ended: reached", 5},
    Floor{"ended: resign", 100},
    Floor{"ended: timeout", 30},
    Floor{"entries: points", 40},
    Floor{"entries: rating", 10},
    Floor{"failed writes", 4},
    Floor{"files that lost writes", 3},
    Floor{"freezes of the server", 12},
    Floor{"friends", 2},
    Floor{"frozen players", 20},
    Floor{"games after a pair's 50th of the day", 1},
    Floor{"games by days", 3},
    Floor{"games from a random opening", 5},
    Floor{"games of a sheltered pupil and a classmate", 10},
    Floor{"games under a strict limit", 3},
    Floor{"games: challenge", 40},
    Floor{"games: computer", 15},
    Floor{"games: device", 100},
    Floor{"games: puzzle", 10},
    Floor{"games: queue", 100},
    Floor{"games: rematch", 100},
    Floor{"jumps of the date, back", 2},
    Floor{"jumps of the date, forward", 8},
    Floor{"kills", 6},
    Floor{"looks", 200},
    Floor{"looks away", 100},
    Floor{"moves", 2000},
    Floor{"moves by quick mode", 40},
    Floor{"power cuts", 15},
    Floor{"rated games of bots", 10},
    Floor{"rated games of people", 60},
    Floor{"refused: duplicate", 5},
    Floor{"refused: stale_ply", 300},
    Floor{"refused: unavailable", 100},
    Floor{"requests sent again", 700},
    Floor{"slow commits", 8},
    Floor{"take-backs", 1},
    Floor{"time checked: a move with credit", 50},
    Floor{"time checked: abandonment", 10, kLongRun},
    Floor{"time checked: abort", 10},
    Floor{"time checked: quick mode's move", 40},
    Floor{"time checked: timeout", 30},
    Floor{"unlocks", 100},
    Floor{"uploads: finished", 20},
    Floor{"uploads: unfinished", 10},
    Floor{"uploads that follow a game", 3},
    Floor{"established ratings", 1, kLongRun},
    Floor{"games: tournament", 30},
    Floor{"pairings: arena", 3},
    Floor{"pairings: knockout", 10, kLongRun},
    Floor{"pairings: ladder", 10, kLongRun},
    Floor{"pairings: round-robin", 3},
    Floor{"pairings: swiss", 1},
    Floor{"pairings ended: bye", 5, kLongRun},
    Floor{"pairings ended: walkover_x", 10, kLongRun},
    Floor{"points for streaks", 10, kLongRun},
    Floor{"tournaments started at a set time", 1, kLongRun},
    Floor{"tournaments: pauses", 10, kLongRun},
    Floor{"tournaments: removals", 10, kLongRun},
    Floor{"tournaments: withdrawals", 10},
    Floor{"tournaments started", 6},
};

}  // namespace

std::vector<std::string> shortfalls(const Counts& counts, std::int64_t steps) {
    std::vector<std::string> lines;
    for (const auto& [what, floor, fromSteps] : kFloors) {
        const std::int64_t count = counts.contains(what) ? counts.at(what) : 0;
        if (steps >= fromSteps && count < floor)
            lines.push_back(fmt::format("too few of \"{}\": {}, and the floor is {}", what, count, floor));
    }
    return lines;
}

}  // namespace noughts::simulation
