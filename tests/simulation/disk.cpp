#include "tests/simulation/disk.hpp"

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <new>
#include <span>

#include <sqlite3.h>

namespace noughts::simulation {

/// The system's VFS does all the work. These stand before the calls that change a file.
struct Disk::Hooks {
    /// It lies behind the system's own state of an open file, whose `pMethods` points here.
    struct Opened {
        sqlite3_io_methods methods;
        const sqlite3_io_methods* real;
        Disk* disk;
        const char* name;
        bool isDatabase;

        [[nodiscard]] File& file() const { return disk->files_[name]; }
        [[nodiscard]] bool isAdmitted() const { return disk->admits(isDatabase); }
    };

    static Disk& diskOf(sqlite3_vfs* vfs) { return *static_cast<Disk*>(vfs->pAppData); }
    static const Opened& openedAs(sqlite3_file* handle) { return *reinterpret_cast<const Opened*>(handle->pMethods); }

    static int open(sqlite3_vfs* vfs, const char* name, sqlite3_file* handle, int flags, int* granted) {
        Disk& disk = diskOf(vfs);
        const int status = disk.real_->xOpen(disk.real_, name, handle, flags, granted);
        if (status != SQLITE_OK || name == nullptr) return status;
        auto* opened = new (reinterpret_cast<char*>(handle) + disk.real_->szOsFile)
            Opened{*handle->pMethods, handle->pMethods, &disk, name, (flags & SQLITE_OPEN_MAIN_DB) != 0};
        opened->methods.xWrite = write;
        opened->methods.xTruncate = truncate;
        opened->methods.xSync = sync;
        handle->pMethods = &opened->methods;
        return SQLITE_OK;
    }

    /// A write may end anywhere, and one can hold a whole commit. So each piece of it counts as a write.
    static int write(sqlite3_file* handle, const void* data, int size, sqlite3_int64 offset) {
        constexpr int kPiece = 1024;
        int status = SQLITE_OK;
        for (int done = 0; done < size && status == SQLITE_OK; done += kPiece) {
            status =
                writePiece(handle, static_cast<const char*>(data) + done, std::min(kPiece, size - done), offset + done);
        }
        return status;
    }

    static int writePiece(sqlite3_file* handle, const char* data, int size, sqlite3_int64 offset) {
        const Opened& opened = openedAs(handle);
        if (!opened.isAdmitted()) return SQLITE_IOERR_WRITE;
        std::optional<int>& room = opened.disk->room_;
        if (room && *room < 0) return SQLITE_FULL;
        const bool isLast = room && --*room < 0;
        const int length = isLast ? (size + 1) / 2 : size;
        opened.file().unsynced.push_back({static_cast<std::size_t>(offset), std::string(data, length)});
        const int status = opened.real->xWrite(handle, data, length, offset);
        return isLast ? SQLITE_IOERR_WRITE : status;
    }

    static int truncate(sqlite3_file* handle, sqlite3_int64 size) {
        const Opened& opened = openedAs(handle);
        if (!opened.isAdmitted()) return SQLITE_IOERR_TRUNCATE;
        opened.file().unsynced.push_back({static_cast<std::size_t>(size), {}});
        return opened.real->xTruncate(handle, size);
    }

    static int sync(sqlite3_file* handle, int /*flags*/) {
        const Opened& opened = openedAs(handle);
        if (opened.disk->haltsAtSync_) opened.disk->haltAfter(0);
        if (!opened.isAdmitted()) return SQLITE_IOERR_FSYNC;
        if (opened.disk->ignoresSyncs) return SQLITE_OK;
        File& file = opened.file();
        for (const Change& change : std::exchange(file.unsynced, {})) file.keep(change);
        return SQLITE_OK;
    }

    static int remove(sqlite3_vfs* vfs, const char* name, int /*syncsDirectory*/) {
        Disk& disk = diskOf(vfs);
        if (!disk.admits(false)) return SQLITE_IOERR_DELETE;
        disk.files_.erase(name);
        return disk.real_->xDelete(disk.real_, name, 0);
    }

    static int randomness(sqlite3_vfs* vfs, int size, char* out) {
        for (char& byte : std::span(out, size)) byte = static_cast<char>(diskOf(vfs).dice_.bits());
        return size;
    }
};

Disk::Disk(std::uint64_t seed)
    : dice_(seed), real_(sqlite3_vfs_find(nullptr)), vfs_(std::make_unique<sqlite3_vfs>(*real_)) {
    vfs_->zName = "simulated";
    vfs_->pAppData = this;
    vfs_->szOsFile += sizeof(Hooks::Opened);
    vfs_->xOpen = Hooks::open;
    vfs_->xDelete = Hooks::remove;
    vfs_->xRandomness = Hooks::randomness;
    sqlite3_vfs_register(vfs_.get(), 1);
    // This makes SQLite ask for a new seed.
    sqlite3_randomness(0, nullptr);
}

Disk::~Disk() {
    sqlite3_vfs_unregister(vfs_.get());
    sqlite3_vfs_register(real_, 1);
    sqlite3_randomness(0, nullptr);
}

void Disk::File::keep(const Change& change) {
    const std::size_t end = change.offset + change.bytes.size();
    safe.resize(change.bytes.empty() ? end : std::max(end, safe.size()));
    safe.replace(change.offset, change.bytes.size(), change.bytes);
}

bool Disk::admits(bool isToDatabase) {
    if (!halted_ && calls_++ == haltAt_) {
        halted_ = true;
        ++counts[isToDatabase ? "halts in a checkpoint" : "halts in the log"];
    }
    return !halted_;
}

void Disk::keepSome(File& file) {
    constexpr std::size_t kSector = 512;
    // A transaction has many writes, and would hardly ever be nearly whole if the odds were always even.
    const int odds = 2 << dice_.below(6);
    for (const Change& change : file.unsynced) {
        if (!dice_.oneIn(odds)) {
            file.keep(change);
        } else if (dice_.oneIn(2)) {
            ++counts["torn writes"];
            for (std::size_t done = 0; done < change.bytes.size();) {
                const Change part{change.offset + done,
                                  change.bytes.substr(done, kSector - ((change.offset + done) % kSector))};
                if (dice_.oneIn(2)) file.keep(part);
                done += part.bytes.size();
            }
        }
    }
}

void Disk::haltNever() {
    haltAt_.reset();
    haltsAtSync_ = false;
}

void Disk::restart(Loss loss) {
    halted_ = false;
    haltNever();
    for (auto& [name, file] : files_) {
        if (loss == Loss::None || file.unsynced.empty()) continue;
        ++counts["files that lost writes"];
        if (loss == Loss::Some) keepSome(file);
        file.unsynced.clear();
        std::filesystem::resize_file(name, file.safe.size());
        std::fstream out(name, std::ios::in | std::ios::out | std::ios::binary);
        require(!(out << file.safe << std::flush).fail(), "cannot write {}", name);
    }
}

}  // namespace noughts::simulation
