#include "client/cli/start_time.hpp"

#include <gtest/gtest.h>

namespace noughts::cli {
namespace {

using namespace std::chrono_literals;

TEST(StartTime, NeedsAZone) {
    const proto::Timestamp five = std::chrono::sys_days(2027y / 3 / 5) + 17h;
    for (const char* text : {"2027-03-05T18:00+01:00", "2027-03-05 17:00 UTC", "2027-03-05t11:30:00-0530"})
        EXPECT_EQ(parseStartTime(text).value(), five) << text;
    for (const char* text : {"2027-03-05T18:00", "18:00Z", "2027-02-30T18:00Z", "05/03/2027 18:00Z", ""})
        EXPECT_FALSE(parseStartTime(text)) << text;
}

TEST(StartTime, ADelayNeedsAUnit) {
    EXPECT_EQ(parseStartDelay("45m").value(), 2700);
    EXPECT_EQ(parseStartDelay("31d").value(), 2'678'400);
    for (const char* text : {"45", "0s", "32d", "-1h", "1.5h", "9999999d"}) EXPECT_FALSE(parseStartDelay(text)) << text;
}

}  // namespace
}  // namespace noughts::cli
