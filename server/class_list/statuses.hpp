// What a cell of a role or a status says of its row.
#pragma once

#include <cstdint>
#include <string_view>

namespace noughts::lists {

enum class Standing : std::uint8_t { Pupil, NoPupil, Unclear };

/// An empty cell is a pupil's.
[[nodiscard]] Standing standingOf(std::string_view cell);

/// Whether it is a role or a status under any header, as "Student" and "Withdrawn" are, and "Yes" and "Mother" are not.
[[nodiscard]] bool isPlainlyStatus(std::string_view cell);

}  // namespace noughts::lists
