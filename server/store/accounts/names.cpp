#include "server/store/name_rows.hpp"

#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/names/names.hpp"
#include "server/store/rows.hpp"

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
        for (Query rows = database.query("SELECT id, name FROM accounts WHERE kind != 'guest' AND deleted = 0");
             rows.next();) {
            const auto account = rows.take<AccountId>();
            write(database, LookRow{account, lookOf(rows.take<std::string>())});
        }
        database.run("UPDATE server SET looks_edition = ?", edition);
    });
}

std::vector<AccountId> accountsNamedLike(Database& database, const std::string& name) {
    // One is enough to refuse a name, but one may be the asker's own, and others may have changed in memory.
    constexpr std::size_t kEnough = 16;
    std::vector<AccountId> found;
    if (const auto holder = accountNamed(database, nameKey(name).value())) found.push_back(*holder);
    for (Query rows = database.query("SELECT id, name FROM name_looks JOIN accounts ON id = account WHERE look = ?",
                                     lookOf(name));
         found.size() < kEnough && rows.next();) {
        const auto account = rows.take<AccountId>();
        if (areLookalikes(name, rows.take<std::string>())) found.push_back(account);
    }
    return found;
}

std::optional<AccountId> accountOnceNamed(Database& database, const std::string& nameKey) {
    return database.value<AccountId>("SELECT max(account) FROM former_names WHERE name_key = ?", nameKey);
}

FormerNameRow readFormerName(Database& database, AccountId account) {
    FormerNameRow row{.account = account};
    Query found = database.query("SELECT name, is_news FROM former_names WHERE account = ?", account);
    if (found.next()) found.read(row.name, row.isNews);
    return row;
}

}  // namespace noughts::store
