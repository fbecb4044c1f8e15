// Making one name of a row's cells.
#pragma once

#include <string>
#include <string_view>

#include "server/class_list/layout.hpp"

namespace noughts::lists {

/// Empty if the row has none.
[[nodiscard]] std::string pupilNameIn(const net::CsvRow& row, const Layout& layout);

/// Empty unless the list has a column for it.
[[nodiscard]] std::string givenNameIn(const net::CsvRow& row, const Layout& layout);

/// Whether the row has only a given name or only a surname, where the list has a column for each.
[[nodiscard]] bool hasHalfAName(const net::CsvRow& row, const Layout& layout);

/// Whether the preferred given name is in small letters, as "see above" is, though the legal one is not.
[[nodiscard]] bool mayPreferNote(const net::CsvRow& row, const Layout& layout);

/// Whether a user name is a better name than the pupil's own: an address, a number or a system's code is not.
[[nodiscard]] bool isUsableLogin(std::string_view cell);

}  // namespace noughts::lists
