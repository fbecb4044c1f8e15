// The tactics in assets/tactics/. With NOUGHTS_ALL_TACTICS set, every one is proved again, and otherwise a sample.

#include "training/tactics/collection.hpp"

#include <cstdlib>
#include <set>

#include "common/ai/random.hpp"
#include "common/tactics/games.hpp"
#include "proto/tactics/tries.hpp"
#include "tests/common/tactics/plain_proofs.hpp"
#include "training/tactics/maker.hpp"
#include "training/tactics/symmetry.hpp"

namespace noughts::test {
namespace {

using tactics::Collection;
using tactics::Tactic;

class ShippedTactics : public ForVariant {
protected:
    /// All that are no longer than `mostMoves`, or a seeded sample of `count` of them.
    [[nodiscard]] Collection chosen(std::size_t count, int mostMoves = tactics::kLongestTactic) const {
        Collection some = collection;
        std::erase_if(some, [&](const Tactic& each) { return each.length > mostMoves; });
        // NOLINTNEXTLINE(concurrency-mt-unsafe): the tests have one thread.
        if (std::getenv("NOUGHTS_ALL_TACTICS") != nullptr) return some;
        ai::Random random(1);
        while (some.size() > count) some.erase(some.begin() + random.below(some.size()));
        return some;
    }

    static rules::Position positionOf(const Tactic& tactic) {
        return rules::positionAfter(variant(), tactic.moves).value();
    }

    /// Whether a device can tell of each legal move whether it wins.
    static bool decidesEveryMove(const rules::Position& position) {
        tactics::Prover prover(variant(), tactics::kPlayNodes);
        return std::ranges::none_of(position.legalMoves(), [&](const Move& move) {
            return prover.judge(position, move.cell()) == tactics::Verdict::Unknown;
        });
    }

