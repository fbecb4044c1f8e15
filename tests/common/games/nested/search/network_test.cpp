// The network's features and arithmetic, against plain loops.

#include "common/games/nested/search/node.hpp"

#include <set>

#include <hwy/targets.h>

#include "common/ai/random.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

namespace nested = ai::nested;

std::unique_ptr<nested::Network> randomNetwork() {
    auto network = std::make_unique<nested::Network>();
    ai::Random random(1);
    const auto upTo = [&](int most) {
        return static_cast<std::int16_t>(static_cast<int>(random.below((2 * most) + 1)) - most);
    };
    for (nested::Units& row : network->rows) std::ranges::generate(row.values, [&] { return upTo(40); });
    for (nested::Units& row : network->outputs) {
        std::ranges::generate(row.values, [&] { return upTo(nested::kMostOutputWeight); });
    }
    std::ranges::generate(network->biases, [&] { return upTo(100); });
    return network;
}

int plainValue(const nested::Network& network, const nested::Board& board) {
    const nested::Features features = nested::FeatureTable::get().ofAll(board, board.turn());
    const unsigned last = destinationRowOf(board);
    std::int64_t output = 0;
    for (unsigned unit = 0; unit < nested::kHidden; ++unit) {
        std::int64_t sum = network.rows.at(last).values.at(unit);
        for (unsigned row = 0; row < nested::kFirstDestinationRow; ++row) {
            const auto bits = features.at(row / nested::feature::kOfABoard) >> (row % nested::feature::kOfABoard);
            if (bits % 2 == 1) sum += network.rows.at(row).values.at(unit);
        }
        sum = std::clamp<std::int64_t>(sum, 0, 255);
        output += sum * sum * network.outputs.at(nested::destinationOf(last)).values.at(unit);
    }
    return static_cast<int>(output / (255 * 255 * 64 / 256)) + network.biases.at(nested::destinationOf(last));
}

/// The worth of each move in each position of a random game. Each node is made from the one two plies before it.
std::vector<int> worthsInAGame(const nested::Network& network, bool checksEach) {
    rules::Nested position(rules::NestedScoring::DrawnCountsForBoth);
    const Moves moves = randomGame(named("super"), 3);
    std::vector<nested::Node> path(moves.size(), nested::Node(nested::Board(position)));
    std::vector<int> worths;
    for (std::size_t ply = 0; ply < moves.size(); position.place(moves[ply++])) {
        const nested::Node* earlier = ply >= 2 ? &path[ply - 2] : nullptr;
        path[ply].become(nested::Board(position), position.ply(), earlier);
        path[ply].prepare(network, earlier, 0);
        for (const nested::Child& child : path[ply].judgeMoves(network)) {
            worths.push_back(child.worth);
            if (child.solved || !checksEach) continue;
            nested::Board next(position);
            next.play(child.move);
            const int plain = std::clamp(-plainValue(network, next), -nested::kMostEstimate, nested::kMostEstimate);
            EXPECT_TRUE(child.worth >= plain && child.worth < plain + nested::kNoise) << "at ply " << ply;
        }
    }
    return worths;
}

TEST(Network, EveryKindOfVectorInstructionsGivesThePlainValues) {
    const auto network = randomNetwork();
    const std::vector<int> checked = worthsInAGame(*network, true);
    ASSERT_GT(std::set(checked.begin(), checked.end()).size(), 100);
    for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
        hwy::SetSupportedTargetsForTest(target);
        EXPECT_EQ(worthsInAGame(*network, false), checked) << hwy::TargetName(target);
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST(Network, ASmallBoardsFeaturesSayWhatEachSideNeedsThere) {
    // The middle board is xx. / ..x / x.x, as O has always sent X back there.
    const auto position = after("ultimate", {{3, 3}, {1, 1}, {3, 4}, {1, 4}, {5, 5}, {7, 7}, {4, 5}, {4, 7}, {5, 3}});
    const nested::Board board(position.as<rules::Nested>());
    const std::uint64_t middle = nested::FeatureTable::get().ofAll(board, Side::X)[4];
    namespace feature = nested::feature;
    EXPECT_EQ((middle >> feature::kOwnMarks) & nested::kAllNine, 0b101'100'011);
    EXPECT_EQ((middle >> feature::kOtherMarks) & nested::kAllNine, 0);
    EXPECT_EQ((middle >> feature::kOwnWinningSquares) & nested::kAllNine, 0b010'011'100);
    EXPECT_EQ((middle >> feature::kOtherWinningSquares) & nested::kAllNine, 0);
    // X needs one mark, and has a mark in each of O's lines.
    EXPECT_EQ(middle >> feature::kMarksNeeded, 1U << 3);
}

}  // namespace
}  // namespace noughts::test
