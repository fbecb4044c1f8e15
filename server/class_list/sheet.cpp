#include "server/class_list/sheet.hpp"

#include <algorithm>
#include <functional>
#include <tuple>

#include <fmt/core.h>

#include "server/class_list/statuses.hpp"
#include "server/class_list/typing.hpp"
#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

constexpr std::size_t kRowsSearchedForHeader = 30;
constexpr std::size_t kMostRows = 10'000;
constexpr std::size_t kMostColumns = 1000;

using CsvRows = std::vector<net::CsvRow>;

/// The columns that plainly hold names, and all that are understood. Both are 0 for a row that is no header.
using HeaderScore = std::pair<int, int>;

HeaderScore scoreAsHeader(const CsvRows& rows, std::size_t index) {
    const net::CsvRow& row = rows[index];
    if (std::ranges::any_of(row.cells, isMailAddress)) return {};
    HeaderScore score;
    bool saysPupil = false;
    int doubtful = 0;
    for (std::size_t column = 0; column < std::min(row.cells.size(), kMostColumns); ++column) {
        const std::string& cell = row.cells[column];
        const Role role = cell.empty() ? Role::Unknown : roleOf(cell);
        const auto isIn = [&](std::size_t other) { return other < rows.size() && cellAt(rows[other], column) == cell; };
        // "Student" in row after row is what they are.
        if (role >= Role::Unclear || (role == Role::Pupil && (isIn(index - 1) || isIn(index + 1)))) continue;
        ++score.second;
        if (!givesName(role)) continue;
        if (role == Role::Pupil) {
            saysPupil = true;
        } else {
            const Words words = wordsOf(cell);
            ++(words.size() == 1 && isAlsoAName(words[0]) ? doubtful : score.first);
        }
    }
    // "Christian" alone is a pupil, and "First,Last" is a header.
    if (score.first + doubtful > 1) score.first += doubtful;
    return score.first > 0 || saysPupil ? score : HeaderScore{};
}

/// The text as one separator splits it.
struct Split {
    CsvRows rows;
    std::optional<std::size_t> header;
    HeaderScore score;
    bool isAtCommas;

    Split(std::string_view text, char separator, const ListHints& hints)
        : rows(net::parseCsv(text, separator)), isAtCommas(separator == ',') {
        if (hints.headerLine) {
            const auto named = std::ranges::find(rows, *hints.headerLine, &net::CsvRow::line);
            if (named == rows.end()) return;
            header = named - rows.begin();
            score = scoreAsHeader(rows, *header);
            return;
        }
        for (std::size_t index = 0; index < std::min(rows.size(), kRowsSearchedForHeader); ++index) {
            if (hints.skippedLines.contains(rows[index].line)) continue;
            if (const HeaderScore other = scoreAsHeader(rows, index); other > score) {
                header = index;
                score = other;
            }
        }
    }

    /// Higher for the separator that the file has. Under a known header of one cell, none splits a row.
    [[nodiscard]] std::tuple<HeaderScore, std::size_t, std::ptrdiff_t> fit() const {
        const std::size_t width = header ? rows[*header].cells.size() : 0;
        if (score.second > 0) return {score, width, 0};
        return {score, width, std::ranges::count_if(rows, [](const auto& row) { return row.cells.size() > 1; })};
    }
};

/// Whether a comma has no space after it, as it would in "Moss, Ada".
bool hasTightComma(std::string_view text) {
    return std::ranges::adjacent_find(text, [](char left, char right) { return left == ',' && right != ' '; }) !=
           text.end();
}

/// Empty if the file names a separator that is not one byte.
std::optional<Split> bestSplit(std::string_view text, const ListHints& hints) {
    const std::string_view first = text.substr(0, text.find_first_of("\r\n"));
    const std::string_view hint = first.substr(first.starts_with('"') ? 1 : 0);
    if ((hint.starts_with("sep=") || hint.starts_with("SEP=")) && hint.size() > 4) {
        if (static_cast<unsigned char>(hint[4]) >= 0x80) return std::nullopt;
        return Split(text.substr(first.size()), hint[4], hints);
    }
    Split best(text, '\t', hints);
    for (const char separator : {';', ',', '|'}) {
        Split other(text, separator, hints);
        const bool oneColumn = other.header && other.rows[*other.header].cells.size() == 1;
        const bool winsTie = oneColumn && separator == ',' && hasTightComma(text);
        if (other.fit() > best.fit() || (winsTie && other.fit() == best.fit())) best = std::move(other);
    }
    return best;
}

/// A row above the header may divide the columns between the pupil and others: "Student,,Parent,".
void applyBands(Sheet& sheet) {
    const auto& bands = sheet.above.back().cells;
    if (std::ranges::count(bands, Role::Pupil, roleOf) == 0) return;
    bool adult = false;
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        if (const auto band = cellAt(sheet.above.back(), column); !band.empty()) adult = speaksOfAdult(band);
        if (adult) sheet.roles[column] = Role::Other;
    }
}

/// A column that says "Student" or "Withdrawn" of someone holds roles or statuses, whatever its header.
void findStatuses(Sheet& sheet, const ListHints& hints) {
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        Role& role = sheet.roles[column];
        const auto header = cellAt(*sheet.header, column);
        if (role != Role::Unknown && role != Role::Other && role != Role::Group) continue;
        if (speaksOfAdult(header) || std::ranges::count(hints.nameColumns, static_cast<int>(column) + 1) > 0) continue;
        const auto tells = [&](const net::CsvRow& row) {
            const auto cell = cellAt(row, column);
            return !cell.empty() && cell != header && isPlainlyStatus(cell) && filledIn(row) > 1;
        };
        if (std::ranges::any_of(sheet.body, tells)) role = Role::Status;
    }
}

