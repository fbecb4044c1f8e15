#include "server/store/accounts/accounts.hpp"

#include "proto/accounts/blocks.hpp"
#include "proto/codec/server.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const AccountRow& row) {
    database.run(R"(INSERT INTO accounts (id, kind, name, name_key, password_hash, recovery_digest, utc_offset_min,
                                          created_at, used_at, deleted, owner, house_level, link_digest,
                                          link_expires_at, admin, banned, banned_with_owner, temporary_password,
                                          teacher, sheltered)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20)
                    ON CONFLICT (id) DO UPDATE SET kind = ?2, name = ?3, name_key = ?4, password_hash = ?5,
                                                   recovery_digest = ?6, utc_offset_min = ?7, created_at = ?8,
                                                   used_at = ?9, deleted = ?10, owner = ?11, link_digest = ?13,
                                                   link_expires_at = ?14, admin = ?15, banned = ?16,
                                                   banned_with_owner = ?17, temporary_password = ?18, teacher = ?19,
                                                   sheltered = ?20)",
                 row.id, row.kind, row.name, row.nameKey, nullIfEmpty(row.passwordHash), row.recoveryCode,
                 row.utcOffsetMin, row.createdAt, row.usedAt, row.deleted, row.owner, row.houseLevel, row.link,
                 row.link ? std::optional(row.linkExpiresAt) : std::nullopt, row.admin, row.banned, row.bannedWithOwner,
                 row.temporaryPassword, row.teacher, row.sheltered);
}

AccountRow readAccountRow(Database& database, AccountId id) {
    Query found = database.query(R"(SELECT kind, name, name_key, password_hash, recovery_digest, utc_offset_min,
                                           created_at, used_at, deleted, owner, house_level, link_digest,
                                           link_expires_at, admin, banned, banned_with_owner, temporary_password,
                                           teacher, sheltered
                                    FROM accounts WHERE id = ?)",
                                 id);
    if (!found.next()) throwDamaged("an account is missing");
    AccountRow row{.id = id};
    found.read(row.kind, row.name, row.nameKey, row.passwordHash, row.recoveryCode, row.utcOffsetMin, row.createdAt,
               row.usedAt, row.deleted, row.owner, row.houseLevel, row.link, row.linkExpiresAt, row.admin, row.banned,
               row.bannedWithOwner, row.temporaryPassword, row.teacher, row.sheltered);
    return row;
}

void write(Database& database, const PreferencesRow& row) {
    const proto::Settings& chosen = row.settings;
    database.run(R"(REPLACE INTO preferences (account, sound, music, vibration, theme, emotes, custom_marks, challenges,
                                              language, mark) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                 row.account, chosen.sound, chosen.music, chosen.vibration, chosen.theme, chosen.emotes,
                 chosen.customMarks, chosen.challenges, chosen.language,
                 row.mark ? std::optional(proto::encodeMark(*row.mark)) : std::nullopt);
}

PreferencesRow readPreferences(Database& database, AccountId id) {
    PreferencesRow row{.account = id};
    proto::Settings& chosen = row.settings;
    std::optional<std::string> mark;
    database
        .query(R"(SELECT sound, music, vibration, theme, emotes, custom_marks, challenges, language, mark
                  FROM preferences WHERE account = ?)",
               id)
        .next(chosen.sound, chosen.music, chosen.vibration, chosen.theme, chosen.emotes, chosen.customMarks,
              chosen.challenges, chosen.language, mark);
    if (mark) row.mark = proto::decodeMark(*mark);
    if (mark && !row.mark) throwDamaged("a mark cannot be read");
    return row;
}

void write(Database& database, const TokenRow& row) {
    database.run("REPLACE INTO tokens (digest, account, used_at) VALUES (?, ?, ?)", row.digest, row.account,
                 row.usedAt);
    database.run("UPDATE accounts SET used_at = ?1 WHERE id = ?2 AND used_at != ?1", row.usedAt, row.account);
}

