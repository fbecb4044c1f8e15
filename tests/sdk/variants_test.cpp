#include "client/sdk/variants.hpp"

#include <gtest/gtest.h>

#include "client/sdk/blocking_client.hpp"
#include "client/sdk/board.hpp"
#include "tests/sdk/live_server.hpp"

namespace noughts::sdk {
namespace {

TEST(Variants, ACustomGridIsDescribedFromItsName) {
    const test::LiveServer server;
    const proto::Catalogue catalogue = BlockingClient(server.options()).ask(proto::VariantList{}).value();
    const proto::ListedVariant wide = findVariant(catalogue, "grid-6x8-5-2").value();
    EXPECT_EQ(wide.title, "5 in a row on 6×8, 2 a turn");
    EXPECT_EQ(wide.rules, "Get 5 in a row, placing 2 marks a turn.");
    EXPECT_EQ(wide.board, (proto::BoardShape{.rows = 6, .cols = 8, .line = 5, .marks = 2, .firstMarks = 2}));
    EXPECT_EQ(findVariant(catalogue, "grid-4x4-3-1").value().fairness, Fairness::FirstPlayerWins);
    EXPECT_EQ(findVariant(catalogue, "grid-15x15-5").value().name, "gomoku");
    EXPECT_FALSE(findVariant(catalogue, "grid-21x3-3"));
    EXPECT_EQ(describeVariant(catalogue, "chess").title, "chess");
}

TEST(Variants, AShorterFirstTurnShiftsAllLaterOnes) {
    const proto::BoardShape shape{.marks = 3, .firstMarks = 2};
    const std::vector<Move> moves(8);
    const std::array left{2, 1, 3, 2, 1, 3, 2, 1};
    const std::array<std::size_t, 8> latest{0, 1, 2, 1, 2, 3, 1, 2};
    for (int ply = 0; ply < 8; ++ply) {
        EXPECT_EQ(marksLeft(shape, ply), left.at(ply)) << ply;
        EXPECT_EQ(latestTurn(shape, std::span(moves).first(ply)).size(), latest.at(ply)) << ply;
    }
}

}  // namespace
}  // namespace noughts::sdk
