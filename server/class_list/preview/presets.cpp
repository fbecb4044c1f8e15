// What the reader makes of the columns by itself.
#include <algorithm>
#include <set>

#include "server/class_list/preview/columns.hpp"
#include "server/class_list/words.hpp"

namespace noughts::lists {

namespace {

using proto::ColumnUse;
using proto::ListPurpose;

std::vector<std::size_t> filledColumnsWhere(const Sheet& sheet, auto test) {
    auto columns = sheet.filledColumns();
    std::erase_if(columns, [&](std::size_t column) { return !test(column); });
    return columns;
}

/// A real name is no user name and no address, so for pupils those columns are hidden from the choice.
Sheet withoutLogins(Sheet sheet) {
    std::ranges::replace(sheet.roles, Role::Login, Role::Other);
    std::ranges::replace(sheet.roles, Role::Mail, Role::Other);
    return sheet;
}

void presetByHeadings(Presets& presets, const Sheet& sheet) {
    const auto layout = nameColumnsOf(sheet);
    if (layout) {
        presets.names = layout->names;
        const auto isSurname = [](const auto& name) { return useOf(name.first) == ColumnUse::Surname; };
        if (std::ranges::all_of(presets.names, isSurname))
            presets.doubt = phrase("list_only_surnames", "The list seems to have only surnames.");
        return;
    }
    presets.doubt = layout.error();
    for (const std::size_t column : sheet.filledColumns()) {
        const Role role = sheet.roles[column];
        if (role < Role::SecondName) presets.names.try_emplace(role, column);
    }
}

/// Whether the rows are typed as "Ruiz, Zoë", unlike "Zoë Ruiz, Cy Young", "Zoë, plum-kettle" and "Zoë, Robins".
bool areSurnameAndGivenName(const Sheet& sheet) {
    if (!sheet.hasSpacedCommas || sheet.roles.size() != 2 || sheet.holdsWholeNames(1)) return false;
    const auto given = sheet.cellsIn(1);
    const bool differ = 2 * std::set(given.begin(), given.end()).size() > given.size();
    return differ && sheet.mostly(0, isInSmallLetters) == sheet.mostly(1, isInSmallLetters);
}

/// Without a header that is understood, names are known only where nothing else could be one.
void presetByCells(Presets& presets, const Sheet& sheet, ListPurpose purpose) {
    const auto filled = sheet.filledColumns();
    const auto named = filledColumnsWhere(sheet, [&](std::size_t column) {
        return sheet.roles[column] >= Role::Unclear && sheet.mostly(column, looksLikeName);
    });
    const auto lettered =
        filledColumnsWhere(sheet, [&](std::size_t column) { return sheet.mostly(column, hasLetters); });
    if (filled.size() == 1) {
        presets.names = {{Role::FullName, filled[0]}};
    } else if (named.size() == 2 && areSurnameAndGivenName(sheet)) {
        presets.names = {{Role::Surname, 0}, {Role::Given, 1}};
    } else if (named.size() == 1) {
        presets.names = {{Role::FullName, named[0]}};
        if (purpose == ListPurpose::Players && lettered.size() > 1) {
            presets.doubt = phrase("list_passwords_unheaded", "No heading says whether a column holds passwords.");
        }
    } else {
        presets.doubt = phrase("list_names_unheaded", "No heading says which column holds the names.");
    }
    const auto startsWithWord = [&](std::size_t column) {
        return looksLikeName(cellAt(sheet.body[0], column)) && !sheet.mostly(column, looksLikeName);
    };
    presets.mayStartWithHeading =
        !sheet.header && (presets.names.empty() || startsWithTitle(sheet, presets.names.rbegin()->second) ||
                          (filled.size() > 1 && std::ranges::any_of(filled, startsWithWord)));
}

/// In a class's own page, a column that names one class throughout is taken to mean that class.
void presetClass(Presets& presets, const Sheet& sheet, ListPurpose purpose) {
    const auto columns = filledColumnsWhere(sheet, [&](std::size_t column) {
        return sheet.roles[column] == Role::Group && !presets.uses.contains(column) &&
               namesClass(cellAt(*sheet.header, column));
    });
    if (columns.size() != 1) return;
    const auto cells = sheet.cellsIn(columns[0]);
    if (purpose == ListPurpose::Classes || std::set(cells.begin(), cells.end()).size() > 1) {
        presets.uses[columns[0]] = ColumnUse::Class;
    }
}

/// A school's user name often shows the surname, so a pupil gets it only if the teacher chooses so.
void presetPlayerName(Presets& presets, const Sheet& sheet) {
    for (const std::size_t column : sheet.filledColumns()) {
        if (wordsOf(cellAt(*sheet.header, column)) == Words{"player", "name"}) {
            presets.uses.try_emplace(column, ColumnUse::PlayerName);
        }
    }
}

void presetPassword(Presets& presets, const Sheet& sheet) {
    const auto column = passwordColumnOf(sheet);
    if (column && *column) presets.uses.try_emplace(**column, ColumnUse::Password);
    if (!column && !presets.doubt) presets.doubt = column.error().reason;
}

}  // namespace

ColumnUse useOf(Role role) {
    using enum Role;
    if (role == Login || role == Mail) return ColumnUse::PlayerName;
    if (role <= Pupil) return ColumnUse::FullName;
    if (role == Given || role == PreferredGiven || role == Middle) return ColumnUse::GivenName;
    return givesName(role) ? ColumnUse::Surname : ColumnUse::Ignore;
}

Presets presetsOf(const Sheet& sheet, ListPurpose purpose) {
    const bool arePlayers = purpose == ListPurpose::Players;
    Presets presets;
    if (filledColumnsWhere(sheet, [&](std::size_t column) { return givesName(sheet.roles[column]); }).empty()) {
        presetByCells(presets, sheet, purpose);
    } else {
        presetByHeadings(presets, arePlayers ? sheet : withoutLogins(sheet));
    }
    for (const auto& [role, column] : presets.names) presets.uses[column] = useOf(role);
    if (!sheet.header) return presets;
    if (arePlayers) {
        presetPassword(presets, sheet);
    } else {
        presetClass(presets, sheet, purpose);
        presetPlayerName(presets, sheet);
    }
    return presets;
}

}  // namespace noughts::lists
