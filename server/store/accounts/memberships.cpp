// Which classes an account is in, and who may see it for that reason.
#include "server/core/accounts/shelter.hpp"
#include "server/store/accounts/accounts.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const MembershipRow& row) {
    database.run(R"(INSERT INTO class_members (class, account, role, managed, archived) VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT (class, account) DO UPDATE SET role = ?3, managed = ?4, archived = ?5)",
                 row.classId, row.account, row.role, row.managed, row.archived);
}

void write(Database& database, const DropMembership& drop) {
    database.run("DELETE FROM class_members WHERE class = ? AND account = ?", drop.classId, drop.account);
}

void eraseMemberships(Database& database, AccountId account) {
    database.run("DELETE FROM class_members WHERE account = ?", account);
    database.run("DELETE FROM cards WHERE account = ?", account);
}

std::vector<Membership> readMemberships(Database& database, AccountId id) {
    std::vector<Membership> memberships;
    Query rows = database.query(R"(SELECT class, role, managed, class_members.archived, classes.archived
                                   FROM class_members CROSS JOIN classes ON id = class
                                   WHERE account = ? ORDER BY class)",
                                id);
    for (Membership each; rows.next(each.classId, each.role, each.managed, each.archived, each.classArchived);) {
        memberships.push_back(each);
    }
    return memberships;
}

std::vector<AccountId> findAccounts(Database& database, MembersOf key) {
    return database.values<AccountId>("SELECT account FROM class_members WHERE class = ?", key.classId);
}

namespace {

bool isSheltered(Database& database, AccountId id) {
    return database.value<bool>("SELECT sheltered FROM accounts WHERE id = ?", id).value_or(false);
}

AccountData readWithMemberships(Database& database, AccountId id) {
    return {.row = readAccountRow(database, id), .memberships = readMemberships(database, id)};
}

}  // namespace

bool mayMeet(Database& database, AccountId one, AccountId another) {
    if (!isSheltered(database, one) && !isSheltered(database, another)) return true;
    return core::mayMeet(readWithMemberships(database, one), readWithMemberships(database, another));
}

bool maySee(Database& database, std::optional<AccountId> viewer, AccountId account) {
    if (!isSheltered(database, account)) return true;
    const auto looking = viewer ? std::optional(readWithMemberships(database, *viewer)) : std::nullopt;
    return core::maySee(looking ? &*looking : nullptr, readWithMemberships(database, account));
}

}  // namespace noughts::store
