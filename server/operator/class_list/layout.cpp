#include "server/operator/class_list/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/operator/class_list/pupil_name.hpp"
#include "server/operator/class_list/vocabulary.hpp"
#include "server/operator/class_list/words.hpp"

namespace noughts::ops {

namespace {

constexpr std::string_view kGiveNameColumns =
    "Give --name-columns with the numbers of the columns that make the name, in order, such as --name-columns 2,1.";

std::vector<std::size_t> filledColumnsOf(const Sheet& sheet) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        if (!sheet.cellsIn(column).empty()) columns.push_back(column);
    }
    return columns;
}

bool isHeaderWord(const std::string& word) {
    return isNumber(word) || isTypicalOfHeadings(word);
}

/// Whether the first of a single column of names is unlike the rest, as a title or an unknown header would be.
bool startsWithTitle(const Sheet& sheet, std::size_t column) {
    const auto cells = sheet.cellsIn(column);
    const auto& rows = sheet.body;
    if (const Role role = roleOf(cells[0]); role <= Role::Password || role == Role::Unclear) return true;
    if (cells.size() == 1) return false;
    const Words second = wordsOf(cells[1]);
    const auto isTelling = [&](const std::string& word) {
        return isHeaderWord(word) && std::ranges::none_of(second, [&](const std::string& other) {
                   return other == word || (isNumber(other) && isNumber(word));
               });
    };
    if (std::ranges::any_of(wordsOf(cells[0]), isTelling)) return true;
    if (cells.size() == 2) return false;
    if (rows[1].line > rows[0].line + 1 && rows[2].line == rows[1].line + 1) return true;
    const auto isUnlikeFirst = [&](auto cell) { return hasSeveralWords(cell) != hasSeveralWords(cells[0]); };
    return std::all_of(cells.begin() + 1, cells.end(), isUnlikeFirst);
}

Result<Layout, std::string> layoutWithoutHeader(const Sheet& sheet, const ListHints& hints) {
    const auto filled = filledColumnsOf(sheet);
    const std::string_view sayHeader =
        "Give --no-header if it is a pupil, or --header-line with the line above the first pupil.";
    if (filled.size() > 1 && hints.nameColumns.empty()) {
        return tl::unexpected(fmt::format(
            "No header says which column holds the names. {} Give --password-column too if one holds passwords.{}",
            kGiveNameColumns, hints.headerLine ? "" : " This row may be a header. " + std::string(sayHeader)));
    }
    if (!hints.headerLine && (filled.size() > 1 || startsWithTitle(sheet, filled[0]))) {
        return tl::unexpected(fmt::format("This may be a title or a header. {}", sayHeader));
    }
    return Layout{.joined = filled};
}

/// Whether pupils stand above the header, as when a sheet was sorted with its header among the rows.
bool hasPupilsAbove(const Sheet& sheet, const Layout& layout) {
    return std::ranges::count_if(sheet.above, [&](const net::CsvRow& row) {
               const std::string name = pupilNameIn(row, layout);
               return filledIn(row) >= std::min<std::size_t>(filledIn(*sheet.header), 2) && looksLikeName(name) &&
                      !cellAt(row, 0).ends_with(':') && std::ranges::none_of(wordsOf(name), isHeaderWord);
           }) > 1;
}

Result<Layout, std::string> layoutUnderHeader(const Sheet& sheet, const ListHints& hints) {
    if (!hints.nameColumns.empty()) return Layout{};
    if (const auto filled = filledColumnsOf(sheet);
        filled.size() == 1 && hints.headerLine &&
        (sheet.roles[filled[0]] >= Role::Other || sheet.roles[filled[0]] == Role::Group)) {
        return Layout{.joined = filled};
    }
    auto layout = nameColumnsOf(sheet);
    if (!layout) return tl::unexpected(fmt::format("{} {}", layout.error(), kGiveNameColumns));
    if (!hints.headerLine && hasPupilsAbove(sheet, *layout)) {
        return tl::unexpected(fmt::format(
            "This looks like the header, but the rows above it look like pupils. Move it to the top, or give "
            "--header-line {} to leave them out.",
            sheet.header->line));
    }
    return layout;
}

