#include <sys/stat.h>

#include <fmt/core.h>

#include "server/store/backup/backup.hpp"
#include "server/store/games/games.hpp"
#include "server/store/sqlite/long_read.hpp"

namespace noughts::store {

namespace {

namespace fs = std::filesystem;

constexpr std::uintmax_t kMebibyte = std::uintmax_t{1024} * 1024;

/// The copy is synced in small steps, because a commit's sync may have to wait for one of them.
constexpr std::size_t kMostUnsynced = 2 * kMebibyte;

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

std::uintmax_t sizeOfDatabase(const fs::path& database) {
    return Database(database, Access::ReadOnly)
        .value<std::uintmax_t>("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        .value_or(0);
}

void writePages(const Draft& draft, const PageSource& source, const std::function<bool()>& mustStop) {
    std::size_t unsynced = 0;
    for (bool last = false; !last;) {
        if (mustStop()) throw StoreError("it was interrupted");
        const Pages pages = source();
        for (std::size_t index = 0; index < pages.offsets.size(); ++index) {
            draft.write(pages.offsets[index],
                        std::string_view(pages.bytes).substr(index * pages.pageSize, pages.pageSize));
        }
        unsynced += pages.bytes.size();
        if (unsynced >= kMostUnsynced) {
            draft.sync();
            unsynced = 0;
        }
        last = pages.last;
        if (last) resize_file(draft.path(), pages.fileSize);
    }
    // These two bytes of SQLite's header say that the file has no log, so reading it makes no files beside it.
    draft.write(18, "\1\1");
}

}  // namespace

void copyUnverified(const Draft& draft, const fs::path& database, const Copying& copying) {
    const std::uintmax_t leaveFree = areOnOneDisk(draft.path(), database) ? copying.leaveFree : 0;
    const std::uintmax_t needed = sizeOfDatabase(database) + leaveFree;
    const auto noRoom = [&] {
        return NoRoom(fmt::format("there is no room in {}: the copy needs {} MiB free",
                                  draft.path().parent_path().string(), (needed / kMebibyte) + 1));
    };
    if (!hasRoom(draft.path(), needed)) throw noRoom();

    bool isFull = false;
    const auto mustStop = [&] {
        isFull = !hasRoom(draft.path(), leaveFree);
        return isFull || (copying.cancelled && copying.cancelled());
    };
    try {
        if (copying.server) {
            writePages(draft, copying.server, mustStop);
        } else {
            runLongRead(database, mustStop, [&](Database& from) { from.run("VACUUM INTO ?", draft.path().string()); });
        }
    } catch (const StoreError&) {
        if (isFull) throw noRoom();
        throw;
    }
}

void copyInto(const Draft& draft, const fs::path& database, const Copying& copying) {
    copyUnverified(draft, database, copying);
    runLongRead(draft.path(), copying.cancelled, [](Database& copy) { copy.verify("PRAGMA integrity_check(1)"); });
}

void copyTo(const fs::path& file, const fs::path& database, const Copying& copying) {
    makeDirectoryFor(file.parent_path(), database);
    Draft draft(file);
    copyInto(draft, database, copying);
    giveToOwner(draft.path(), database);
    draft.publish(Existing::Refuse);
}

std::uintmax_t roomForBackup(const fs::path& database, const fs::path& directory) {
    return sizeOfDatabase(database) + (areOnOneDisk(directory, database) ? kReservedSpace : 0);
}

bool hasPlayers(const fs::path& database) {
    return Database(database, Access::ReadOnly).query("SELECT 1 FROM accounts WHERE house_level IS NULL").next();
}

std::string tagOf(const fs::path& database) {
    Database reading(database, Access::ReadOnly);
    // No game has the number 0, and its id differs from one database to the next.
    return core::GameIds(readGameIdKey(reading)).idOf(core::GameNumber{0});
}

}  // namespace noughts::store
