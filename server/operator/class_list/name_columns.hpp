// Choosing the columns of the name by their headers, and checking the choice against their cells.
#pragma once

#include <string>

#include "server/operator/class_list/layout.hpp"

namespace noughts::ops {

/// A layout without a password, or a sentence that says what is unclear. The sheet must have a header.
[[nodiscard]] Result<Layout, std::string> nameColumnsOf(const Sheet& sheet);

}  // namespace noughts::ops
