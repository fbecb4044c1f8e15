// Telling passwords from what else stands in their column: masks, hashes, notes.
#pragma once

#include <vector>

#include "server/operator/class_list/layout.hpp"

namespace noughts::ops {

/// Gives the list's entries their passwords, or adds a note or a fault. `rows` has the row of each entry.
void addPasswords(ClassList& list, const std::vector<const net::CsvRow*>& rows, const Sheet& sheet, std::size_t column,
                  const ListHints& hints);

}  // namespace noughts::ops
