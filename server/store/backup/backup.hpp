// Verified copies of a database. Failures are thrown as StoreError.
#pragma once

#include "server/store/backup/files.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A portion of a live copy. A page may come again in a later portion, which then replaces it.
struct Pages {
    std::int64_t fileSize = 0;  ///< Of the whole database, by now.
    std::int64_t pageSize = 0;
    bool last = false;
    std::vector<std::int64_t> offsets;
    std::string bytes;  ///< One page for each offset.
};

/// Gives the next portion, or throws.
using PageSource = std::function<Pages()>;

/// SQLite's online backup from the writing connection, on that connection's thread. It only fills memory, so however
/// slow the copy's disk is, no commit waits for it. The portions add up to the database as it is at the last one.
class LiveCopy {
public:
    explicit LiveCopy(Database& source);
    ~LiveCopy();
    LiveCopy(const LiveCopy&) = delete;
    LiveCopy& operator=(const LiveCopy&) = delete;

    /// Some more pages, and those that have changed since they were given. To be called between transactions.
    [[nodiscard]] Pages next();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// The bytes that a backup leaves free on the database's disk, so that a running server can go on writing.
inline constexpr std::uintmax_t kReservedSpace = std::uintmax_t{32} * 1024 * 1024;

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

/// Makes a verified copy as a new file that belongs to the database's owner. Its directory is made if need be.
void copyTo(const std::filesystem::path& file, const std::filesystem::path& database, const Copying& copying = {});

/// The bytes that must be free in `directory` for a backup.
[[nodiscard]] std::uintmax_t roomForBackup(const std::filesystem::path& database,
                                           const std::filesystem::path& directory);

/// Whether anyone has ever had an account in it.
[[nodiscard]] bool hasPlayers(const std::filesystem::path& database);

/// A short text that is unique to a database. The names of its copies include it, so a server never counts or removes
/// the copies of another database in the same directory.
[[nodiscard]] std::string tagOf(const std::filesystem::path& database);

/// Copies a database of an earlier format into `directory`, and returns the new file.
[[nodiscard]] std::filesystem::path copyBeforeUpgrade(const std::filesystem::path& database, std::size_t format,
                                                      const std::filesystem::path& directory);

/// Removes such copies, except for `latest` and the two newest others. One that cannot be removed is left.
void pruneUpgradeCopies(const std::filesystem::path& database, const std::filesystem::path& latest);

/// The scheduled backups of one database, which are dated by their names. One dated after `now` means that the clock is
/// wrong or once was. It does not count as a backup, and is removed only to make room.
class ScheduledBackups {
public:
    ScheduledBackups(std::filesystem::path database, std::filesystem::path directory, std::chrono::sys_seconds now);

    /// When the newest was made.
    [[nodiscard]] std::optional<std::chrono::sys_seconds> newest() const;

    /// Removes what a killed server has left half made.
    void removeUnfinished() const { removeDrafts(directory_, prefix_); }

    /// Makes a verified backup, and returns its file.
    [[nodiscard]] std::filesystem::path add(const Copying& copying) const;

    void keepNewest(std::size_t count) const;

    /// Removes the oldest until there is room for one more, and returns how many went. The newest always stays. If
    /// removing all the others would not be enough, none is removed.
    [[nodiscard]] std::size_t makeRoom() const;

private:
    /// Oldest first.
    [[nodiscard]] std::vector<std::chrono::sys_seconds> allTimes() const;
    [[nodiscard]] std::vector<std::chrono::sys_seconds> timesUpToNow() const;
    [[nodiscard]] std::filesystem::path fileOf(std::chrono::sys_seconds moment) const;

    std::filesystem::path database_;
    std::filesystem::path directory_;
    std::chrono::sys_seconds now_;
    std::string prefix_;
};

}  // namespace noughts::store
