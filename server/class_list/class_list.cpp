#include "server/class_list/class_list.hpp"

#include <algorithm>
#include <list>

#include <fmt/core.h>

#include "server/class_list/doubts.hpp"
#include "server/class_list/layout.hpp"
#include "server/class_list/pupils.hpp"
#include "server/class_list/sheet.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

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

/// Gives the list's entries their passwords, or adds a note or a fault. There is one password for each entry.
void addPasswords(ClassList& list, const std::vector<JudgedPassword>& passwords, const ListHints& hints) {
    std::map<std::string_view, std::vector<int>> standIns;
    Doubts doubts;
    for (std::size_t index = 0; index < passwords.size(); ++index) {
        ClassList::Entry& entry = list.entries[index];
        const auto& [cell, standIn, doubt] = passwords[index];
        if (cell.empty() || hints.newPasswords.contains(entry.line)) continue;
        if (!standIn.empty()) {
            standIns[standIn].push_back(entry.line);
        } else if (doubt && !hints.keptPasswords.contains(entry.line)) {
            doubts.add(entry.line, doubt->english);
        } else {
            entry.password = std::string(cell);
        }
    }
    doubts.report(list,
                  "Give --new-passwords {0} to generate theirs, or --keep-passwords {0} to take them as they are.");
    for (const auto& [standIn, lines] : standIns) {
        list.notes.push_back(
            {lines.front(), fmt::format("{} is none, so {} player{} from here on will get a generated one.", standIn,
                                        lines.size(), lines.size() == 1 ? "" : "s")});
    }
}

/// Each row of the sheet's body becomes an entry, a fault, or a note that says why it is left out.
void addPupils(ClassList& list, const Sheet& sheet, const Layout& layout, const ListHints& hints) {
    Doubts doubts;
    std::vector<const net::CsvRow*> pupils;
    for (const auto& [row, name, verdict, why] : judgeRows(sheet, layout, hints.keptLines)) {
        const std::string explanation = why ? why->withAdvice() : "";
        switch (verdict) {
            case Verdict::Pupil:
                list.entries.push_back({row->line, name, std::nullopt});
                pupils.push_back(row);
                break;
            case Verdict::Doubtful:
                doubts.add(row->line, explanation);
                break;
            case Verdict::LeftOut:
                list.notes.push_back({row->line, "Left out: " + explanation});
                break;
            case Verdict::Odd:
            case Verdict::Faulty:
                list.faults.push_back({row->line, explanation});
                break;
        }
    }
    doubts.report(list, "Give --skip-lines {0} to leave them out, or --keep-lines {0} to import them.");
    if (layout.password) addPasswords(list, judgePasswords(pupils, sheet, *layout.password), hints);
}

}  // namespace

ClassList readClassList(std::string_view utf8, const ListHints& hints) {
    const auto sheet = sheetOf(utf8, hints);
    if (!sheet) return {.faults = {sheet.error().note()}};
    ClassList list;
    for (const auto& row : sheet->above)
        list.notes.push_back({row.line, "Left out: This row stands above the header."});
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

}  // namespace noughts::lists
