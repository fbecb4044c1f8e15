#include "server/store/migrations.hpp"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

namespace noughts::store {

namespace {

constexpr int kApplicationId = 0x4e6f7567;  // "Noug"

/// Checking reads every page. Above this size start-up would grow with history, and damage shows when it is read.
constexpr std::uintmax_t kLargestCheckedFile = std::uintmax_t{64} * 1024 * 1024;

std::uintmax_t sizeOrZero(const std::filesystem::path& file) {
    std::error_code missing;
    const auto size = std::filesystem::file_size(file, missing);
    return missing ? 0 : size;
}

/// The file's format version. It only reads: closing a writing connection would checkpoint, and so change the file.
std::size_t inspect(const std::filesystem::path& file, std::size_t newest) {
    const auto size = sizeOrZero(file);
    if (size == 0) {
        // SQLite would delete the log, and with it the last of the data.
        if (sizeOrZero(file.string() + "-wal") > 0) throwDamaged("its file is missing or empty, but its log is there");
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
    if (size <= kLargestCheckedFile) {
        auto verdict = database.value<std::string>("PRAGMA quick_check(1)").value_or("");
        std::ranges::replace(verdict, '\n', ' ');
        if (verdict != "ok") throwDamaged(verdict);
    }
    return static_cast<std::size_t>(version);
}

}  // namespace

Database openForWriting(const std::filesystem::path& file, std::span<const EmbeddedFile> migrations) {
    const std::size_t version = inspect(file, migrations.size());
    Database database(file, Access::ReadWrite);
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
        PRAGMA journal_size_limit = 67108864)");
    // Even with nothing to migrate, taking the write lock shows whether another program holds it.
    database.transaction("BEGIN IMMEDIATE", [&] {
        if (version == migrations.size()) return;
        for (const auto& migration : migrations.subspan(version)) database.runScript(std::string(migration.bytes));
        database.runScript(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, migrations.size()));
    });
    return database;
}

}  // namespace noughts::store