bool speaksOf(std::string_view text, Sense sense) {
    return std::ranges::any_of(wordsOf(text), [&](const auto& word) { return sensesOf(word).contains(sense); });
}

/// A column about an adult, whose the passwords may be unless their header says that they are the pupils'.
std::optional<std::size_t> otherOwnerOf(std::size_t passwords, const Sheet& sheet) {
    if (speaksOf(cellAt(*sheet.header, passwords), Sense::Pupil)) return std::nullopt;
    for (const std::size_t column : filledColumnsOf(sheet)) {
        if (speaksOfAdult(cellAt(*sheet.header, column))) return column;
    }
    return std::nullopt;
}

Result<Layout, std::string> withPassword(Layout layout, const Sheet& sheet, const ListHints& hints) {
    if (hints.passwordColumn > 0) layout.password = *hints.passwordColumn - 1;
    for (std::size_t column = 0; column < sheet.roles.size() && !hints.passwordColumn; ++column) {
        if (sheet.roles[column] != Role::Password || sheet.cellsIn(column).empty()) continue;
        if (layout.password) {
            return tl::unexpected(
                fmt::format("Both {} and {} hold passwords. Give --password-column with the number of one, or 0.",
                            sheet.nameOf(*layout.password), sheet.nameOf(column)));
        }
        if (const auto adult = otherOwnerOf(column, sheet)) {
            return tl::unexpected(fmt::format(
                "The passwords in {} may belong with {}. Give --password-column {} if they are the pupils', or 0.",
                sheet.nameOf(column), sheet.nameOf(*adult), column + 1));
        }
        layout.password = column;
    }
    for (const std::size_t column : layout.nameColumns()) {
        if (column >= sheet.roles.size()) {
            return tl::unexpected(fmt::format("There is no column {} for --name-columns.", column + 1));
        }
        if (column == layout.password) {
            return tl::unexpected(fmt::format(
                "Names and passwords cannot both come from {}. Give other --name-columns or --password-column.",
                sheet.nameOf(column)));
        }
    }
    if (layout.password >= sheet.roles.size()) {
        return tl::unexpected(fmt::format("There is no column {} for --password-column.", *layout.password + 1));
    }
    return layout;
}

bool isHeadedWithMiddleLast(const Sheet& sheet, std::size_t column) {
    const std::string_view header = sheet.header ? cellAt(*sheet.header, column) : "";
    if (std::ranges::count(header, ',') != 2) return false;
    const std::string_view first = header.substr(0, header.find(','));
    return (speaksOf(first, Sense::Last) || speaksOf(first, Sense::Surname)) &&
           speaksOf(header.substr(header.rfind(',')), Sense::Middle);
}

}  // namespace

std::vector<std::size_t> Layout::nameColumns() const {
    std::vector<std::size_t> columns = joined;
    for (const auto& [role, column] : names) columns.push_back(column);
    return columns;
}

Result<Layout, LineNote> layoutOf(const Sheet& sheet, const ListHints& hints) {
    auto layout = sheet.header ? layoutUnderHeader(sheet, hints) : layoutWithoutHeader(sheet, hints);
    if (layout && !hints.nameColumns.empty()) {
        layout->joined.clear();
        for (const int number : hints.nameColumns) layout->joined.push_back(number - 1);
    }
    if (layout) layout = withPassword(*layout, sheet, hints);
    if (!layout) return tl::unexpected(LineNote{sheet.firstLine(), layout.error()});
    layout->endsInMiddleName = std::ranges::any_of(
        layout->nameColumns(), [&](std::size_t column) { return isHeadedWithMiddleLast(sheet, column); });
    return *layout;
}

std::string describe(const Layout& layout, const Sheet& sheet) {
    std::vector<std::string> columns;
    for (const std::size_t column : layout.nameColumns()) columns.push_back(sheet.nameOf(column));
    return fmt::format("{}Names come from {}{}. {}", sheet.header ? "" : "No header: this is the first pupil. ",
                       fmt::join(columns, ", "), sheet.roles.size() > 1 ? "; --name-columns chooses others" : "",
                       layout.password ? fmt::format("Passwords come from {}.", sheet.nameOf(*layout.password))
                                       : "No column gives passwords.");
}

}  // namespace noughts::ops
