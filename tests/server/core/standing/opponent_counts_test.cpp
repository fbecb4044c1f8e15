#include "server/core/standing/opponent_counts.hpp"

#include <gtest/gtest.h>

namespace noughts::core {
namespace {

TEST(OpponentCounts, CountEachOpponentApartInWhateverOrderTheyCome) {
    const AccountId far{(std::int64_t{1} << 40) + 3};
    OpponentCounts meetings;
    EXPECT_EQ(meetings.add(AccountId{7}, 49), 49);
    EXPECT_EQ(meetings.add(far, 2), 2);
    EXPECT_EQ(meetings.add(AccountId{3}, 1), 1);
    EXPECT_EQ(meetings.add(AccountId{7}, 1), 50);
    EXPECT_EQ(meetings.add(far, -1), 1);
    EXPECT_EQ(meetings.with(AccountId{3}), 1);
    EXPECT_EQ(meetings.with(AccountId{5}), 0);
    EXPECT_EQ(meetings.with(AccountId{7}), 50);
    EXPECT_EQ(meetings.with(far), 1);
}

}  // namespace
}  // namespace noughts::core
