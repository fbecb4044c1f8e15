// A tournament's standings for a spreadsheet.
#pragma once

#include <string>

#include "proto/tournaments/tournament.hpp"

namespace noughts::net {

/// CSV with a header, and the byte-order mark by which Excel knows UTF-8.
[[nodiscard]] std::string standingsAsCsv(const proto::Tournament& tournament);

}  // namespace noughts::net
