// What may be wrong with a row that would otherwise give a pupil.
#include <algorithm>
#include <ranges>

#include "server/class_list/pupil_name.hpp"
#include "server/class_list/pupils.hpp"
#include "server/class_list/statuses.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

/// Such as "Ada Moss 100234" and "Ada - plum-kettle", but not "ada2014" or "Pupil 12".
bool holdsMoreThanName(std::string_view name) {
    constexpr std::size_t kShortestId = 4;
    constexpr std::size_t kShortestPassword = 8;
    // The core refuses a comma.
    if (name.find(' ') == name.npos || name.find(',') != name.npos) return false;
    if (endsInSmallWord(name) && name.size() - name.rfind(' ') > kShortestPassword) return true;
    const bool isLong = std::ranges::count(name, ' ') > 1;
    return std::ranges::any_of(std::views::split(name, ' '), [&](const auto piece) {
        const std::string_view part(piece.begin(), piece.end());
        return part == "-" || (part.find_first_of("0123456789") != part.npos && (isLong || part.size() >= kShortestId));
    });
}

/// Whether --name-columns joins two columns that each hold whole names.
bool joinsTwoLists(const Sheet& sheet, const Layout& layout) {
    return std::ranges::count_if(layout.joined, [&](std::size_t column) {
               const Role role = sheet.roles[column];
               return (role <= Role::Pupil || role > Role::Mail) && sheet.holdsWholeNames(column);
           }) > 1;
}

/// What every row says tells none from the others.
bool isSameThroughout(const std::vector<NamedRow>& rows, const Sheet& sheet, std::size_t column) {
    const auto cells = sheet.cellsIn(column);
    return std::ranges::all_of(cells, [&](auto cell) { return cell == cells[0]; }) &&
           std::ranges::none_of(rows, [&](const NamedRow& named) { return cellAt(*named.row, column).empty(); });
}

}  // namespace

std::map<int, Unclear> doubtsAbout(const std::vector<NamedRow>& rows, const Sheet& sheet, const Layout& layout) {
    std::map<int, Unclear> doubts;
    for (std::size_t column = 0; column < sheet.roles.size(); ++column) {
        if (sheet.roles[column] != Role::Status || std::ranges::count(layout.joined, column) > 0) continue;
        if (column == layout.password || isSameThroughout(rows, sheet, column)) continue;
        for (const auto& [row, name] : rows) {
            const auto cell = cellAt(*row, column);
            if (standingOf(cell) != Standing::Unclear) continue;
            doubts.try_emplace(row->line,
                               Unclear{phrase("list_status_unclear",
                                              "It is not clear whether \"{status}\" in column {column} marks a pupil.")
                                           .with({{"status", excerpt(cell)}, {"column", sheet.labelOf(column)}})});
        }
    }
    const bool twoLists = joinsTwoLists(sheet, layout);
    for (const auto& [row, name] : rows) {
        if (twoLists) {
            doubts.try_emplace(row->line,
                               Unclear{phrase("list_side_by_side", "These columns may be two lists side by side."),
                                       "If so, import each by itself, with only its column in --name-columns."});
        } else if (holdsMoreThanName(name)) {
            doubts.try_emplace(row->line,
                               Unclear{phrase("list_more_than_name", "The name may hold a password or a number."),
                                       "If so, move that to a column of its own, or every player would see it."});
        } else if (mayPreferNote(*row, layout)) {
            doubts.try_emplace(row->line,
                               Unclear{phrase("list_preferred_name_note", "The preferred name may be a note."),
                                       "If so, empty it, or choose others with --name-columns."});
        }
    }
    return doubts;
}

}  // namespace noughts::lists
