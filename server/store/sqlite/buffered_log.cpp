#include "server/store/sqlite/buffered_log.hpp"

#include <cstddef>
#include <new>
#include <utility>
#include <vector>

#include <fmt/core.h>
#include <sqlite3.h>

namespace noughts::store {

namespace {

/// SQLite's own VFS takes less than 128 KiB in one write. A page has at most 64 KiB.
constexpr std::size_t kMostBuffered = std::size_t{120} * 1024;

/// An open log file. SQLite allocates the memory for this struct, and for the real file directly behind it.
struct Log : sqlite3_file {
    std::vector<char> buffer;
    sqlite3_int64 start = 0;

    static Log& of(sqlite3_file* handle) { return *static_cast<Log*>(handle); }
    sqlite3_file* real() { return reinterpret_cast<sqlite3_file*>(this + 1); }

    /// If this fails, so does the transaction, and nothing needs the bytes again.
    int flush() {
        if (buffer.empty()) return SQLITE_OK;
        const int status = real()->pMethods->xWrite(real(), buffer.data(), static_cast<int>(buffer.size()), start);
        buffer.clear();
        return status;
    }

    static int write(sqlite3_file* handle, const void* data, int size, sqlite3_int64 offset) {
        Log& log = of(handle);
        if (offset != log.start + std::ssize(log.buffer) || log.buffer.size() + size > kMostBuffered) {
            if (const int status = log.flush(); status != SQLITE_OK) return status;
            log.start = offset;
        }
        const auto* bytes = static_cast<const char*>(data);
        log.buffer.insert(log.buffer.end(), bytes, bytes + size);
        return SQLITE_OK;
    }

    /// Anything still in the buffer belongs to a transaction that was rolled back.
    static int close(sqlite3_file* handle) {
        Log& log = of(handle);
        const int status = log.real()->pMethods->xClose(log.real());
        log.~Log();
        return status;
    }

    template <auto Method, class... Arguments>
    static int passOn(sqlite3_file* handle, Arguments... arguments) {
        sqlite3_file* file = of(handle).real();
        return (file->pMethods->*Method)(file, arguments...);
    }

    template <auto Method, class... Arguments>
    static int afterFlush(sqlite3_file* handle, Arguments... arguments) {
        const int status = of(handle).flush();
        return status == SQLITE_OK ? passOn<Method>(handle, arguments...) : status;
    }
};

constexpr sqlite3_io_methods kLogMethods{
    .iVersion = 1,
    .xClose = Log::close,
    .xRead = Log::afterFlush<&sqlite3_io_methods::xRead>,
    .xWrite = Log::write,
    .xTruncate = Log::afterFlush<&sqlite3_io_methods::xTruncate>,
    .xSync = Log::afterFlush<&sqlite3_io_methods::xSync>,
    .xFileSize = Log::afterFlush<&sqlite3_io_methods::xFileSize>,
    .xLock = Log::passOn<&sqlite3_io_methods::xLock>,
    .xUnlock = Log::passOn<&sqlite3_io_methods::xUnlock>,
    .xCheckReservedLock = Log::passOn<&sqlite3_io_methods::xCheckReservedLock>,
    .xFileControl = Log::passOn<&sqlite3_io_methods::xFileControl>,
    .xSectorSize = Log::passOn<&sqlite3_io_methods::xSectorSize>,
    .xDeviceCharacteristics = Log::passOn<&sqlite3_io_methods::xDeviceCharacteristics>};

}  // namespace

/// A copy of the default VFS that differs only in how it opens a log file.
struct BufferedLogVfs::Layer : sqlite3_vfs {
    sqlite3_vfs* below;

    static int open(sqlite3_vfs* vfs, const char* name, sqlite3_file* handle, int flags, int* granted) {
        sqlite3_vfs* real = static_cast<Layer*>(vfs)->below;
        if ((flags & SQLITE_OPEN_WAL) == 0) return real->xOpen(real, name, handle, flags, granted);
        Log& log = *new (handle) Log{};
        log.real()->pMethods = nullptr;
        const int status = real->xOpen(real, name, log.real(), flags, granted);
        // SQLite closes a file that has methods, even if it could not be opened.
        if (log.real()->pMethods != nullptr) log.pMethods = &kLogMethods;
        return status;
    }
};

BufferedLogVfs::BufferedLogVfs() : name_(fmt::format("buffered-{}", static_cast<void*>(this))) {
    sqlite3_vfs* below = sqlite3_vfs_find(nullptr);
    layer_ = std::make_unique<Layer>(Layer{*below, below});
    layer_->zName = name();
    layer_->szOsFile += sizeof(Log);
    layer_->xOpen = Layer::open;
    sqlite3_vfs_register(layer_.get(), 0);
}

BufferedLogVfs::~BufferedLogVfs() {
    sqlite3_vfs_unregister(layer_.get());
}

}  // namespace noughts::store