void write(Database& database, const DropToken& drop) {
    database.run("DELETE FROM tokens WHERE digest = ?", drop.digest);
}

void dropTokensUsedBefore(Database& database, Timestamp time, int most) {
    database.run(R"(DELETE FROM tokens WHERE digest IN (SELECT digest FROM tokens WHERE used_at < ?
                        AND NOT EXISTS (SELECT 1 FROM guests_playing_by_days WHERE id = account) LIMIT ?))",
                 time, most);
}

void write(Database& database, const BlockRow& row) {
    database.run("REPLACE INTO blocks (account, blocked) VALUES (?, ?)", row.account, row.blocked);
}

void write(Database& database, const DropBlock& drop) {
    database.run("DELETE FROM blocks WHERE account = ? AND blocked = ?", drop.account, drop.blocked);
}

std::vector<proto::User> readBlockedUsers(Database& database, AccountId id) {
    std::vector<proto::User> users;
    Query rows = database.query(
        "SELECT name, kind FROM blocks JOIN accounts ON id = blocked WHERE account = ? AND NOT deleted ORDER BY "
        "name_key",
        id);
    for (proto::User user; rows.next(user.name, user.kind);) users.push_back(user);
    return users;
}

proto::Answer answerTo(Database& database, AccountId account, const BlocksQuery& /*query*/) {
    return proto::BlocksListed{readBlockedUsers(database, account)};
}

void eraseBlocksAndPreferences(Database& database, AccountId account) {
    database.run("DELETE FROM blocks WHERE account = ?", account);
    database.run("DELETE FROM preferences WHERE account = ?", account);
}

AccountData readAccountData(Database& database, AccountId id) {
    AccountData data{.row = readAccountRow(database, id),
                     .bots = findAccounts(database, BotsOf{id}),
                     .preferences = readPreferences(database, id),
                     .formerName = {.account = id},
                     .memberships = readMemberships(database, id)};
    data.blocked = database.values<AccountId>(
        "SELECT id FROM blocks JOIN accounts ON id = blocked WHERE account = ? AND NOT deleted ORDER BY name_key", id);
    database.query("SELECT name, is_news FROM former_names WHERE account = ?", id)
        .next(data.formerName.name, data.formerName.isNews);
    Query tokens = database.query("SELECT digest, used_at FROM tokens WHERE account = ?", id);
    for (TokenRow token{.account = id}; tokens.next(token.digest, token.usedAt);) data.tokens.push_back(token);
    return data;
}

AccountTotals readAccountTotals(Database& database) {
    AccountTotals totals;
    database
        .query(R"(SELECT max(first_new_account, (SELECT ifnull(max(id), 0) + 1 FROM accounts)),
                         (SELECT count(*) FROM accounts WHERE admin = 1) FROM server)")
        .next(totals.next, totals.admins);
    return totals;
}

std::vector<AccountId> readHouseBots(Database& database) {
    return database.values<AccountId>("SELECT id FROM accounts WHERE house_level IS NOT NULL ORDER BY id");
}

/// A restore leaves gaps in the ids, so a low id may have no account.
std::vector<AccountId> findAccounts(Database& database, AccountId id) {
    return database.values<AccountId>("SELECT id FROM accounts WHERE id = ?", id);
}

std::vector<AccountId> findAccounts(Database& database, const ByToken& key) {
    return database.values<AccountId>("SELECT account FROM tokens WHERE digest = ?", key.digest);
}

std::vector<AccountId> findAccounts(Database& database, BotsOf key) {
    return database.values<AccountId>("SELECT id FROM accounts WHERE owner = ? ORDER BY id", key.owner);
}

std::vector<AccountId> findAccounts(Database& database, IdleGuests key) {
    return database.values<AccountId>(
        R"(SELECT id FROM accounts WHERE kind = 'guest' AND deleted = 0 AND used_at <= ?
           AND NOT EXISTS (SELECT 1 FROM guests_playing_by_days AS playing WHERE playing.id = accounts.id) LIMIT 50)",
        key.usedBefore);
}

}  // namespace noughts::store
