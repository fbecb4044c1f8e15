#include <cstring>
#include <unordered_map>

#include <fmt/format.h>
#include <sqlite3.h>

#include "server/store/backup/backup.hpp"

namespace noughts::store {

namespace {

constexpr int kPagesOfAStep = 256;
constexpr std::size_t kMostUntaken = std::size_t{64} * 1024 * 1024;

/// A VFS whose one file only collects the pages that are written to it. It reads as zeros, which is enough because a
/// backup replaces every page whole.
class PageCollector {
public:
    PageCollector() : name_(fmt::format("collecting-{}", static_cast<void*>(this))), vfs_(*sqlite3_vfs_find(nullptr)) {
        vfs_.zName = name();
        vfs_.szOsFile = sizeof(File);
        vfs_.pAppData = this;
        vfs_.xOpen = open;
        vfs_.xDelete = succeed;
        vfs_.xAccess = [](sqlite3_vfs*, const char*, int, int* found) {
            *found = 0;
            return SQLITE_OK;
        };
        vfs_.xFullPathname = [](sqlite3_vfs*, const char* name, int room, char* full) {
            *fmt::format_to_n(full, room - 1, "{}", name).out = '\0';
            return SQLITE_OK;
        };
        sqlite3_vfs_register(&vfs_, 0);
    }
    ~PageCollector() { sqlite3_vfs_unregister(&vfs_); }
    PageCollector(const PageCollector&) = delete;
    PageCollector& operator=(const PageCollector&) = delete;

    [[nodiscard]] const char* name() const { return name_.c_str(); }

    [[nodiscard]] Pages take() {
        places_.clear();
        return std::exchange(pages_, {});
    }

private:
    struct File : sqlite3_file {
        PageCollector* collector;
    };

    template <class... Arguments>
    static int succeed(Arguments... /*ignored*/) {
        return SQLITE_OK;
    }

    static int open(sqlite3_vfs* vfs, const char* /*name*/, sqlite3_file* handle, int flags, int* granted) {
        static constexpr sqlite3_io_methods kMethods{
            .iVersion = 1,
            .xClose = succeed,
            .xRead =
                [](sqlite3_file*, void* data, int size, sqlite3_int64) {
                    std::memset(data, 0, size);
                    return SQLITE_IOERR_SHORT_READ;
                },
            .xWrite = write,
            .xTruncate = succeed,
            .xSync = succeed,
            .xFileSize =
                [](sqlite3_file*, sqlite3_int64* size) {
                    *size = 0;
                    return SQLITE_OK;
                },
            .xLock = succeed,
            .xUnlock = succeed,
            .xCheckReservedLock =
                [](sqlite3_file*, int* locked) {
                    *locked = 0;
                    return SQLITE_OK;
                },
            .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
            .xSectorSize = [](sqlite3_file*) { return 512; },
            .xDeviceCharacteristics = [](sqlite3_file*) { return 0; }};
        handle->pMethods = nullptr;
        if ((flags & SQLITE_OPEN_MAIN_DB) == 0) return SQLITE_CANTOPEN;
        handle->pMethods = &kMethods;
        static_cast<File*>(handle)->collector = static_cast<PageCollector*>(vfs->pAppData);
        if (granted != nullptr) *granted = flags;
        return SQLITE_OK;
    }

    static int write(sqlite3_file* handle, const void* data, int size, sqlite3_int64 offset) {
        PageCollector& collector = *static_cast<File*>(handle)->collector;
        Pages& pages = collector.pages_;
        if (pages.bytes.size() >= kMostUntaken) return SQLITE_FULL;
        const auto [place, isNew] = collector.places_.try_emplace(offset, pages.bytes.size());
        if (isNew) pages.offsets.push_back(offset);
        pages.bytes.replace(place->second, size, static_cast<const char*>(data), size);
        return SQLITE_OK;
    }

    std::string name_;
    sqlite3_vfs vfs_;
    Pages pages_;
    std::unordered_map<std::int64_t, std::size_t> places_;  ///< Where in the bytes the page of each offset is.
};

}  // namespace

struct LiveCopy::Parts {
    PageCollector collector;
    std::unique_ptr<sqlite3, int (*)(sqlite3*)> destination{nullptr, sqlite3_close};
    std::unique_ptr<sqlite3_backup, int (*)(sqlite3_backup*)> backup{nullptr, sqlite3_backup_finish};
    std::int64_t pageSize = 0;
};

LiveCopy::LiveCopy(Database& source) : parts_(std::make_unique<Parts>()) {
    parts_->pageSize = source.value<std::int64_t>("SELECT page_size FROM pragma_page_size").value();
    sqlite3* destination = nullptr;
    int status = sqlite3_open_v2("copy", &destination, SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE | SQLITE_OPEN_NOMUTEX,
                                 parts_->collector.name());
    parts_->destination.reset(destination);
    const auto tuning =
        fmt::format("PRAGMA page_size = {}; PRAGMA journal_mode = OFF; PRAGMA cache_size = 64", parts_->pageSize);
    if (status == SQLITE_OK) status = sqlite3_exec(destination, tuning.c_str(), nullptr, nullptr, nullptr);
    if (status == SQLITE_OK) parts_->backup.reset(sqlite3_backup_init(destination, "main", source.handle(), "main"));
    if (!parts_->backup) throw StoreError(fmt::format("the copy cannot be begun: {}", sqlite3_errmsg(destination)));
}

LiveCopy::~LiveCopy() = default;

Pages LiveCopy::next() {
    const int status = sqlite3_backup_step(parts_->backup.get(), kPagesOfAStep);
    if (status == SQLITE_FULL) throw StoreError("the copy is written more slowly than the database changes");
    if (status != SQLITE_OK && status != SQLITE_DONE) {
        throw StoreError(fmt::format("the database cannot be read: {}", sqlite3_errstr(status)), status);
    }
    Pages pages = parts_->collector.take();
    pages.pageSize = parts_->pageSize;
    pages.fileSize = sqlite3_backup_pagecount(parts_->backup.get()) * pages.pageSize;
    pages.last = status == SQLITE_DONE;
    return pages;
}

}  // namespace noughts::store
