#pragma once

#include <filesystem>
#include <functional>
#include <optional>

#include "server/store/backup/backup.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

class DirectoryInUse : public StoreError {
public:
    DirectoryInUse()
        : StoreError("it is in use by another noughts-server; stop that one, or choose another with --data") {}
};

[[nodiscard]] inline std::filesystem::path databaseIn(const std::filesystem::path& directory) {
    return directory / "noughts.db";
}

/// The name of the draft in which a running server's database is checked.
inline constexpr std::string_view kCheckedCopy = "noughts-check";

/// The directory that holds the database. It is made if need be, and locked for as long as this object lives, because
/// two writers would damage the data.
class DataDirectory {
public:
    /// Throws StoreError if it cannot be made or is in use. It finishes a restore that a crash has interrupted.
    explicit DataDirectory(std::filesystem::path path);
    ~DataDirectory();
    DataDirectory(const DataDirectory&) = delete;
    DataDirectory& operator=(const DataDirectory&) = delete;

    [[nodiscard]] std::filesystem::path databaseFile() const { return databaseIn(path_); }

    /// Whether it has a database, or the log of one.
    [[nodiscard]] bool holdsData() const;

    /// Makes a copy of `backup` the database, once `amend` has worked on that copy and closed it. Gives the directory
    /// that keeps the database that was there.
    [[nodiscard]] std::optional<std::filesystem::path> restore(
        const std::filesystem::path& backup, const Copying& copying,
        const std::function<void(const std::filesystem::path&)>& amend) const;

private:
    void finishRestore() const;

    std::filesystem::path path_;
    int descriptor_ = -1;
};

}  // namespace noughts::store