/// Takes off the numbers of a typed list such as "1 Ada Moss" or "1.Ada Moss", if they count every row.
void dropRunningNumbers(CsvRows& rows) {
    std::vector<std::string> names;
    for (const net::CsvRow& row : rows) {
        const std::string& cell = row.cells.front();
        const std::string number = std::to_string(names.size() + 1);
        const auto start = cell.find_first_not_of(".):- \t", number.size());
        if (!cell.starts_with(number) || start == number.size() || start == std::string::npos) return;
        names.push_back(cell.substr(start));
    }
    for (std::size_t index = 0; index < rows.size(); ++index) rows[index].cells.front() = std::move(names[index]);
}

std::optional<SheetFault> faultOf(const Split& split, const ListHints& hints) {
    const CsvRows& rows = split.rows;
    if (rows.back().unclosed) {
        return SheetFault(rows.back().line,
                          phrase("list_open_quote", "Line {line}: A quote (\") opens here and never closes."));
    }
    if (rows.size() > kMostRows) {
        return SheetFault(
            rows[kMostRows].line,
            phrase("list_far_too_many_rows",
                   "Line {line}: The list has over {count, plural, one {# row} other {# rows}}. Split it."),
            {{"count", kMostRows}});
    }
    const auto wide = std::ranges::find_if(rows, [](const auto& row) { return widthOf(row) > kMostColumns; });
    if (wide != rows.end()) {
        return SheetFault(
            wide->line,
            phrase("list_row_too_wide",
                   "Line {line}: This row has over {count, plural, one {# column} other {# columns}}. Delete some."),
            {{"count", kMostColumns}});
    }
    if (hints.headerLine > 0 && !split.header) {
        return SheetFault(*hints.headerLine, phrase("list_no_such_header",
                                                    "Line {line}: No row starts here, so it cannot be the header."));
    }
    return std::nullopt;
}

Arguments withLine(Arguments arguments, int line) {
    arguments.emplace_back("line", std::to_string(line));
    return arguments;
}

}  // namespace

SheetFault::SheetFault(int at, Wording wording, Arguments arguments)
    : line(at), why(wording, withLine(std::move(arguments), at)) {}

LineNote SheetFault::note() const {
    return {line, why.english.substr(why.english.find(": ") + 2)};
}

std::vector<std::string_view> Sheet::cellsIn(std::size_t column) const {
    std::vector<std::string_view> cells;
    for (const net::CsvRow& row : body) {
        if (const auto cell = cellAt(row, column); !cell.empty()) cells.push_back(cell);
    }
    return cells;
}

std::vector<std::size_t> Sheet::filledColumns() const {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (!cellsIn(column).empty()) columns.push_back(column);
    }
    return columns;
}

bool Sheet::mostly(std::size_t column, bool (*test)(std::string_view)) const {
    const auto cells = cellsIn(column);
    return !cells.empty() && 2 * std::ranges::count_if(cells, test) >= std::ssize(cells);
}

bool Sheet::holdsWholeNames(std::size_t column) const {
    const auto cells = cellsIn(column);
    return !cells.empty() && 4 * std::ranges::count_if(cells, hasSeveralWords) >= 3 * std::ssize(cells);
}

std::string Sheet::labelOf(std::size_t column) const {
    if (!header || cellAt(*header, column).empty()) return std::to_string(column + 1);
    return fmt::format("{} \"{}\"", column + 1, excerpt(cellAt(*header, column)));
}

Result<Sheet, SheetFault> sheetOf(std::string_view utf8, const ListHints& hints) {
    auto split = bestSplit(withPlainMarks(utf8), hints);
    if (!split) {
        return tl::unexpected(SheetFault(
            1, phrase("list_separator",
                      "Line {line}: This separator cannot be read. Save the list with commas or semicolons.")));
    }
    Sheet sheet;
    if (split->rows.empty()) return sheet;
    if (auto fault = faultOf(*split, hints)) return tl::unexpected(std::move(*fault));
    for (std::size_t index = 0; index < split->rows.size(); ++index) {
        net::CsvRow& row = split->rows[index];
        if (index == split->header) {
            sheet.header = std::move(row);
        } else if (hints.skippedLines.contains(row.line)) {
            sheet.skipped.push_back(row.line);
        } else {
            (index < split->header ? sheet.above : sheet.body).push_back(std::move(row));
        }
    }
    for (const net::CsvRow& row : sheet.body) {
        sheet.roles.resize(std::max(sheet.roles.size(), widthOf(row)), Role::Unknown);
    }
    sheet.hasSpacedCommas = split->isAtCommas && !hasTightComma(utf8);
    const bool hasHeaderCells = sheet.header && widthOf(*sheet.header) > 1;
    if (!hasHeaderCells && (sheet.roles.size() == 1 || sheet.hasSpacedCommas)) dropRunningNumbers(sheet.body);
    if (!sheet.header) return sheet;
    sheet.roles.resize(std::max(sheet.roles.size(), widthOf(*sheet.header)), Role::Unknown);
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        sheet.roles[column] = roleOf(cellAt(*sheet.header, column));
    }
    findStatuses(sheet, hints);
    if (!sheet.above.empty()) applyBands(sheet);
    return sheet;
}

std::string_view cellAt(const net::CsvRow& row, std::size_t column) {
    return column < row.cells.size() ? std::string_view(row.cells[column]) : std::string_view();
}

std::size_t widthOf(const net::CsvRow& row) {
    return row.cells.rend() - std::find_if_not(row.cells.rbegin(), row.cells.rend(), std::mem_fn(&std::string::empty));
}

std::size_t filledIn(const net::CsvRow& row) {
    return row.cells.size() - std::ranges::count(row.cells, std::string());
}

}  // namespace noughts::lists
