#include "server/class_list/preview/columns.hpp"

#include <algorithm>
#include <utility>

namespace noughts::lists {

namespace {

using Use = proto::ColumnUse;

/// The roles that a column of this use may take, the likeliest first. `headed` is the one that its header gives it.
std::vector<Role> rolesFor(Use use, Role headed) {
    using enum Role;
    std::vector<Role> roles;
    const bool isVague = headed == Name || headed == Pupil || headed == SecondName || headed == Mail;
    if (useOf(headed) == use && !isVague) roles.push_back(headed);
    if (use == Use::FullName) roles.push_back(FullName);
    if (use == Use::PlayerName) roles.push_back(Login);
    if (use == Use::GivenName) roles.insert(roles.end(), {Given, Middle});
    if (use == Use::Surname) roles.insert(roles.end(), {Surname, SecondSurname});
    return roles;
}

Sentence tooManyOf(Use use) {
    switch (use) {
        case Use::FullName:
            return phrase("list_choose_one_full_name",
                          "Choose one column for the full name. If two lists stand side by side, add one at a time.");
        case Use::GivenName:
            return phrase("list_choose_two_given_names", "Choose at most two columns for the given name.");
        case Use::Surname:
            return phrase("list_choose_two_surnames", "Choose at most two columns for the surname.");
        case Use::Class:
            return phrase("list_choose_one_class", "Choose one column for the class.");
        case Use::PlayerName:
            return phrase("list_choose_one_player_name", "Choose one column for the player name.");
        case Use::Password:
        case Use::Ignore:
            break;
    }
    return phrase("list_choose_one_password", "Choose one column for the password.");
}

/// Where a column that is no part of the name is noted. Null for any other.
std::optional<std::size_t>* placeFor(Use use, Columns& columns, bool arePlayers) {
    if (use == Use::Class) return &columns.className;
    if (use == Use::Password) return &columns.layout.password;
    return use == Use::PlayerName && !arePlayers ? &columns.playerName : nullptr;
}

Role roleBesideName(Use use) {
    if (use == Use::Class) return Role::Group;
    return use == Use::Password ? Role::Password : Role::Login;
}

}  // namespace

Result<Columns, Sentence> applyUses(Sheet& sheet, const Uses& uses, const Presets& presets,
                                    proto::ListPurpose purpose) {
    const bool arePlayers = purpose == proto::ListPurpose::Players;
    Columns columns;
    auto& names = columns.layout.names;
    Uses others = uses;
    for (const auto& [role, column] : presets.names) {
        const bool isSettled = role != Role::Name && role != Role::Pupil;
        if (isSettled && uses.contains(column) && uses.at(column) == useOf(role)) {
            names[role] = column;
            others.erase(column);
        }
    }
    for (const auto& [column, use] : others) {
        if (auto* place = placeFor(use, columns, arePlayers); place != nullptr) {
            if (std::exchange(*place, column)) return tl::unexpected(tooManyOf(use));
            sheet.roles[column] = roleBesideName(use);
            continue;
        }
        const auto roles = rolesFor(use, sheet.roles[column]);
        const auto free = std::ranges::find_if(roles, [&](Role role) { return !names.contains(role); });
        if (free == roles.end()) return tl::unexpected(tooManyOf(use));
        names[*free] = column;
        sheet.roles[column] = *free;
    }
    if (names.empty())
        return tl::unexpected<Sentence>(phrase("list_choose_names", "Choose the column that holds the names."));
    if (purpose == proto::ListPurpose::Classes && !columns.className) {
        return tl::unexpected<Sentence>(
            phrase("list_choose_classes",
                   "Choose the column that holds the classes. If there is none, add the list from its class's page."));
    }
    columns.layout.endsInMiddleName = endsInMiddleName(columns.layout, sheet);
    return columns;
}

}  // namespace noughts::lists