    Collection collection = tactics::readCollection(NOUGHTS_TACTICS_DIR "/" + GetParam() + ".json");
};

TEST_P(ShippedTactics, AreAtLeast500OfEveryLengthAndAllDifferent) {
    EXPECT_GE(collection.size(), 500U);
    EXPECT_LE(std::ssize(collection), proto::kTacticNumbers.max);
    std::set<std::string> shapes;
    std::map<int, int> ofLength;
    for (const Tactic& tactic : collection) {
        EXPECT_TRUE(shapes.insert(tactics::shapeOf(positionOf(tactic))).second) << tactic.seed;
        ++ofLength[std::min(tactic.length, 7)];
    }
    // The seventh count is that of all longer tactics too.
    for (int length = 1; length <= 7; ++length) EXPECT_GE(ofLength[length], 50) << length;
}

// Links and players' tries name a tactic by its number.
TEST_P(ShippedTactics, KeepTheNumbersThatTheyWereReleasedWith) {
    const std::map<std::string, std::uint64_t> released{{"super", 0xe6f16d32eacbc604U},
                                                        {"ultimate", 0x98f810e338290774U},
                                                        {"gomoku", 0x1ce827d2ee6b5bb9U},
                                                        {"drop", 0x41abb0e669b68d59U}};
    std::uint64_t digest = 0;
    for (std::size_t index = 0; index < 600; ++index) {
        for (const Move& move : collection.at(index).moves) digest = rules::scramble(digest + move.row) + move.col;
        digest = rules::scramble(digest);
    }
    EXPECT_EQ(digest, released.at(GetParam()));
}

TEST_P(ShippedTactics, AreWhatTheScriptMakesAlsoIfItIsStoppedAndTakenUpAgain) {
    struct Stop {};
    Collection made;
    for (int run = 0; run < 4; ++run) EXPECT_THROW(tactics::extend(made, variant(), 600, [] { throw Stop(); }), Stop);
    EXPECT_TRUE(made == Collection(collection.begin(), collection.begin() + 4));
}

TEST_P(ShippedTactics, HaveOneWinningMoveAndPlayOutToAWinInTheirLength) {
    for (const Tactic& tactic : chosen(40)) {
        SCOPED_TRACE("seed " + std::to_string(tactic.seed));
        rules::Position position = positionOf(tactic);
        const Side solver = *position.turn();
        const auto only = tactics::Prover(variant(), tactics::kProofNodes).onlyWin(position);
        ASSERT_TRUE(only);
        ASSERT_EQ(only->moves, tactic.length);

        // As on a device, each question gets a new prover.
        const auto fresh = [] { return tactics::Prover(variant(), tactics::kPlayNodes); };
        for (int left = tactic.length; left > 0; --left) {
            const auto win = fresh().quickestWin(position);
            ASSERT_TRUE(win);
            ASSERT_EQ(win->moves, left);
            ASSERT_EQ(fresh().judge(position, win->move), tactics::Verdict::Wins);
            ASSERT_TRUE(GetParam() == "gomoku" || decidesEveryMove(position));
            position = position.play(win->move).value();
            if (position.turn()) position = position.play(fresh().bestDefence(position).move).value();
        }
        ASSERT_TRUE(position.outcome());
        ASSERT_EQ(position.outcome()->winner, solver);
    }
}

TEST_P(ShippedTactics, WinByTheRulesAgainstEveryDefence) {
    const bool isGomoku = GetParam() == "gomoku";
    tactics::Prover prover(variant(), tactics::kPlayNodes);
    for (const Tactic& tactic : chosen(10, isGomoku ? 4 : tactics::kLongestTactic)) {
        const rules::Position position = positionOf(tactic);
        EXPECT_TRUE(winsAgainstEverything(position, *position.turn(), tactic.length, prover)) << tactic.seed;
    }
}

/// Plays each move but the solution, and has the rules or the plain solver show that it does not win.
void expectNoOtherWin(const rules::Position& position, tactics::Prover& prover) {
    const Side solver = *position.turn();
    prover.allow(tactics::kPlayNodes);
    const Cell solution = prover.quickestWin(position).value().move;
    PlainSolver plain;
    for (const Move& move : position.legalMoves()) {
        const rules::Position next = position.play(move).value();
        if (prover.isExact()) {
            EXPECT_EQ(ai::scoreFor(solver, plain.score(next)) == 1, move == solution) << move.cell();
        } else if (move != solution) {
            EXPECT_TRUE(winsAgainstEverything(next, other(solver), 2 * tactics::kLongestTactic, prover)) << move.cell();
        }
    }
}

TEST_P(ShippedTactics, HaveNoOtherWinningMoveByTheRules) {
    tactics::Prover prover(variant(), tactics::kPlayNodes);
    // The rules take seconds over the 200 other moves of a Gomoku tactic, so only every fiftieth is checked.
    std::erase_if(collection, [&, number = 0](const Tactic& each) mutable {
        return prover.isExact() ? cellsLeftIn(positionOf(each)) > 14 : ++number % 50 != 0;
    });
    ASSERT_GE(collection.size(), 10U);
    RecordProperty("checkable", static_cast<int>(collection.size()));
    for (const Tactic& tactic : chosen(prover.isExact() ? 10 : 1)) {
        SCOPED_TRACE("seed " + std::to_string(tactic.seed));
        expectNoOtherWin(positionOf(tactic), prover);
    }
}

INSTANTIATE_TEST_SUITE_P(Tactics, ShippedTactics,
                         testing::ValuesIn(std::vector<std::string>(tactics::kGames.begin(), tactics::kGames.end())),
                         ForVariant::nameOf);

TEST(TacticShapes, AreEqualForTurnedPositionsAndDifferForOthers) {
    const auto shape = [](std::string_view game, const Moves& moves) { return tactics::shapeOf(after(game, moves)); };
    EXPECT_EQ(shape("super", {{0, 1}, {0, 3}}), shape("super", {{1, 8}, {3, 8}}));
    EXPECT_NE(shape("super", {{0, 1}, {0, 3}}), shape("super", {{0, 1}, {1, 3}}));
    EXPECT_EQ(shape("drop", {{5, 0}, {5, 1}}), shape("drop", {{5, 6}, {5, 5}}));
    EXPECT_NE(shape("drop", {{5, 0}, {5, 1}}), shape("drop", {{5, 1}, {5, 2}}));
    EXPECT_EQ(shape("gomoku", {{7, 7}, {7, 9}}), shape("gomoku", {{5, 3}, {3, 3}}));
    EXPECT_NE(shape("gomoku", {{7, 7}, {7, 9}}), shape("gomoku", {{7, 7}, {9, 9}}));
}

}  // namespace
}  // namespace noughts::test
