// What a backup must forget or leave out, because the server went on after it was made.
#pragma once

#include <filesystem>

#include "server/store/sqlite.hpp"

namespace noughts::store {

/// Leaves a wide gap of random size in the numbers of games and accounts, so that no lost game's id and no lost guest's
/// name is given again, not even after another restore of the same backup. It also ends the guests' one-time links.
void leaveOutWhatWasLost(Database& restored);

/// Notes which file the database is in. If a server last ran on another, this is a copy that may have been taken at any
/// time, so it is treated as restored and true is returned.
bool adoptIfCopied(Database& database, const std::filesystem::path& file);

/// Ends the sign-ins of people and bots that `replaced` does not have, if that is the same database at another time.
/// A guest's stay, as nothing else would let them in. Throws StoreError if `replaced` cannot be read.
void endSignInsMissingFrom(const std::filesystem::path& replaced, const std::filesystem::path& restored);

}  // namespace noughts::store
