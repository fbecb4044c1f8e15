// The days on which the server ran. Age is counted in these as well as by the date, so that neither a wrong date nor
// a long holiday makes anything expire.
#pragma once

#include <chrono>
#include <utility>
#include <vector>

#include "server/core/runtime/basics.hpp"

namespace noughts::core {

/// Records a day on which the server has run.
struct DayRow {
    Day day;
};

class Calendar {
public:
    /// No life may be longer.
    static constexpr int kDaysKept = 90;

    /// `days` are in the order in which they were last seen.
    explicit Calendar(std::vector<Day> days) : days_(std::move(days)) {}

    /// Makes `day` the latest. False if it was that already.
    bool note(Day day);

    /// The date by which to judge what lasts for `life`. It is `date` if the server runs every day, and else earlier:
    /// a life is over only once the server has also run on that many days since it began.
    [[nodiscard]] Timestamp dateFor(std::chrono::days life, Timestamp date) const;

private:
    std::vector<Day> days_;
};

}  // namespace noughts::core
