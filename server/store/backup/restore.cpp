#include "server/store/backup/restore.hpp"

#include <sys/stat.h>

#include "server/store/backup/backup.hpp"
#include "server/store/backup/later_classes.hpp"
#include "server/store/games/games.hpp"
#include "server/store/hosting/chosen_settings.hpp"
#include "server/store/sqlite/migrations.hpp"

namespace noughts::store {

namespace {

/// What decides who can use an account, and with which rights.
struct AccountAccess {
    core::AccountId id{};
    std::string name;
    bool isPerson = false;
    std::optional<std::string> passwordHash;
    std::optional<core::Digest> recoveryCode;
    bool admin = false;
    bool banned = false;  ///< Not counting a bot's ban that ends with its owner's.
    bool deleted = false;
    bool temporaryPassword = false;
    core::Timestamp activeAt;  ///< Of the latest sign-in, or admin's act on it.

    [[nodiscard]] bool hasSecretsOf(const AccountAccess& other) const {
        return passwordHash == other.passwordHash && recoveryCode == other.recoveryCode;
    }
};

/// The replaced database must stay as it is and may be damaged, so it is read in its own format and not migrated.
std::optional<AccountAccess> accessOf(Database& database, std::size_t format, core::AccountId id) {
    constexpr std::size_t kFormatWithTemporaryPasswords = 12;
    AccountAccess access{.id = id};
    Query row = database.query(R"(SELECT name, kind = 'person', password_hash, recovery_digest, admin, banned, deleted,
                                         max(used_at, (SELECT ifnull(max(at), 0) FROM acts WHERE player = ?1))
                                  FROM accounts WHERE id = ?1)",
                               id);
    if (!row.next()) return std::nullopt;
    row.read(access.name, access.isPerson, access.passwordHash, access.recoveryCode, access.admin, access.banned,
             access.deleted, access.activeAt);
    if (format < kFormatWithTemporaryPasswords) return access;
    database.query("SELECT temporary_password, banned AND NOT banned_with_owner FROM accounts WHERE id = ?", id)
        .next(access.temporaryPassword, access.banned);
    return access;
}

struct Differences {
    std::vector<core::Digest> endedTokens;
    std::vector<std::pair<AccountAccess, AccountAccess>> accounts;  ///< In the backup, and later.
    LaterClassChanges classes;
    std::optional<core::ChosenSettings> settings;
};

std::optional<core::ChosenSettings> laterSettings(Database& earlier, Database& later) {
    if (!later.value<int>("SELECT 1 FROM sqlite_schema WHERE name = 'chosen_settings'")) return std::nullopt;
    const core::ChosenSettings was = readChosenSettings(earlier);
    const core::ChosenSettings now = readChosenSettings(later);
    return now != was && now.changedAt >= was.changedAt ? std::optional(now) : std::nullopt;
}

Differences differencesOf(Database& earlier, const std::filesystem::path& replaced) {
    const std::size_t format = formatOf(replaced);
    Database later(replaced, Access::ReadOnly);
    Differences found;
    later.transaction("BEGIN", [&] {
        found.settings = laterSettings(earlier, later);
        Query tokens = earlier.query("SELECT digest FROM tokens JOIN accounts ON id = account WHERE kind != 'guest'");
        for (core::Digest digest{}; tokens.next(digest);) {
            if (!later.value<int>("SELECT 1 FROM tokens WHERE digest = ?", digest)) found.endedTokens.push_back(digest);
        }
        found.classes = classChangesIn(later, format, earlier);
        Query ids = earlier.query("SELECT id FROM accounts WHERE deleted = 0 AND house_level IS NULL ORDER BY id DESC");
        for (core::AccountId id{}; ids.next(id);) {
            const AccountAccess was = accessOf(earlier, embeddedMigrations().size(), id).value();
            const auto now = accessOf(later, format, id);
            // The backup may be the newer of the two, as on a spare machine.
            if (!now || (!now->deleted && now->activeAt < was.activeAt)) continue;
            if (now->deleted || !was.hasSecretsOf(*now) || was.admin != now->admin || was.banned != now->banned) {
                found.accounts.emplace_back(was, *now);
            }
        }
    });
    return found;
}

void carryOverAccount(Database& restored, const AccountAccess& was, const AccountAccess& now, LaterChanges& changes) {
    if (was.admin && !now.admin) {
        restored.run("UPDATE accounts SET admin = 0 WHERE id = ?", was.id);
        changes.demoted.push_back(was.name);
    }
    if (now.deleted) return changes.deleted.push_back(was.name);
    if (now.banned && !was.banned) changes.banned.push_back(was.name);
    if (!was.isPerson || !now.isPerson || was.hasSecretsOf(now)) return;
    restored.run("UPDATE accounts SET password_hash = ?, recovery_digest = ?, temporary_password = ? WHERE id = ?",
                 now.passwordHash, now.recoveryCode, now.temporaryPassword, was.id);
    changes.newSecrets.push_back(was.name);
}

}  // namespace

