#include "server/class_list/layout.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/class_list/pupil_name.hpp"
#include "server/class_list/vocabulary.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

constexpr std::string_view kGiveNameColumns =
    "Give --name-columns with the numbers of the columns that make the name, in order, such as --name-columns 2,1.";

bool isHeaderWord(const std::string& word) {
    return isNumber(word) || isTypicalOfHeadings(word);
}

Result<Layout, std::string> layoutWithoutHeader(const Sheet& sheet, const ListHints& hints) {
    const auto filled = sheet.filledColumns();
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
    if (const auto filled = sheet.filledColumns();
        filled.size() == 1 && hints.headerLine &&
        (sheet.roles[filled[0]] >= Role::Other || sheet.roles[filled[0]] == Role::Group)) {
        return Layout{.joined = filled};
    }
    auto layout = nameColumnsOf(sheet);
    if (!layout) return tl::unexpected(fmt::format("{} {}", layout.error().english, kGiveNameColumns));
    if (!hints.headerLine && hasPupilsAbove(sheet, *layout)) {
        return tl::unexpected(fmt::format(
            "This looks like the header, but the rows above it look like pupils. Move it to the top, or give "
            "--header-line {} to leave them out.",
            sheet.header->line));
    }
    return *layout;
}

bool speaksOf(std::string_view text, Sense sense) {
    return std::ranges::any_of(wordsOf(text), [&](const auto& word) { return sensesOf(word).contains(sense); });
}

/// A column about an adult, whose the passwords may be unless their header says that they are the pupils'.
std::optional<std::size_t> otherOwnerOf(std::size_t passwords, const Sheet& sheet) {
    if (speaksOf(cellAt(*sheet.header, passwords), Sense::Pupil)) return std::nullopt;
    for (const std::size_t column : sheet.filledColumns()) {
        if (speaksOfAdult(cellAt(*sheet.header, column))) return column;
    }
    return std::nullopt;
}

Result<Layout, std::string> withPassword(Layout layout, const Sheet& sheet, const ListHints& hints) {
    if (hints.passwordColumn > 0) layout.password = *hints.passwordColumn - 1;
    if (!hints.passwordColumn) {
        const auto column = passwordColumnOf(sheet);
        if (!column) return tl::unexpected(column.error().withAdvice());
        layout.password = *column;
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

Result<std::optional<std::size_t>, Unclear> passwordColumnOf(const Sheet& sheet) {
    std::optional<std::size_t> found;
    for (const std::size_t column : sheet.filledColumns()) {
        if (sheet.roles[column] != Role::Password) continue;
        if (found) {
            return tl::unexpected(
                Unclear{phrase("list_two_password_columns", "Both column {one} and column {other} hold passwords.")
                            .with({{"one", sheet.labelOf(*found)}, {"other", sheet.labelOf(column)}}),
                        "Give --password-column with the number of one, or 0."});
        }
        if (const auto adult = otherOwnerOf(column, sheet)) {
            return tl::unexpected(Unclear{
                phrase("list_passwords_of_others", "The passwords in column {column} may belong with column {other}.")
                    .with({{"column", sheet.labelOf(column)}, {"other", sheet.labelOf(*adult)}}),
                fmt::format("Give --password-column {} if they are the pupils', or 0.", column + 1)});
        }
        found = column;
    }
    return found;
}

bool endsInMiddleName(const Layout& layout, const Sheet& sheet) {
    return std::ranges::any_of(layout.nameColumns(),
                               [&](std::size_t column) { return isHeadedWithMiddleLast(sheet, column); });
}

Result<Layout, LineNote> layoutOf(const Sheet& sheet, const ListHints& hints) {
    auto layout = sheet.header ? layoutUnderHeader(sheet, hints) : layoutWithoutHeader(sheet, hints);
    if (layout && !hints.nameColumns.empty()) {
        layout->joined.clear();
        for (const int number : hints.nameColumns) layout->joined.push_back(number - 1);
    }
    if (layout) layout = withPassword(*layout, sheet, hints);
    if (!layout) return tl::unexpected(LineNote{sheet.firstLine(), layout.error()});
    layout->endsInMiddleName = endsInMiddleName(*layout, sheet);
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

}  // namespace noughts::lists
