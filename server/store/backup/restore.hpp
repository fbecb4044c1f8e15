// Checking a backup, and adjusting it for what the server did after it was made.
#pragma once

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

struct Checked {
    std::vector<std::string> faults;  ///< At most 20.
    bool readable = true;             ///< False if the file itself is damaged, and not only what it says.
    std::int64_t accounts = 0;
    std::int64_t games = 0;
};

/// Checks a backup, or a database on which no server runs: its pages, indexes and references, each game's moves and
/// result, and the totals of leaderboards and tournaments. The file is only read. Throws StoreError if it cannot be
/// opened, is no Noughts database or is from a newer release.
[[nodiscard]] Checked check(const std::filesystem::path& file, const std::function<bool()>& cancelled = {});

/// Leaves a wide gap of random size in the numbers of games and accounts, so that no lost game's id and no lost guest's
/// name is given again, not even after another restore of the same backup. It also ends the guests' one-time links,
/// and takes the database out of its cluster.
void skipLostNumbers(Database& restored);

/// Stores which file the database is in. If a server last ran on another file, this one is a copy that may lack the
/// latest changes, so it calls skipLostNumbers() and returns true.
bool adoptIfCopied(Database& database, const std::filesystem::path& file);

/// What has happened to a backup's accounts since it was made. Each list has their names in the backup, with bots
/// before their owners.
struct LaterChanges {
    bool isUnread = false;  ///< True if the replaced database could not be read, so nothing is known.
    std::size_t endedSignIns = 0;
    std::size_t ofClasses = 0;            ///< New cards, released pupils, dismissed teachers and deleted classes.
    bool hasSettings = false;             ///< Whether admins have changed the server's name, or whom it lets in.
    std::vector<std::string> newSecrets;  ///< A password or a recovery code.
    std::vector<std::string> demoted;
    std::vector<std::string> banned;
    std::vector<std::string> deleted;
};

/// If `replaced` is the same database at another time, migrates `restored` and gives it the later passwords, recovery
/// codes, demotions, sign-outs and settings. Bans and deletions also end games, so the caller must have the core repeat
/// those. Guests stay signed in, as they have no other way into their accounts.
[[nodiscard]] LaterChanges carryOver(const std::filesystem::path& replaced, const std::filesystem::path& restored);

}  // namespace noughts::store
