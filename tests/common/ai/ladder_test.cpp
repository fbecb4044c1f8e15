// The ladders' opponents make the mistakes that people make, and fewer of them at each step.

#include "common/ai/ladder.hpp"

#include <cstdlib>
#include <set>

#include "common/ai/engine.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

constexpr int kTries = 400;

/// Never looks ahead, and overlooks a third of the plainest threats.
constexpr ai::Habits kHasty{.oversight = 33, .haste = 100};

/// In which percentage of many tries a player answers the last of `moves` with one of `answers`.
int percentOf(const Moves& answers, const ai::Habits& habits, std::string_view game, const Moves& moves) {
    const rules::Position position = after(game, moves);
    int count = 0;
    for (int seed = 0; seed < kTries; ++seed) {
        if (ai::isAmong(answers, ai::chooseByHabit(habits, named(game), position, moves.back(), seed))) ++count;
    }
    return count * 100 / kTries;
}

/// A game of gomoku in which X has these five marks, O's first mark is `block`, and O's others are a three in a corner.
Moves gomokuWith(const Moves& crosses, Cell block) {
    return {crosses[0], block, crosses[1], {14, 1}, crosses[2], {14, 2}, crosses[3], {14, 3}, crosses[4]};
}

const Moves kStraightFour = gomokuWith({{0, 14}, {7, 4}, {7, 5}, {7, 6}, {7, 7}}, {7, 3});

TEST(Ladder, DiagonalBrokenAndDistantThreatsAreOverlookedMoreOftenThanPlainOnes) {
    const auto blocked = [](Cell block, const Moves& moves) { return percentOf({block}, kHasty, "gomoku", moves); };
    // Odds of 1 to 2 of missing it become 2 to 2.
    EXPECT_NEAR(blocked({7, 8}, kStraightFour), 67, 7);
    EXPECT_NEAR(blocked({8, 8}, gomokuWith({{0, 14}, {4, 4}, {5, 5}, {6, 6}, {7, 7}}, {3, 3})), 50, 7);
    EXPECT_NEAR(blocked({7, 6}, gomokuWith({{0, 14}, {7, 4}, {7, 5}, {7, 8}, {7, 7}}, {7, 3})), 50, 7);
    EXPECT_NEAR(blocked({7, 8}, gomokuWith({{7, 4}, {7, 5}, {7, 6}, {7, 7}, {0, 14}}, {7, 3})), 50, 7);
}

TEST(Ladder, WhoeverOverlooksAThreatIsBusyWithTheirOwnLine) {
    EXPECT_GE(percentOf({{7, 8}, {14, 0}, {14, 4}, {14, 5}}, kHasty, "gomoku", kStraightFour), 85);
}

TEST(Ladder, AWinIsSeenMoreOftenThanAThreat) {
    const Moves towers{{5, 0}, {5, 2}, {4, 0}, {4, 2}, {3, 0}, {3, 2}};
    EXPECT_NEAR(percentOf({{2, 0}}, kHasty, "drop", towers), 80, 7);
}

TEST(Ladder, OfTwoEqualPlacesTheOneByTheLastMoveIsChosen) {
    const auto nearTo = [](Cell centre) {
        Moves cells;
        for (int index = 0; index < 25; ++index) {
            cells.push_back({centre.row - 2 + (index / 5), centre.col - 2 + (index % 5)});
        }
        return cells;
    };
    EXPECT_GE(percentOf(nearTo({4, 4}), kHasty, "gomoku", {{10, 10}, {0, 14}, {4, 4}}), 90);
    EXPECT_GE(percentOf(nearTo({10, 10}), kHasty, "gomoku", {{4, 4}, {0, 14}, {10, 10}}), 90);
}

TEST(Ladder, AHastyBlockLetsTheOpponentPlayOnTopOfIt) {
    // X has three in the second row, and wins at 4,3 as soon as 5,3 is filled.
    const Moves moves{{5, 0}, {5, 1}, {4, 0}, {5, 2}, {4, 1}, {3, 0}, {4, 2}};
    EXPECT_GE(percentOf({{5, 3}}, kHasty, "drop", moves), 25);
    EXPECT_EQ(percentOf({{5, 3}}, {.moves = 3, .nodes = 50, .slack = 100}, "drop", moves), 0);
}

