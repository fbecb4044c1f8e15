// Text for the operator to read.
#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::ops {

/// With U+FFFD for all that could steer a terminal: controls, line breaks, changes of direction and broken UTF-8.
[[nodiscard]] std::string printable(std::string_view text);

using Row = std::vector<std::string>;

/// Printable lines, with the columns aligned.
[[nodiscard]] std::string tableOf(const std::vector<Row>& rows);

/// "2026-03-01 09:30:00", in UTC. Spreadsheets read that as a time.
[[nodiscard]] std::string timeText(std::chrono::sys_seconds moment);

/// "1 game", "2 games".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view noun);

}  // namespace noughts::ops
