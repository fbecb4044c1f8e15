#include "server/operator/class_list/class_list.hpp"

#include <algorithm>
#include <list>

#include "server/operator/class_list/layout.hpp"
#include "server/operator/class_list/pupils.hpp"
#include "server/operator/class_list/sheet.hpp"
#include "server/operator/class_list/words.hpp"

namespace noughts::ops {

namespace {

/// A row for each column that holds anything, with its number, its header and its first cells.
std::vector<Row> sampleOf(const Sheet& sheet) {
    constexpr std::size_t kRowsShown = 3;
    std::vector<Row> table{{"Column"}};
    if (sheet.header) table[0].emplace_back("Header");
    const std::size_t rows = std::min(kRowsShown, sheet.body.size());
    for (std::size_t row = 0; row < rows; ++row) table[0].push_back("Line " + std::to_string(sheet.body[row].line));
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        if (sheet.cellsIn(column).empty()) continue;
        Row& shown = table.emplace_back(Row{std::to_string(column + 1)});
        if (sheet.header) shown.push_back(excerpt(cellAt(*sheet.header, column)));
        for (std::size_t row = 0; row < rows; ++row) {
            shown.push_back(sheet.roles[column] == Role::Password ? "..." : excerpt(cellAt(sheet.body[row], column)));
        }
    }
    return table;
}

}  // namespace

ClassList readClassList(std::string_view utf8, const ListHints& hints) {
    const auto sheet = sheetOf(utf8, hints);
    if (!sheet) return {.faults = {sheet.error()}};
    ClassList list;
    for (const auto& row : sheet->above) list.notes.push_back({row.line, "Left out: it stands above the header."});
    for (const int line : sheet->skipped) list.notes.push_back({line, "Left out, as --skip-lines says."});
    if (sheet->body.empty()) return list;
    const auto layout = layoutOf(*sheet, hints);
    if (!layout) return {.faults = {layout.error()}, .columns = sampleOf(*sheet)};
    list.notes.push_back({sheet->firstLine(), describe(*layout, *sheet)});
    addPupils(list, *sheet, *layout, hints);
    sortByLine(list.notes);
    return list;
}

void sortByLine(std::vector<LineNote>& notes) {
    // GCC 12's std::stable_sort uses a function that Clang refuses as deprecated.
    std::list<LineNote> sorted(notes.begin(), notes.end());
    sorted.sort([](const LineNote& one, const LineNote& another) { return one.line < another.line; });
    notes.assign(sorted.begin(), sorted.end());
}

}  // namespace noughts::ops
