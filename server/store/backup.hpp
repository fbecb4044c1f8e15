// Copies of a database that may be in use. Failures are thrown as StoreError.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "server/store/files.hpp"

namespace noughts::store {

/// What a backup leaves free on the disk of a database, for the server that may be running on it.
inline constexpr std::uintmax_t kRoomToPlay = std::uintmax_t{32} * 1024 * 1024;

struct Copying {
    std::uintmax_t leaveFree = 0;     ///< Bytes, if the copy is on the disk of the database.
    std::function<bool()> cancelled;  ///< Asked often, if it is set.
};

/// Fills the draft with the database as it is at one moment, and verifies that. The database is only read.
void copyInto(const Draft& draft, const std::filesystem::path& database, const Copying& copying = {});

/// Whether anyone has ever had an account in it.
[[nodiscard]] bool hasPlayers(const std::filesystem::path& database);

/// The scheduled backups of one database. Their names hold their time and a tag of that database, so that neither a
/// second server nor a new database in the place of a lost one counts or removes them.
class Shelf {
public:
    Shelf(std::filesystem::path database, std::filesystem::path directory);

    /// When the newest was made. One that is dated after `now` is neither counted nor pruned.
    [[nodiscard]] std::optional<std::chrono::sys_seconds> newest(std::chrono::sys_seconds now) const;

    /// Makes one, and only then removes all but the newest `keep`.
    std::filesystem::path add(std::chrono::sys_seconds now, std::size_t keep,
                              const std::function<bool()>& cancelled) const;

private:
    [[nodiscard]] std::vector<std::chrono::sys_seconds> newestFirst(std::chrono::sys_seconds now) const;
    [[nodiscard]] std::filesystem::path fileOf(std::chrono::sys_seconds moment) const;

    std::filesystem::path database_;
    std::filesystem::path directory_;
    std::string prefix_;
};

}  // namespace noughts::store
