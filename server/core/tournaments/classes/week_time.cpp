#include "server/core/tournaments/classes/week_time.hpp"

#include <memory>

#include <unicode/timezone.h>

namespace noughts::core {

bool isTimeZone(const std::string& name) {
    icu::UnicodeString canonical;
    UBool isListed = 0;
    UErrorCode status = U_ZERO_ERROR;
    icu::TimeZone::getCanonicalID(icu::UnicodeString::fromUTF8(name), canonical, isListed, status);
    return U_SUCCESS(status) != 0 && isListed != 0 && name.find('\0') == std::string::npos;
}

Timestamp firstAfter(const WeekTime& time, Timestamp date) {
    using namespace std::chrono;
    const std::unique_ptr<icu::TimeZone> zone(
        icu::TimeZone::createTimeZone(icu::UnicodeString::fromUTF8(time.timeZone)));
    sys_days day = floor<days>(date) - days(2);  // No zone is further behind.
    day += weekday(static_cast<unsigned>(time.weekday)) - weekday(day);
    for (;; day += weeks(1)) {
        const Timestamp onTheClock = day + hours(time.hour) + minutes(time.minute);
        std::int32_t standard = 0;
        std::int32_t summer = 0;
        UErrorCode status = U_ZERO_ERROR;
        zone->getOffset(static_cast<UDate>(Millis(onTheClock.time_since_epoch()).count()), 1, standard, summer, status);
        const Timestamp start = onTheClock - floor<seconds>(Millis(standard + summer));
        if (start > date) return start;
    }
}

}  // namespace noughts::core