/// The first positions of random games in which one move alone takes a small board, but lets the opponent win at once,
/// while at least one other does not.
std::vector<std::pair<Moves, Cell>> poisonedBoards(std::size_t count) {
    std::vector<std::pair<Moves, Cell>> found;
    for (unsigned seed = 0; found.size() < count; ++seed) {
        Moves moves = randomGame(named("ultimate"), seed);
        moves.resize(moves.size() - 2);
        const rules::Position position = after("ultimate", moves);
        const Side mover = *position.turn();
        const auto loses = [&](Cell move) { return winsThisTurn(position.play(move).value(), other(mover)); };
        const Moves legal = marksOf(position.legalMoves());
        Moves taking = legal;
        std::erase_if(taking, [&](Cell move) {
            const auto state = position.play(move)->as<rules::Nested>().smallBoard({move.row / 3, move.col / 3});
            return state != (mover == Side::X ? rules::SmallBoard::WonByX : rules::SmallBoard::WonByO);
        });
        if (taking.size() == 1 && loses(taking[0]) && !std::ranges::all_of(legal, loses) && legal.size() <= 9) {
            found.emplace_back(moves, taking[0]);
        }
    }
    return found;
}

TEST(Ladder, AHastyPlayerTakesASmallBoardWhereverThatSendsTheOpponent) {
    for (const auto& [moves, taking] : poisonedBoards(3)) {
        EXPECT_GE(percentOf({taking}, {.haste = 100}, "ultimate", moves), 50);
    }
}

TEST(Ladder, SlackTradesTheBestMoveForOneThatCatchesTheEye) {
    const auto agreements = [](int slack) {
        const rules::Position position = after("drop", {{5, 0}});
        int count = 0;
        for (int seed = 0; seed < 100; ++seed) {
            const auto choice = [&](const ai::Habits& habits) {
                return ai::chooseByHabit(habits, named("drop"), position, Cell{5, 0}, seed);
            };
            if (choice({.moves = 7, .nodes = 200, .slack = slack}) == choice({.haste = 100})) ++count;
        }
        return count;
    };
    EXPECT_GT(agreements(50), agreements(0) + 20);
}

TEST(Ladder, TheLowestStepNeverStraysFromTheMarks) {
    for (int seed = 0; seed < 20; ++seed) {
        ai::Engine engine(named("gomoku"), seed);
        Moves moves{{7, 7}};
        for (auto position = after("gomoku", moves); position.turn(); position = position.play(moves.back()).value()) {
            const Cell move = engine.choose(position, ai::Level::Step1, {}, moves.back());
            EXPECT_TRUE(std::ranges::any_of(moves, [&](Cell mark) {
                return std::abs(mark.row - move.row) <= 3 && std::abs(mark.col - move.col) <= 3;
            })) << move;
            moves.push_back(move);
        }
    }
}

class EveryLadder : public ForVariant {
protected:
    /// A game between two steps. With `keep` false, each move has a new engine.
    static Moves gameBetween(BySide<int> steps, std::uint64_t seed, bool keep = true) {
        ai::Engine engine(variant(), seed);
        Moves moves;
        for (rules::Position position(variant()); position.turn(); position = position.play(moves.back()).value()) {
            if (!keep) engine = ai::Engine(variant(), seed);
            const auto last = moves.empty() ? std::nullopt : std::optional(moves.back());
            moves.push_back(engine.choose(position, ai::ladderLevel(steps[*position.turn()]), {}, last));
        }
        return moves;
    }
};

TEST_P(EveryLadder, ASeedGivesItsOwnGameWhetherOrNotTheEngineIsKept) {
    std::set<Moves> games;
    for (int seed = 0; seed < 3; ++seed) {
        const Moves game = gameBetween({6, 3}, seed);
        EXPECT_EQ(gameBetween({6, 3}, seed, false), game);
        games.insert(game);
    }
    EXPECT_EQ(games.size(), 3U);
}

TEST_P(EveryLadder, AStepBeatsTheOneThreeBelowItEvenAsO) {
    constexpr int kGames = 12;
    for (const int step : {4, 7}) {
        double score = 0;
        for (int seed = 0; seed < kGames; ++seed) {
            score += scoreOf(*after(variant(), gameBetween({step - 3, step}, seed)).outcome(), Side::O);
        }
        EXPECT_GE(score, kGames * 2 / 3) << step;
    }
}

INSTANTIATE_TEST_SUITE_P(All, EveryLadder, testing::Values("super", "ultimate", "gomoku", "drop"), ForVariant::nameOf);

}  // namespace
}  // namespace noughts::test
