#include "server/app/linger.hpp"

#include <gtest/gtest.h>

namespace noughts::app {
namespace {

TEST(Linger, ALoneMoveNeverWaits) {
    Linger linger;
    for (int move = 0; move < 10; ++move) EXPECT_FALSE(linger.isWorthIt(1));
}

TEST(Linger, ABatchWaitsOnlyWhileItGrows) {
    Linger linger;
    EXPECT_TRUE(linger.isWorthIt(20));
    EXPECT_TRUE(linger.isWorthIt(21));
    EXPECT_FALSE(linger.isWorthIt(21));
    EXPECT_TRUE(linger.isWorthIt(10));
}

TEST(Linger, AnEndlessStreamIsCommittedAfterThreeNaps) {
    Linger linger;
    for (const std::size_t records : {20, 40, 60}) EXPECT_TRUE(linger.isWorthIt(records));
    EXPECT_FALSE(linger.isWorthIt(80));
}

}  // namespace
}  // namespace noughts::app
