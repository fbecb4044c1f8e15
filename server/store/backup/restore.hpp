// What a backup must forget or leave out, because the server went on after it was made.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// Leaves a wide gap of random size in the numbers of games and accounts, so that no lost game's id and no lost guest's
/// name is given again, not even after another restore of the same backup. It also ends the guests' one-time links.
void leaveOutWhatWasLost(Database& restored);

/// Notes which file the database is in. If a server last ran on another, this is a copy that may have been taken at any
/// time, so it is treated as restored and true is returned.
bool adoptIfCopied(Database& database, const std::filesystem::path& file);

/// What has happened to a backup's accounts since it was made. Each list has their names in the backup, with bots
/// before their owners.
struct LaterChanges {
    bool isUnread = false;  ///< Whether the replaced database could not tell.
    std::size_t endedSignIns = 0;
    std::vector<std::string> newSecrets;  ///< A password or a recovery code.
    std::vector<std::string> demoted;
    std::vector<std::string> banned;
    std::vector<std::string> deleted;
};

/// If `replaced` is the same database at another time, brings `restored` to today's format, and gives it the later
/// passwords, recovery codes, demotions and ends of sign-ins. Bans and deletions end games too, so the caller has the
/// core make those. A guest's sign-ins stay, as nothing else would let them in.
[[nodiscard]] LaterChanges carryOver(const std::filesystem::path& replaced, const std::filesystem::path& restored);

}  // namespace noughts::store
