// Splitting a list into its header and its rows.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/basics.hpp"
#include "server/class_list/class_list.hpp"
#include "server/class_list/roles.hpp"
#include "server/net/http/csv.hpp"

namespace noughts::lists {

struct Sheet {
    std::vector<net::CsvRow> above;
    std::optional<net::CsvRow> header;
    std::vector<net::CsvRow> body;
    std::vector<int> skipped;      ///< The lines that the operator has taken out.
    std::vector<Role> roles;       ///< One for each column, with or without a header.
    bool hasSpacedCommas = false;  ///< Whether commas split its rows, each with a space after it as in "Moss, Ada".

    /// Of the header, or else of the body, which must not be empty then.
    [[nodiscard]] int firstLine() const { return header ? header->line : body.front().line; }

    /// Those of the body that are not empty.
    [[nodiscard]] std::vector<std::string_view> cellsIn(std::size_t column) const;

    /// Those with a cell in the body.
    [[nodiscard]] std::vector<std::size_t> filledColumns() const;

    /// Whether at least half of a column's cells pass the test.
    [[nodiscard]] bool mostly(std::size_t column, bool (*test)(std::string_view)) const;

    /// Half of a class may have two given names, but hardly three quarters.
    [[nodiscard]] bool holdsWholeNames(std::size_t column) const;

    /// Such as `2 "Surname"`.
    [[nodiscard]] std::string labelOf(std::size_t column) const;

    /// Such as `column 2 "Surname"`.
    [[nodiscard]] std::string nameOf(std::size_t column) const { return "column " + labelOf(column); }
};

/// Why a list cannot be read.
struct SheetFault {
    /// The wording starts with "Line {line}: ".
    SheetFault(int at, Wording wording, Arguments arguments = {});

    /// For the command, which has its own way to name the line.
    [[nodiscard]] LineNote note() const;

    int line;
    Sentence why;
};

[[nodiscard]] Result<Sheet, SheetFault> sheetOf(std::string_view utf8, const ListHints& hints);

/// Empty past the row's end.
[[nodiscard]] std::string_view cellAt(const net::CsvRow& row, std::size_t column);

/// One past the last cell that is not empty.
[[nodiscard]] std::size_t widthOf(const net::CsvRow& row);

/// How many cells are not empty.
[[nodiscard]] std::size_t filledIn(const net::CsvRow& row);

}  // namespace noughts::lists
