// Text for the operator to read.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/accounts/names/text.hpp"
#include "server/net/http/csv.hpp"

namespace noughts::ops {

using core::printable;
using net::timeText;

using Row = std::vector<std::string>;

/// Printable lines, with the columns aligned.
[[nodiscard]] std::string tableOf(const std::vector<Row>& rows);

/// "1 game", "2 games".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace noughts::ops
