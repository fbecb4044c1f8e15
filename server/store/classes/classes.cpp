#include "server/store/classes/classes.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const ClassRow& row) {
    // Only its teacher changes a class, or an admin who gives it one.
    database.run(R"(INSERT INTO classes (id, name, created_at, archived, shelters, join_code, deleted)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
                    ON CONFLICT (id) DO UPDATE SET name = ?2, created_at = ?3, archived = ?4, shelters = ?5,
                                                   join_code = ?6, deleted = ?7, untaught_since = NULL)",
                 row.id, row.name, row.createdAt, row.archived, row.shelters, nullIfEmpty(row.joinCode), row.deleted);
}

void write(Database& database, const CardRow& row) {
    database.run(R"(INSERT INTO cards (account, digest, made_at, used_at, added_by) VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT (account) DO UPDATE SET digest = ?2, made_at = ?3, used_at = ?4, added_by = ?5)",
                 row.account, row.digest, row.madeAt, row.usedAt, row.addedBy);
}

void write(Database& database, const DropCard& drop) {
    database.run("DELETE FROM cards WHERE account = ?", drop.account);
}

StoredClasses readClasses(Database& database) {
    StoredClasses stored{.next = database.value<ClassId>("SELECT max(id) + 1 FROM classes").value_or(ClassId{1})};
    Query rows = database.query(R"(SELECT id, name, created_at, archived, shelters, join_code, deleted FROM classes
                                   WHERE NOT deleted OR EXISTS (SELECT 1 FROM class_members WHERE class = id))");
    for (ClassRow row; rows.next(row.id);) {
        rows.read(row.name, row.createdAt, row.archived, row.shelters, row.joinCode, row.deleted);
        stored.all.push_back({row, findAccounts(database, TeachersOf{row.id}),
                              database.values<AccountId>(
                                  "SELECT account FROM class_members WHERE class = ? AND role = 'pupil'", row.id)});
    }
    return stored;
}

std::optional<CardRow> readCard(Database& database, AccountId account) {
    CardRow card{.account = account};
    Query row = database.query("SELECT digest, made_at, used_at, added_by FROM cards WHERE account = ?", account);
    return row.next(card.digest, card.madeAt, card.usedAt, card.addedBy) ? std::optional(card) : std::nullopt;
}

std::vector<AccountId> findAccounts(Database& database, const ByCard& key) {
    return database.values<AccountId>("SELECT account FROM cards WHERE digest = ?", key.digest);
}

std::vector<AccountId> findAccounts(Database& database, const AddedBy& key) {
    return database.values<AccountId>("SELECT account FROM cards WHERE added_by = ?", key.request);
}

std::vector<AccountId> findAccounts(Database& database, TeachersOf key) {
    return database.values<AccountId>("SELECT account FROM class_members WHERE class = ? AND role = 'teacher'",
                                      key.classId);
}

std::vector<AccountId> findAccounts(Database& database, const MembersNamed& key) {
    std::vector<AccountId> found;
    for (const ByName& name : key.names) {
        const auto member = database.value<AccountId>(
            "SELECT id FROM accounts CROSS JOIN class_members ON class = ? AND account = id WHERE name_key = ?",
            key.classId, name.nameKey);
        if (member) found.push_back(*member);
    }
    return found;
}

std::vector<AccountId> findAccounts(Database& database, LeftoversOf key) {
    return database.values<AccountId>("SELECT account FROM class_members WHERE class = ? LIMIT 20", key.classId);
}

}  // namespace noughts::store
