// A week-long ladder of bots that come and go, on the real core and store with a fake clock.
#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace noughts::simulation {

/// How much of the week is played, and by how many.
struct LadderPlan {
    int bots = 30;
    int periods = 7;
    std::chrono::seconds period = std::chrono::days(1) - std::chrono::seconds(1);  ///< The ladder must not end.
};

/// How things stood at the end of a period.
struct LadderFigures {
    std::int64_t games = 0;     ///< That have ended so far.
    std::size_t heapBytes = 0;  ///< Of the whole process, with SQLite's caches empty.
    std::size_t fileBytes = 0;
    std::size_t gamesInMemory = 0;
    std::size_t startUpRows = 0;     ///< The accounts, games, moves, entrants and pairs that a new core is given.
    std::size_t standingsBytes = 0;  ///< As JSON.
    double startUpMs = 0;            ///< CPU time to read those rows and make a core of them.
    double msOfAGame = 0;            ///< The period's CPU time, divided by its games.

    // Spearman's correlations, among the bots that have played and whose skill does not change
    double rankToSkill = 0;
    double pointsToSkill = 0;  ///< If they were ranked by points.

    int rankOfImproved = 0;  ///< Of the bot that is the worst for three sevenths of the time, and then plays perfectly.
};

/// Each bot plays classic perfectly, apart from its own share of random moves, and is online for its own share of the
/// time, from a tenth to all.
[[nodiscard]] std::vector<LadderFigures> runLadder(std::uint64_t seed, const LadderPlan& plan);

}  // namespace noughts::simulation
