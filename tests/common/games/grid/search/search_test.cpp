// What every search of a grid promises: barred moves, the expected line, and forgetting.

#include "common/ai/search.hpp"

#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

ai::Search newSearch(const rules::Variant& variant) {
    return {variant, 1, ai::Engine::kDefaultBytes};
}

class SmallGridSearch : public ForVariant {};

TEST_P(SmallGridSearch, RanksEveryMoveAsMinimaxDoesWhenTheBetterOnesAreBarred) {
    PlainSolver solver;
    ai::Search search = newSearch(variant());
    int ranked = 0;
    for (unsigned seed = 0; seed < 150; ++seed) {
        const auto position = nearTheEnd(variant(), seed, 1 + (seed % 3));
        Moves left = marksOf(position.legalMoves());
        if (left.size() > 8) continue;
        SCOPED_TRACE(PlainSolver::keyOf(position));
        const Side mover = *position.turn();
        const auto worthOf = [&](Cell move) { return ai::scoreFor(mover, solver.score(position.play(move).value())); };
        for (Moves barred; !left.empty(); ++ranked) {
            const double best = worthOf(std::ranges::max(left, {}, worthOf));
            const auto found = search.run(position, {.nodes = 100'000}, barred);
            ASSERT_EQ(std::erase(left, found.best), 1U);
            ASSERT_EQ(worthOf(found.best), best);
            ASSERT_TRUE(!found.certain || ai::scoreFor(mover, found.score) == best);
            barred.push_back(found.best);
        }
    }
    EXPECT_GE(ranked, 50);
}

INSTANTIATE_TEST_SUITE_P(All, SmallGridSearch, testing::Values("classic", "grid-4x4-3", "grid-4x5-4", "grid-4x4-4-2"),
                         ForVariant::nameOf);

class AnyGridSearch : public ForVariant {};

TEST_P(AnyGridSearch, ExpectsALegalLineThatEndsAProvedWin) {
    int wins = 0;
    for (unsigned seed = 0; seed < 20; ++seed) {
        auto position = nearTheEnd(variant(), seed, 3 + (seed % 6));
        const auto found = newSearch(variant()).run(position, {.nodes = 3000});
        position = position.play(found.best).value();
        for (const Cell move : found.continuation) position = position.play(move).value();
        if (!found.certain || found.score == 0.5 || found.continuation.empty()) continue;
        ASSERT_TRUE(position.outcome()) << seed;
        EXPECT_EQ(scoreOf(*position.outcome(), Side::X), found.score) << seed;
        ++wins;
    }
    EXPECT_GT(wins, 0);
}

TEST_P(AnyGridSearch, ExpectsSeveralMovesAtTheStart) {
    const auto position = after(variant(), std::span<const Cell>(randomGame(variant(), 1)).first(2));
    EXPECT_GE(newSearch(variant()).run(position, {.nodes = 5000}).continuation.size(), 2U);
}

INSTANTIATE_TEST_SUITE_P(All, AnyGridSearch, testing::Values("classic", "grid-6x6-4", "grid-7x7-5-2", "gomoku", "drop"),
                         ForVariant::nameOf);

TEST(GridSearch, ProvesAWinMoreQuicklyTheSecondTime) {
    for (const auto& [name, moves] : {std::pair{"grid-6x6-4", Moves{}},
                                      {"gomoku", {{7, 7}, {0, 0}, {7, 8}, {0, 14}, {8, 7}, {14, 0}}},
                                      {"drop", {{5, 3}, {5, 0}, {4, 3}, {4, 0}}}}) {
        ai::Search search = newSearch(named(name));
        const auto nodesToProve = [&] {
            const auto found = search.run(after(name, moves), {.nodes = 1'000'000});
            EXPECT_TRUE(found.certain) << name;
            return found.nodes;
        };
        const auto first = nodesToProve();
        EXPECT_LT(nodesToProve(), first) << name;
    }
}

}  // namespace
}  // namespace noughts::test
