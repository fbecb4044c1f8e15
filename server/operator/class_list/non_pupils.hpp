// Telling the rows that are no pupils: totals, a gradebook's own rows, teachers, those who have left.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/operator/class_list/layout.hpp"

namespace noughts::ops {

struct NamedRow {
    const net::CsvRow* row = nullptr;
    std::string name;
};

/// Why a row is certainly no pupil, as the end of a sentence.
[[nodiscard]] std::optional<std::string> whyNoPupil(const NamedRow& named, const Sheet& sheet);

/// The lines of those rows that are unlike most of the others, and so may be no pupils.
[[nodiscard]] std::set<int> oddLinesAmong(const std::vector<NamedRow>& rows, const Sheet& sheet, const Layout& layout);

}  // namespace noughts::ops