void skipLostNumbers(Database& restored) {
    constexpr std::int64_t kGameIds = 218'340'105'584'896;  // 62 to the power of 8
    restored.transaction("BEGIN IMMEDIATE", [&] {
        const auto nextGame = static_cast<std::int64_t>(readGameNumbering(restored).next);
        // The gap is a fraction of the ids that are left, so they never run out.
        const std::int64_t widest = (kGameIds - nextGame) / 256;
        const auto gap = restored.value<std::int64_t>("SELECT ?1 / 256 + abs(random() % ?1)", widest).value_or(0);
        // A guest's name shows its account's number, so that gap is much smaller.
        restored.run(
            R"(UPDATE server SET first_new_game = ?1 + ?2, games_skipped = games_skipped + ?2, file_number = NULL,
                            first_new_account = max(first_new_account, (SELECT ifnull(max(id), 0) FROM accounts))
                                                + 100000 + abs(random() % 900000))",
            nextGame, gap);
        restored.run("UPDATE accounts SET link_digest = NULL, link_expires_at = NULL WHERE link_digest IS NOT NULL");
        restored.run("DELETE FROM log_position");
    });
}

bool adoptIfCopied(Database& database, const std::filesystem::path& file) {
    struct stat status{};
    if (::stat(file.c_str(), &status) != 0) throw StoreError("the database's file has gone");
    const auto number = static_cast<std::int64_t>(status.st_ino);
    const auto noted = database.value<std::int64_t>("SELECT file_number FROM server");
    if (noted == number) return false;
    if (noted) skipLostNumbers(database);
    database.run("UPDATE server SET file_number = ?", number);
    return noted.has_value();
}

LaterChanges carryOver(const std::filesystem::path& replaced, const std::filesystem::path& restored) {
    try {
        if (formatOf(replaced) == 0 || tagOf(replaced) != tagOf(restored)) return {};
    } catch (const StoreError&) {
        return {.isUnread = true};
    }
    const std::size_t format = formatOf(restored);
    Database earlier(restored, Access::ReadWrite);
    if (format < embeddedMigrations().size()) migrate(earlier, format);
    Differences found;
    try {
        found = differencesOf(earlier, replaced);
    } catch (const StoreError&) {
        return {.isUnread = true};
    }
    LaterChanges changes{.endedSignIns = found.endedTokens.size(),
                         .ofClasses = found.classes.count(),
                         .hasSettings = found.settings.has_value()};
    earlier.runScript("PRAGMA secure_delete = ON");
    earlier.transaction("BEGIN IMMEDIATE", [&] {
        for (const core::Digest& digest : found.endedTokens) earlier.run("DELETE FROM tokens WHERE digest = ?", digest);
        for (const auto& [was, now] : found.accounts) carryOverAccount(earlier, was, now, changes);
        carryOver(earlier, found.classes);
        if (found.settings) write(earlier, *found.settings);
    });
    return changes;
}

}  // namespace noughts::store
