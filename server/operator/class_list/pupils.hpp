// Reading the rows of a list whose columns are known.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "server/operator/class_list/layout.hpp"

namespace noughts::ops {

/// Each row of the sheet's body becomes an entry, a fault, or a note that says why it is left out.
void addPupils(ClassList& list, const Sheet& sheet, const Layout& layout, const ListHints& hints);

// non_pupils.cpp: totals, a gradebook's own rows, teachers, those who have left.
struct NamedRow {
    const net::CsvRow* row = nullptr;
    std::string name;
};

/// Why a row is certainly no pupil, as the end of a sentence.
[[nodiscard]] std::optional<std::string> whyNoPupil(const NamedRow& named, const Sheet& sheet);

/// The lines of those rows that are unlike most of the others, and so may be no pupils.
[[nodiscard]] std::set<int> oddLinesAmong(const std::vector<NamedRow>& rows, const Sheet& sheet, const Layout& layout);

// row_doubts.cpp
/// A sentence or two for each line with an unclear status, or with more than a name in its name.
[[nodiscard]] std::map<int, std::string> doubtsAbout(const std::vector<NamedRow>& rows, const Sheet& sheet,
                                                     const Layout& layout);

// passwords.cpp
/// Gives the list's entries their passwords, or adds a note or a fault. `rows` has the row of each entry.
void addPasswords(ClassList& list, const std::vector<const net::CsvRow*>& rows, const Sheet& sheet, std::size_t column,
                  const ListHints& hints);

}  // namespace noughts::ops
