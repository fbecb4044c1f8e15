// A time of the week in a time zone, as dates.
#pragma once

#include <string>

#include "server/core/tournaments/records.hpp"

namespace noughts::core {

/// Whether this is a name of the IANA database.
[[nodiscard]] bool isTimeZone(const std::string& name);

/// The first such time after `date`. One that the clocks skip comes as much later, and one that they repeat comes once.
[[nodiscard]] Timestamp firstAfter(const WeekTime& time, Timestamp date);

}  // namespace noughts::core
