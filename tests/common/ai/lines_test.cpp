// The best few lines of a position.

#include <array>
#include <set>

#include "common/ai/engine.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

std::vector<ai::Analysis> threeLines(const rules::Variant& variant, const rules::Position& position,
                                     std::uint64_t nodes = 2000) {
    const ai::Budget each{.nodes = nodes};
    return ai::Engine(variant, 1).lines(position, std::array{each, each, each});
}

TEST(Lines, AreTheBestMovesWithTheirTrueScoresOnClassic) {
    PlainSolver solver;
    for (unsigned seed = 0; seed < 100; ++seed) {
        const rules::Position position = nearTheEnd({}, seed, 1 + (seed % 6));
        const Side mover = *position.turn();
        std::vector<double> scores;
        for (const Move& move : position.legalMoves()) {
            scores.push_back(ai::scoreFor(mover, solver.score(position.play(move).value())));
        }
        std::ranges::sort(scores, std::greater{});
        const auto lines = threeLines({}, position);
        ASSERT_EQ(lines.size(), std::min<std::size_t>(scores.size(), 3));
        for (std::size_t rank = 0; rank < lines.size(); ++rank) {
            ASSERT_TRUE(lines[rank].certain);
            ASSERT_EQ(ai::scoreFor(mover, lines[rank].score), scores[rank]);
            ASSERT_EQ(lines[rank].score, solver.score(position.play(lines[rank].best).value()));
        }
    }
}

TEST(Lines, SpendTheirBudgetOnWhatFollowsAForcedMove) {
    const auto position = after("gomoku", {{7, 0}, {7, 7}, {7, 1}, {9, 10}, {7, 2}, {3, 8}, {7, 3}});
    const auto lines = threeLines(named("gomoku"), position, 5000);
    EXPECT_EQ(lines[0].best, (Cell{7, 4}));
    EXPECT_EQ(lines[0].nodes, 5000U);
    EXPECT_FALSE(lines[0].continuation.empty());
    EXPECT_TRUE(lines[1].certain && lines[1].score == 1);
}

class EveryGamesLines : public ForVariant {};

TEST_P(EveryGamesLines, AreLegalAndInOrderAndBeginWithDifferentWholeTurns) {
    const Moves moves = randomGame(variant(), 5);
    const rules::Position position = after(variant(), std::span(moves).first(3));
    const Side mover = *position.turn();
    std::set<std::set<Cell>> turns;
    double previous = 1;
    for (const ai::Analysis& line : threeLines(variant(), position)) {
        std::set<Cell> turn{line.best};
        rules::Position next = position.play(line.best).value();
        bool isSameTurn = next.turn() == mover;
        for (const Cell move : line.continuation) {
            if (isSameTurn) turn.insert(move);
            ASSERT_TRUE(next.advance(move));
            isSameTurn = isSameTurn && next.turn() == mover;
        }
        EXPECT_FALSE(isSameTurn);
        EXPECT_LE(ai::scoreFor(mover, line.score), previous);
        previous = ai::scoreFor(mover, line.score);
        turns.insert(turn);
    }
    EXPECT_EQ(turns.size(), 3U);
}

INSTANTIATE_TEST_SUITE_P(All, EveryGamesLines, testing::ValuesIn(listedAnd({"grid-9x9-6-3"})), ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
