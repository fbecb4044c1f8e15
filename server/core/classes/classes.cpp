#include "server/core/classes/classes.hpp"

#include "server/core/accounts/removal.hpp"

namespace noughts::core {

Classes::Classes(Games& played, ClassHooks& listener, StoredClasses stored)
    : games(played), hooks(listener), table(played.runtime, played.accounts.table, std::move(stored)) {}

void Classes::adopt(const Account& account, const std::optional<CardRow>& card) {
    table.adopt(account);
    cards.adopt(account, card);
}

void Classes::follow(const Account& account) {
    if (account.row.deleted) cards.forget(account);
    for (const ClassId id : table.follow(account)) news.changed(id);
    news.rolesChanged(account);
}

void Classes::playersChanged(const Game& game) {
    for (const Account* account : game.accounts) news.memberChanged(*account);
}

void Classes::enrol(const Account& account, const Class& group, proto::ClassRole role, bool managed) {
    if (role == proto::ClassRole::Teacher) games.runtime.gate.store(RealNameRow{group.row.id, account.id(), {}});
    accounts.table.setMembership(
        account, {.classId = group.row.id, .role = role, .managed = managed, .classArchived = group.row.archived});
}

void Classes::followDismissal(const Account& account) {
    if (mayTeach(account)) return;
    for (const Membership& each : std::vector(account.memberships)) {
        if (each.role == proto::ClassRole::Teacher) accounts.table.dropMembership(account, each.classId);
    }
}

void Classes::changeMembership(const Account& member, ClassId id, const std::function<void(Membership&)>& change) {
    Membership changed = *member.membershipIn(id);
    change(changed);
    if (changed.managed && !changed.isActive()) {
        // The tokens stay, so that a device is told why it cannot sign in.
        accounts.sessions.signOutAll(member);
        accounts.hooks.accessRevoked(member);
    }
    accounts.table.setMembership(member, changed);
}

void Classes::remove(const Account& member, ClassId id) {
    if (member.managedBy() == id) {
        deleteAccount(accounts, member, "class");
    } else {
        accounts.table.dropMembership(member, id);
    }
}

void Classes::erase(const Class& group) {
    const ClassId id = group.row.id;
    table.update(group, [](ClassRow& row) {
        row = {.id = row.id, .createdAt = row.createdAt, .archived = true, .deleted = true};
    });
    games.runtime.gate.store(EraseRealNames{id});
    hooks.classDeleted(id);
    news.changed(id);
    for (const AccountId teacher : group.teachers) {
        if (const Account* account = accounts.table.find(teacher)) news.rolesChanged(*account);
    }
    games.runtime.log("class deleted: id=" + textOf(id));
}

bool Classes::removeLeftovers(ClassId id, std::span<const AccountId> members) {
    bool removedAny = false;
    for (const AccountId each : members) {
        const Account& member = accounts.table.at(each);
        if (member.membershipIn(id) == nullptr || !accounts.hooks.isFullyLoaded(member)) continue;
        remove(member, id);
        removedAny = true;
    }
    return removedAny;
}

}  // namespace noughts::core
