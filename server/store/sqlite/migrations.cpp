#include "server/store/sqlite/migrations.hpp"

#include <fmt/core.h>

#include "server/store/sqlite/long_read.hpp"

namespace noughts::store {

constexpr int kApplicationId = 0x4e6f7567;  // "Noug"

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
    invariant(format <= migrations.size(), "a database from a newer release is never migrated");
    // Even with nothing to migrate, taking the write lock shows whether another program holds it.
    database.transaction("BEGIN IMMEDIATE", [&] {
        if (format == migrations.size()) return;
        for (const auto& migration : migrations.subspan(format)) database.runScript(std::string(migration.bytes));
        database.runScript(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", kApplicationId, migrations.size()));
    });
}

}  // namespace noughts::store
