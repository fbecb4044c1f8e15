#include "server/core/runtime/calendar.hpp"

#include <algorithm>

namespace noughts::core {

bool Calendar::note(Day day) {
    if (!days_.empty() && days_.back() == day) return false;
    std::erase(days_, day);
    days_.push_back(day);
    if (std::ssize(days_) > kDaysKept) days_.erase(days_.begin());
    return true;
}

Timestamp Calendar::dateFor(std::chrono::days life, Timestamp date) const {
    if (std::ssize(days_) < life.count()) return {};
    // The earliest and not the first, so that what was made under a date in the past is safe too.
    const Day earliest = *std::min_element(days_.end() - life.count(), days_.end());
    return std::min(date, Timestamp(earliest + life) - std::chrono::seconds(1));
}

}  // namespace noughts::core
