#pragma once

#include "server/store/backup/backup.hpp"
#include "server/store/sqlite/migrations.hpp"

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

/// The same for a backup that an admin is about to download.
inline constexpr std::string_view kDownloadedCopy = "noughts-download";

/// What becomes of a node's copy when another takes its place.
enum class OldCopy : std::uint8_t { Remove, SetAside };

/// The directory that holds the database. It is made if need be, and locked for as long as this object lives, because
/// two writers would damage the data.
class DataDirectory {
public:
    /// Throws StoreError if it cannot be made or is in use. It finishes a restore or an install that a crash has
    /// interrupted.
    explicit DataDirectory(std::filesystem::path path);
    ~DataDirectory();
    DataDirectory(const DataDirectory&) = delete;
    DataDirectory& operator=(const DataDirectory&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] std::filesystem::path databaseFile() const { return databaseIn(path_); }

    /// Whether it has a database, or the log of one.
    [[nodiscard]] bool holdsData() const;

    /// Copies `backup`, lets `amend` change that copy, and then puts it in the database's place. Returns the directory
    /// to which the old database was moved, if there was one.
    [[nodiscard]] std::optional<std::filesystem::path> restore(
        const std::filesystem::path& backup, const Copying& copying,
        const std::function<void(const std::filesystem::path&)>& amend) const;

    /// Lets `fill` write a node's new copy, and then puts that in the database's place. Nothing may have the database
    /// open once `fill` returns. Returns the directory to which the old database was moved, if it was.
    std::optional<std::filesystem::path> install(OldCopy old, const std::function<void(const Draft&)>& fill) const;

    /// The directories to which install() has moved a database.
    [[nodiscard]] std::vector<std::filesystem::path> copiesSetAside() const;

    /// Finishes a restore or an install that failed after its new file was complete.
    void finishReplacing() const;

private:
    std::filesystem::path path_;
    int descriptor_ = -1;
};

/// SQLite uses a rollback journal while it switches a new or restored file to WAL mode. If a crash has left that
/// journal, only a writing connection can open the file, and does the rollback on its first read.
void undoInterruptedSwitch(const std::filesystem::path& file);

/// Whether openForWriting() would migrate it. The caller must hold the directory's lock.
[[nodiscard]] bool needsUpgrade(const std::filesystem::path& file);

/// Whether openForWriting() would start an empty database.
[[nodiscard]] bool isYetToBeMade(const std::filesystem::path& file);

/// The one writing connection. A database of an earlier format is first copied to `backups`, or else to backups/ beside
/// it, and then migrated. Throws StoreError, with the file unchanged, if that is damaged or empty, is no Noughts
/// database, is from a newer release, belongs to a cluster or cannot be copied.
[[nodiscard]] Database openForWriting(const std::filesystem::path& file,
                                      std::span<const EmbeddedFile> migrations = embeddedMigrations(),
                                      const std::filesystem::path& backups = {});

/// The one writing connection of a node. It migrates nothing, and does not sync its commits.
[[nodiscard]] Database openCopyOfCluster(const std::filesystem::path& file);

}  // namespace noughts::store
