#include "server/app/engine/commit_delay.hpp"

#include <gtest/gtest.h>

namespace noughts::app {
namespace {

TEST(CommitDelay, ALoneMoveNeverWaits) {
    CommitDelay delay;
    for (int move = 0; move < 10; ++move) EXPECT_FALSE(delay.shouldWait(1));
}

TEST(CommitDelay, ABatchWaitsOnlyWhileItGrows) {
    CommitDelay delay;
    EXPECT_TRUE(delay.shouldWait(20));
    EXPECT_TRUE(delay.shouldWait(21));
    EXPECT_FALSE(delay.shouldWait(21));
    EXPECT_TRUE(delay.shouldWait(10));
}

TEST(CommitDelay, AnEndlessStreamIsCommittedAfterThreePauses) {
    CommitDelay delay;
    for (const std::size_t records : {20, 40, 60}) EXPECT_TRUE(delay.shouldWait(records));
    EXPECT_FALSE(delay.shouldWait(80));
}

}  // namespace
}  // namespace noughts::app
