// Finding accounts by their names, their former names, and names that look alike.

#include "server/core/accounts/names/names.hpp"

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/store/accounts/accounts.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const LookRow& row) {
    if (row.look.empty()) return database.run("DELETE FROM name_looks WHERE account = ?", row.account);
    database.run("REPLACE INTO name_looks (account, look) VALUES (?, ?)", row.account, row.look);
}

void write(Database& database, const FormerNameRow& row) {
    if (row.name.empty()) return database.run("DELETE FROM former_names WHERE account = ?", row.account);
    database.run("REPLACE INTO former_names (account, name, name_key, is_news) VALUES (?, ?, ?, ?)", row.account,
                 row.name, nameKey(row.name).value(), row.isNews);
}

void renewLooks(Database& database) {
    const std::string edition = editionOfLooks();
    if (database.value<std::string>("SELECT looks_edition FROM server") == edition) return;
    database.transaction("BEGIN IMMEDIATE", [&] {
        database.run("DELETE FROM name_looks");
        Query rows = database.query("SELECT id, name FROM accounts WHERE kind != 'guest' AND deleted = 0");
        for (AccountRow row; rows.next(row.id, row.name);) write(database, LookRow{row.id, lookOf(row.name)});
        database.run("UPDATE server SET looks_edition = ?", edition);
    });
}

std::optional<AccountId> findAccount(Database& database, const Who& who) {
    if (const auto* id = std::get_if<AccountId>(&who)) return *id;
    if (const auto* seen = std::get_if<SeenBy>(&who)) {
        const auto found = findAccount(database, seen->name);
        return found && maySee(database, seen->viewer, *found) ? found : std::nullopt;
    }
    return database.value<AccountId>("SELECT id FROM accounts WHERE name_key = ?", std::get<ByName>(who).nameKey);
}

std::vector<AccountId> findAccounts(Database& database, const ByName& key) {
    return database.values<AccountId>("SELECT id FROM accounts WHERE name_key = ?", key.nameKey);
}

std::vector<AccountId> findAccounts(Database& database, const ByFormerName& key) {
    return database.values<AccountId>(
        "SELECT account FROM former_names WHERE name_key = ? ORDER BY account DESC LIMIT 1", key.nameKey);
}

std::vector<AccountId> findAccounts(Database& database, const ByNames& key) {
    // One match is enough to refuse a name, but it may be the asker's own, or have been renamed in memory.
    constexpr std::size_t kMatchesOfAName = 16;
    std::vector<AccountId> found;
    for (const std::string& name : key.names) {
        const std::size_t enough = found.size() + kMatchesOfAName;
        if (const auto holder = findAccount(database, ByName{nameKey(name).value()})) found.push_back(*holder);
        Query rows = database.query("SELECT id, name FROM name_looks JOIN accounts ON id = account WHERE look = ?",
                                    lookOf(name));
        for (AccountRow row; found.size() < enough && rows.next(row.id, row.name);) {
            if (areLookalikes(name, row.name)) found.push_back(row.id);
        }
    }
    return found;
}

}  // namespace noughts::store
