#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include <gtest/gtest.h>

#include "common/ai/random.hpp"
#include "common/games/missile/search/generator.hpp"
#include "common/games/missile/search/solver.hpp"

namespace noughts::ai::missile {
namespace {

using rules::Layout;
using rules::Missile;

constexpr int kNever = 1000;

/// The most moves that following the advice takes, over every choice of launchers.
int longestLine(const Layout& layout, int limit) {
    Solver solver(layout);
    std::vector<Missile> open{Missile({layout})};
    int moves = 0;
    for (; !open.empty() && moves < limit; ++moves) {
        std::map<std::tuple<std::string, std::optional<Cell>, std::optional<Cell>>, Missile> reached;
        for (const Missile& position : std::exchange(open, {})) {
            const Move move = solver.advise(position).move;
            if (!position.isLegal(move)) return kNever;
            for (const Missile& next : position.continuations(move)) {
                const bool isNew = reached.try_emplace({next.symbols(), next.launcher(), next.missile()}, next).second;
                if (isNew && next.outcome() != Outcome{Side::X, Reason::Reached}) open.push_back(next);
            }
        }
        if (std::ranges::any_of(open, [](const Missile& each) { return each.outcome().has_value(); })) return kNever;
    }
    return open.empty() ? moves : kNever;
}

TEST(MissileSolver, WithNoHoles118StartsAreSureWinsIn10To17Moves) {
    std::map<int, int> starts;
    for (std::uint8_t sphere = 0; sphere < 6; ++sphere) {
        for (std::uint8_t cube = 0; cube < 6; ++cube) {
            for (std::uint8_t cylinder = 0; cylinder < 6; ++cylinder) {
                if (sphere == cube || sphere == cylinder || cube == cylinder) continue;
                const Layout layout{0, {sphere, cube, cylinder}};
                ++starts[Solver(layout).movesToWin(Missile({layout})).value_or(kNever)];
            }
        }
    }
    EXPECT_EQ(starts.extract(kNever).mapped(), 2);
    EXPECT_EQ(starts.begin()->first, 10);
    EXPECT_EQ(starts.rbegin()->first, 17);
}

TEST(MissileSolver, ItsLineWinsInParWhereverTheLaunchersAppearOn200Seeds) {
    for (std::uint32_t seed = 0; seed < 200; ++seed) {
        const Generated puzzle = generate(seed);
        EXPECT_EQ(longestLine(puzzle.layout, puzzle.par), puzzle.par) << seed;
    }
}

TEST(MissileSolver, EveryValueIsOneMoreThanTheBestMovesWorstContinuation) {
    Random random(1);
    int lost = 0;
    for (std::uint32_t seed = 0; seed < 12; ++seed) {
        const Layout layout = generate(seed).layout;
        Solver solver(layout);
        Missile position({layout});
        for (int visited = 0; visited < 1500; ++visited) {
            const auto legal = position.legalMoves();
            int best = kNever;
            for (const Move& move : legal) {
                int worst = 0;
                for (const Missile& next : position.continuations(move)) {
                    worst = std::max(worst, solver.movesToWin(next).value_or(kNever));
                }
                best = std::min(best, worst + 1);
            }
            const Advice advice = solver.advise(position);
            ASSERT_EQ(advice.winsIn.value_or(kNever), best) << position.symbols();
            ASSERT_TRUE(position.isLegal(advice.move));
            lost += advice.winsIn ? 0 : 1;
            position.place(random.below(3) == 0 ? legal[random.below(legal.size())] : advice.move);
            if (position.outcome()) position = Missile({layout, random.below(kSeeds)});
        }
    }
    EXPECT_GT(lost, 1000);
}

TEST(MissileGenerator, ADifficultyGivesASeedOfThatParAndALayoutByTheRules) {
    const std::map<Difficulty, std::pair<int, int>> pars{
        {Difficulty::Easy, {1, 12}}, {Difficulty::Medium, {13, 15}}, {Difficulty::Hard, {16, kNever}}};
    for (const std::uint32_t seed : {0U, 500U, 70'000U, kSeeds - 1}) {
        for (const auto& [difficulty, range] : pars) {
            const Generated puzzle = generate(seed, difficulty);
            EXPECT_EQ(puzzle.par, std::clamp(puzzle.par, range.first, range.second));
            EXPECT_LT(puzzle.seed, kSeeds);
            EXPECT_EQ(generate(puzzle.seed).layout, puzzle.layout);
            const int holes = std::popcount(puzzle.layout.holes);
            EXPECT_EQ(holes, std::clamp(holes, 2, 6));
            EXPECT_EQ(puzzle.layout.holes & ~0x3fffffc0U, 0);
        }
    }
}

// Players share seeds, and stored puzzles are replayed from their luck, so these values must never change.
TEST(MissileGenerator, SeedsGiveWhatTheyGaveWhenReleased) {
    const auto startOf = [](std::uint32_t seed) { return Missile({generate(seed).layout}).symbols(); };
    EXPECT_EQ(startOf(0), "........#...#..........#.#....C..PS.");
    EXPECT_EQ(startOf(2026), "........#...#..#..............SPC...");
    EXPECT_EQ(startOf(kSeeds - 1), "......#.......#...#.##..#.....PS...C");

    std::string launchers;
    for (std::uint32_t luck = 0; luck < 6; ++luck) {
        Missile position({{0, {2, 1, 3}}, luck});
        Solver solver(position.layout());
        while (!position.outcome()) {
            position.place(solver.advise(position).move);
            if (const auto launcher = position.launcher()) launchers += std::to_string(launcher->col);
        }
    }
    EXPECT_EQ(launchers, "02022413331102232244030332433");
}

}  // namespace
}  // namespace noughts::ai::missile
