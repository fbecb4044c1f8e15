// Verified copies of a database. Failures are thrown as StoreError.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "server/store/backup/files.hpp"
#include "server/store/live_copy.hpp"

namespace noughts::store {

/// What a backup leaves free on the disk of a database, for the server that may be running on it.
inline constexpr std::uintmax_t kRoomToPlay = std::uintmax_t{32} * 1024 * 1024;

class NoRoom : public StoreError {
public:
    using StoreError::StoreError;
};

struct Copying {
    std::uintmax_t leaveFree = 0;     ///< Bytes, if the copy is on the disk of the database.
    std::function<bool()> cancelled;  ///< Asked often, if it is set.
    PageSource server;                ///< Set if a server runs on the database. Otherwise the file is read.
};

/// Fills the draft with the database as it is at one moment.
void copyUnverified(const Draft& draft, const std::filesystem::path& database, const Copying& copying);

/// The same, and verifies the copy's pages and indexes.
void copyInto(const Draft& draft, const std::filesystem::path& database, const Copying& copying = {});

/// The bytes that must be free in `directory` for a backup.
[[nodiscard]] std::uintmax_t roomForBackup(const std::filesystem::path& database,
                                           const std::filesystem::path& directory);

/// Whether anyone has ever had an account in it.
[[nodiscard]] bool hasPlayers(const std::filesystem::path& database);

/// Eight characters that stand for one database in the names of its copies, so that neither a second server nor a new
/// database in the place of a lost one counts or removes them.
[[nodiscard]] std::string tagOf(const std::filesystem::path& database);

}  // namespace noughts::store
