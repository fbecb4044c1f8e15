// Hard against plain minimax, in every position of classic.

#include <set>

#include "common/ai/engine.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

/// For X: positive for a win and negative for a loss, and further from 0 the sooner the game ends.
int minimax(const rules::Position& position) {
    if (const auto outcome = position.outcome()) {
        if (!outcome->winner) return 0;
        return (outcome->winner == Side::X ? 1 : -1) * (100 - position.ply());
    }
    std::vector<int> values;
    for (const Move& move : position.legalMoves()) values.push_back(minimax(position.play(move).value()));
    return position.turn() == Side::X ? std::ranges::max(values) : std::ranges::min(values);
}

void collectUnfinished(const rules::Position& position, std::map<std::string, rules::Position>& found) {
    if (position.outcome() || !found.emplace(PlainSolver::keyOf(position), position).second) return;
    for (const Move& move : position.legalMoves()) collectUnfinished(position.play(move).value(), found);
}

TEST(Classic, HardTakesTheQuickestWinAndTheSlowestLossEverywhereWithNoBudget) {
    std::map<std::string, rules::Position> positions;
    collectUnfinished(rules::Position(), positions);
    ASSERT_EQ(positions.size(), 4520U);

    ai::Engine engine({}, 1);
    const ai::Budget none{.nodes = 0, .shouldStop = [] { return true; }};
    for (const auto& [picture, position] : positions) {
        const int best = minimax(position);
        ASSERT_EQ(minimax(position.play(engine.choose(position, ai::Level::Hard, none)).value()), best) << picture;
        const auto analysis = engine.analyse(position, none);
        ASSERT_TRUE(analysis.certain);
        ASSERT_EQ(analysis.score, 0.5 + (0.5 * std::clamp(best, -1, 1))) << picture;
    }
}

TEST(Classic, HardAnswersTheCentreWithEveryCornerAndNothingElse) {
    std::set<Cell> answers;
    for (int seed = 0; seed < 60; ++seed)
        answers.insert(ai::Engine({}, seed).analyse(after("classic", {{1, 1}}), {}).best);
    EXPECT_EQ(answers, (std::set<Cell>{{0, 0}, {0, 2}, {2, 0}, {2, 2}}));
}

/// How often in 4,000 tries a level takes a win that is one of five moves.
int winsTaken(ai::Level level) {
    const auto position = after("classic", {{0, 0}, {1, 0}, {0, 1}, {1, 1}});
    ai::Engine engine({}, 1);
    int taken = 0;
    for (int attempt = 0; attempt < 4000; ++attempt) taken += engine.choose(position, level, {}) == Cell{0, 2} ? 1 : 0;
    return taken;
}

TEST(Levels, EasyPlaysAtRandom) {
    EXPECT_NEAR(winsTaken(ai::Level::Easy), 4000 / 5.0, 100);
}

TEST(Levels, MediumPlaysLikeHardHalfOfTheTime) {
    EXPECT_NEAR(winsTaken(ai::Level::Medium), 2000 + (2000 / 5.0), 120);
}

}  // namespace
}  // namespace noughts::test
