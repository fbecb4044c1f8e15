#include "server/store/classes/real_names.hpp"

namespace noughts::store {

using namespace core;

namespace {

std::optional<std::int64_t> realNameIdOf(Database& database, ClassId id, AccountId account) {
    return database.value<std::int64_t>("SELECT real_name_id FROM class_members WHERE class = ? AND account = ?", id,
                                        account);
}

void setRealNameId(Database& database, ClassId id, AccountId account, std::optional<std::int64_t> name) {
    database.run("UPDATE class_members SET real_name_id = ? WHERE class = ? AND account = ?", name, id, account);
}

}  // namespace

std::optional<std::string> readRealName(Database& database, ClassId id, AccountId account) {
    return database.value<std::string>(R"(SELECT CAST(name AS TEXT) FROM class_members
                                          JOIN real_names ON id = real_name_id WHERE class = ? AND account = ?)",
                                       id, account);
}

bool hasErasedRealNames(Database& database) {
    return database.query("SELECT 1 FROM real_names WHERE name = zeroblob(length(name)) LIMIT 1").next();
}

void RealNameChanges::set(const RealNameRow& row) {
    if (readRealName(*database_, row.classId, row.account).value_or("") == row.name) return;
    erase(row.classId, row.account);
    if (row.name.empty()) return;
    const auto added =
        database_->value<std::int64_t>("INSERT INTO real_names (name) VALUES (?) RETURNING id", Blob{row.name});
    setRealNameId(*database_, row.classId, row.account, added);
}

void RealNameChanges::move(const MoveRealName& move) {
    const auto name = realNameIdOf(*database_, move.from, move.account);
    if (!name) return;
    erase(move.to, move.account);
    setRealNameId(*database_, move.from, move.account, std::nullopt);
    setRealNameId(*database_, move.to, move.account, name);
}

void RealNameChanges::erase(ClassId id, AccountId account) {
    const auto name = realNameIdOf(*database_, id, account);
    if (!name) return;
    database_->run("UPDATE real_names SET name = zeroblob(length(name)) WHERE id = ?", name);
    setRealNameId(*database_, id, account, std::nullopt);
    hasErased_ = true;
}

void RealNameChanges::eraseAllOf(ClassId id) {
    constexpr Sql kNamed = "SELECT account FROM class_members WHERE class = ? AND real_name_id IS NOT NULL";
    for (const AccountId account : database_->values<AccountId>(kNamed, id)) erase(id, account);
}

void RealNameChanges::eraseAllOf(AccountId account) {
    constexpr Sql kClasses = "SELECT class FROM class_members WHERE account = ?";
    for (const ClassId id : database_->values<ClassId>(kClasses, account)) erase(id, account);
}

void RealNameChanges::age(const AgeUntaughtClasses& ageing) {
    database_->run(R"(UPDATE classes SET untaught_since = iif(untaught_since IS NULL, ?, NULL)
                      WHERE NOT deleted AND (untaught_since IS NULL) = NOT EXISTS (
                          SELECT 1 FROM class_members CROSS JOIN accounts ON accounts.id = account
                          WHERE class = classes.id AND role = 'teacher' AND NOT banned))",
                   ageing.now);
    const auto forsaken =
        database_->values<ClassId>("SELECT id FROM classes WHERE untaught_since <= ?", ageing.untaughtBefore);
    for (const ClassId id : forsaken) eraseAllOf(id);
}

}  // namespace noughts::store
