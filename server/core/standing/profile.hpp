#pragma once

#include "server/core/standing/records.hpp"

namespace noughts::core {

/// This is pure, so the thread that answers queries may call it.
[[nodiscard]] proto::Profile profileOf(const AccountRow& account, const Standing& standing, proto::DailyRecord daily);

}  // namespace noughts::core
