#include "server/store/backup.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <memory>

#include <fmt/core.h>
#include <sqlite3.h>

#include "server/store/rows.hpp"

namespace noughts::store {

namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMebibyte = std::uintmax_t{1024} * 1024;

/// The first value that a long statement gives on a reading connection of its own, or nothing if it was stopped.
std::optional<std::string> runUnless(std::function<bool()> mustStop, const fs::path& file, const char* sql,
                                     const std::string& parameter = {}) {
    constexpr int kStepsBetweenAsking = 50'000;
    sqlite3* connection = nullptr;
    sqlite3_stmt* statement = nullptr;
    int status = sqlite3_open_v2(absolute(file).c_str(), &connection, SQLITE_OPEN_READONLY, nullptr);
    const std::unique_ptr<sqlite3, int (*)(sqlite3*)> closing(connection, sqlite3_close);
    if (status == SQLITE_OK) {
        sqlite3_busy_timeout(connection, 2000);
        sqlite3_progress_handler(
            connection, kStepsBetweenAsking,
            [](void* ask) { return static_cast<int>((*static_cast<std::function<bool()>*>(ask))()); }, &mustStop);
        status = sqlite3_prepare_v2(connection, sql, -1, &statement, nullptr);
    }
    const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> finishing(statement, sqlite3_finalize);
    if (status == SQLITE_OK) {
        if (!parameter.empty()) sqlite3_bind_text(statement, 1, parameter.c_str(), -1, SQLITE_STATIC);
        status = sqlite3_step(statement);
    }
    if (status == SQLITE_DONE) return "";
    if (status == SQLITE_ROW) return reinterpret_cast<const char*>(sqlite3_column_text(statement, 0));
    if (status == SQLITE_INTERRUPT) return std::nullopt;
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB) throwDamaged(sqlite3_errmsg(connection));
    throw StoreError(fmt::format("the copy cannot be written: {}", sqlite3_errmsg(connection)));
}

bool areOnOneDisk(const fs::path& one, const fs::path& other) {
    struct stat first{};
    struct stat second{};
    return ::stat(one.c_str(), &first) == 0 && ::stat(other.c_str(), &second) == 0 && first.st_dev == second.st_dev;
}

bool hasRoom(const fs::path& file, std::uintmax_t bytes) {
    std::error_code unknown;
    const fs::space_info disk = space(file, unknown);
    return unknown || disk.capacity == 0 || disk.available >= bytes;
}

std::uintmax_t bytesInUse(const fs::path& database) {
    return Database(database, Access::ReadOnly)
        .value<std::uintmax_t>(R"(SELECT (page_count - freelist_count) * page_size
                                  FROM pragma_page_count, pragma_freelist_count, pragma_page_size)")
        .value_or(0);
}

}  // namespace

void copyInto(const Draft& draft, const fs::path& database, const Copying& copying) {
    const std::uintmax_t leaveFree = areOnOneDisk(draft.path(), database) ? copying.leaveFree : 0;
    const std::uintmax_t needed = bytesInUse(database) + leaveFree;
    const auto noRoom = [&] {
        return StoreError(fmt::format("there is no room in {}: the copy needs {} MiB free",
                                      draft.path().parent_path().string(), (needed / kMebibyte) + 1));
    };
    if (!hasRoom(draft.path(), needed)) throw noRoom();

    const auto cancelled = [&] { return copying.cancelled && copying.cancelled(); };
    const auto mustStop = [&] { return cancelled() || !hasRoom(draft.path(), leaveFree); };
    const bool copied = runUnless(mustStop, database, "VACUUM INTO ?", draft.path()).has_value();
    if (!copied && !cancelled()) throw noRoom();
    auto verdict = copied ? runUnless(cancelled, draft.path(), "PRAGMA integrity_check(1)") : std::nullopt;
    if (!verdict) throw StoreError("it was interrupted");
    std::ranges::replace(*verdict, '\n', ' ');
    if (*verdict != "ok") throwDamaged(*verdict);
}

bool hasPlayers(const fs::path& database) {
    return Database(database, Access::ReadOnly)
        .value<int>("SELECT 1 FROM accounts WHERE house_level IS NULL LIMIT 1")
        .has_value();
}

Shelf::Shelf(fs::path database, fs::path directory) : database_(std::move(database)), directory_(std::move(directory)) {
    Database reading(database_, Access::ReadOnly);
    // No game has the number 0, and its id differs from one database to the next.
    prefix_ = fmt::format("scheduled-{}-", core::GameIds(readGameIdKey(reading)).idOf(core::GameNumber{0}));
}

std::optional<std::chrono::sys_seconds> Shelf::newest(std::chrono::sys_seconds now) const {
    const auto moments = newestFirst(now);
    return moments.empty() ? std::nullopt : std::optional(moments.front());
}

fs::path Shelf::add(std::chrono::sys_seconds now, std::size_t keep, const std::function<bool()>& cancelled) const {
    makeDirectoryFor(directory_, database_);
    removeDrafts(directory_, prefix_);
    Draft draft(fileOf(now));
    copyInto(draft, database_, {kRoomToPlay, cancelled});
    giveToOwner(draft.path(), database_);
    draft.publish(Existing::Refuse);
    const auto moments = newestFirst(now);
    for (std::size_t index = std::max<std::size_t>(keep, 1); index < moments.size(); ++index) {
        remove(fileOf(moments[index]));
    }
    return fileOf(now);
}

std::vector<std::chrono::sys_seconds> Shelf::newestFirst(std::chrono::sys_seconds now) const {
    std::vector<std::chrono::sys_seconds> moments;
    std::error_code missing;
    for (const auto& entry : fs::directory_iterator(directory_, missing)) {
        const std::string name = entry.path().stem();
        if (!name.starts_with(prefix_) || entry.path().extension() != ".db" || !entry.is_regular_file(missing))
            continue;
        if (const auto moment = momentOf(name.substr(prefix_.size())); moment && *moment <= now) {
            moments.push_back(*moment);
        }
    }
    std::ranges::sort(moments, std::greater{});
    return moments;
}

fs::path Shelf::fileOf(std::chrono::sys_seconds moment) const {
    return directory_ / (prefix_ + stampOf(moment) + ".db");
}

}  // namespace noughts::store
