// Lists as Arabic and Chinese keyboards type them.
#pragma once

#include <string>
#include <string_view>

namespace noughts::lists {

/// With ", " for each Arabic or Chinese comma.
[[nodiscard]] std::string withAsciiCommas(std::string_view line);

/// Without the unseen marks of direction that come with copied text, and with a line's number as in "12. Ada".
[[nodiscard]] std::string withPlainMarks(std::string_view list);

}  // namespace noughts::lists
