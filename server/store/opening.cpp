#include "server/store/sqlite/migrations.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "server/store/backup/backup.hpp"
#include "server/store/sqlite/long_read.hpp"
#include "server/store/backup/restore.hpp"

namespace noughts::store {

namespace {

constexpr int kApplicationId = 0x4e6f7567;  // "Noug"

/// Checking reads every page. Above this size start-up would grow with history, and damage shows when it is read.
constexpr std::uintmax_t kLargestCheckedFile = std::uintmax_t{64} * 1024 * 1024;

constexpr std::size_t kUpgradeCopiesKept = 3;

std::uintmax_t sizeOrZero(const std::filesystem::path& file) {
    std::error_code missing;
    const auto size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

void checkIfSmall(const std::filesystem::path& file) {
    if (sizeOrZero(file) > kLargestCheckedFile) return;
    auto verdict = Database(file, Access::ReadOnly).value<std::string>("PRAGMA quick_check(1)").value_or("");
    std::ranges::replace(verdict, '\n', ' ');
    if (verdict != "ok") throwDamaged(verdict);
}

std::string upgradeCopyPrefix(const std::filesystem::path& file) {
    return fmt::format("before-upgrade-{}-", tagOf(file));
}

std::filesystem::path copyBeforeMigrating(const std::filesystem::path& file, std::size_t format,
                                          const std::filesystem::path& directory) {
    try {
        const std::string prefix = upgradeCopyPrefix(file);
        makeDirectoryFor(directory, file);
        removeDrafts(directory, prefix);
        auto copy = stampedPath(directory, prefix, fmt::format("-format-{}.db", format));
        Draft draft(copy);
        copyInto(draft, file);
        giveToOwner(draft.path(), file);
        draft.publish(Existing::Refuse);
        return copy;
    } catch (const StoreError& error) {
        throw StoreError(
            fmt::format("the database is copied before it is upgraded, and that failed: {}", error.what()));
    }
}

/// Whether copyBeforeMigrating() gave this name. A copy that the operator has renamed is theirs.
bool isUpgradeCopy(const std::string& name, const std::string& prefix) {
    constexpr std::string_view kFormat = "-format-";
    const auto stampEnd = name.find(kFormat, prefix.size());
    if (!name.starts_with(prefix) || stampEnd == std::string::npos) return false;
    const auto formatEnd = name.find_first_not_of("0123456789", stampEnd + kFormat.size());
    return formatEnd != std::string::npos && name.substr(formatEnd) == ".db" &&
           momentOf(name.substr(prefix.size(), stampEnd - prefix.size()));
}

/// `latest` stays even if the clock is behind. What cannot be removed is no reason to fail the upgrade.
void pruneUpgradeCopies(const std::filesystem::path& latest, const std::string& prefix) {
    std::vector<std::filesystem::path> earlier;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(latest.parent_path(), ignored)) {
        if (entry.path() != latest && isUpgradeCopy(entry.path().filename(), prefix)) {
            earlier.push_back(entry.path());
        }
    }
    std::ranges::sort(earlier, std::greater{});
    for (std::size_t index = kUpgradeCopiesKept - 1; index < earlier.size(); ++index) remove(earlier[index], ignored);
}

/// A new or restored file is put into WAL mode under a rollback journal. If a crash has left that, a read-only
/// connection refuses the file.
void undoInterruptedSwitch(const std::filesystem::path& file) {
    if (sizeOrZero(file) == 0 || sizeOrZero(file.string() + "-journal") == 0) return;
    Database(file, Access::ReadWrite).run("PRAGMA user_version");
}

/// A process that was killed between writing and syncing has left a commit that can be read, and that a power cut would
/// still take. A checkpoint syncs the log before all else, so it serves even on a full disk.
void syncWhatWasLeft(Database& database) {
    try {
        database.run("PRAGMA wal_checkpoint(PASSIVE)");
    } catch (const StoreError& error) {
        if (!error.isRefusedWrite()) throw;
    }
}

Database openTuned(const std::filesystem::path& file) {
    Database database(file, Access::Logged);
    // A result changes a few bytes on each of some fifty pages, so small pages are cheaper. It holds for a new file
    // only.
    database.runScript("PRAGMA page_size = 2048");
    if (database.value<std::string>("PRAGMA journal_mode = WAL") != "wal") {
        throw StoreError("this file system cannot hold SQLite's write-ahead log; choose a directory on a local disk");
    }
    database.runScript(R"(
        PRAGMA synchronous = FULL;
        PRAGMA secure_delete = ON;          -- a deleted name does not stay in the file's free space
        PRAGMA cache_size = -16000;         -- KiB: the inner pages of a million players' tables
        PRAGMA wal_autocheckpoint = 6000;   -- pages: rarer checkpoints cost less in all, but each holds moves up longer
    )");
    database.runScript(fmt::format("PRAGMA journal_size_limit = {}", kUsualLogSize));
    syncWhatWasLeft(database);
    return database;
}

/// This file stands beside a new database until that has its tables. It tells a first start that crashed from a
/// database that has lost its contents.
std::filesystem::path unfinishedMarkOf(const std::filesystem::path& file) {
    return file.string() + "-unfinished";
}

void beginDatabase(const std::filesystem::path& file) {
    if (!isYetToBeMade(file)) {
        throw StoreError(fmt::format(
            "{0} is there but holds nothing, as when it was copied from a running server without {0}-wal; restore a "
            "backup, or remove the file to start with no players",
            file.filename().string()));
    }
    makeFileFor(unfinishedMarkOf(file), file);
    syncDirectory(absolute(file).parent_path());
    // SQLite gives the files that it adds to the owner of this one.
    makeFileFor(file, file);
}

/// A server's database is in WAL mode and a backup is not, whether `restore` has put it in place or a person.
bool isRestoredBackup(const std::filesystem::path& file) {
    return Database(file, Access::ReadOnly).value<std::string>("PRAGMA journal_mode") != "wal";
}

/// This comes before the change to WAL mode, so a crash cannot leave it undone.
void adoptBackup(const std::filesystem::path& file, std::size_t format, std::span<const EmbeddedFile> migrations) {
    Database database(file, Access::ReadWrite);
    database.runScript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON");
    migrate(database, format, migrations);
    leaveOutWhatWasLost(database);
}

}  // namespace

std::size_t formatOf(const std::filesystem::path& file, std::size_t newest) {
    if (sizeOrZero(file) == 0) {
        // SQLite would delete the log, and with it the last of the data.
        if (logSizeOf(file) > 0) throwDamaged("its file is missing or empty, but its log is there");
        return 0;
    }
    Database database(file, Access::ReadOnly);
    const auto version = database.value<std::int64_t>("PRAGMA user_version").value_or(0);
    const auto application = database.value<int>("PRAGMA application_id");
    if (version == 0 && application == 0 && database.value<int>("SELECT count(*) FROM sqlite_schema") == 0) return 0;
    if (application != kApplicationId || version <= 0) {
        throw StoreError(fmt::format("{} is not a Noughts database", file.filename().string()));
    }
    if (std::cmp_greater(version, newest)) {
        throw StoreError(fmt::format(
            "the database is from a newer release (format {}, and this one reads up to {}); run that release", version,
            newest));
    }
    return static_cast<std::size_t>(version);
}

void migrate(Database& database, std::size_t format, std::span<const EmbeddedFile> migrations) {
    // Even with nothing to migrate, taking the write lock shows whether another program holds it.
    database.transaction("BEGIN IMMEDIATE", [&] {
        if (format == migrations.size()) return;
        for (const auto& migration : migrations.subspan(format)) database.runScript(std::string(migration.bytes));
        database.runScript(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, migrations.size()));
    });
}

