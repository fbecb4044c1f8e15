// When a tournament is to start, as it is typed.
#pragma once

#include <string>

#include "client/cli/failure.hpp"
#include "proto/shared/fields.hpp"

namespace noughts::cli {

/// Such as 2027-03-05T18:00+01:00 or "2027-03-05 17:00Z". A time without a zone is refused.
[[nodiscard]] Result<proto::Timestamp, std::string> parseStartTime(const std::string& text);

/// The seconds of such as 90s, 45m, 2h or 3d.
[[nodiscard]] Result<int, std::string> parseStartDelay(const std::string& text);

}  // namespace noughts::cli