bool needsUpgrade(const std::filesystem::path& file) {
    undoInterruptedSwitch(file);
    const std::size_t format = formatOf(file);
    return format > 0 && format < embeddedMigrations().size();
}

bool isYetToBeMade(const std::filesystem::path& file) {
    std::error_code unreadable;
    return !exists(symlink_status(file, unreadable)) || exists(unfinishedMarkOf(file), unreadable);
}

Database openForWriting(const std::filesystem::path& file, std::span<const EmbeddedFile> migrations,
                        const std::filesystem::path& backups) {
    undoInterruptedSwitch(file);
    const std::size_t format = formatOf(file, migrations.size());
    if (format > 0) checkIfSmall(file);
    if (format == 0) beginDatabase(file);
    std::optional<std::filesystem::path> copy;
    if (format > 0 && format < migrations.size()) {
        copy = copyBeforeMigrating(file, format, backups.empty() ? file.parent_path() / "backups" : backups);
    }
    try {
        const bool isRestored = format > 0 && isRestoredBackup(file);
        if (isRestored) adoptBackup(file, format, migrations);
        Database database = openTuned(file);
        migrate(database, isRestored ? migrations.size() : format, migrations);
        remove(unfinishedMarkOf(file));
        if (copy) pruneUpgradeCopies(*copy, upgradeCopyPrefix(file));
        return database;
    } catch (const StoreError&) {
        // A service that is started again and again would fill the disk with copies of an unchanged database.
        if (copy && formatOf(file, migrations.size()) == format) remove(*copy);
        throw;
    }
}

}  // namespace noughts::store
