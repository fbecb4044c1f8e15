#include "server/store/data_directory.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

namespace noughts::store {

namespace {

// A restore first publishes its copy as restoring-STAMP, and then moves the old files to replaced-STAMP/. After a
// crash, whoever next locks the directory finds that copy and finishes the restore.
constexpr std::string_view kRestoring = "restoring-";
constexpr std::string_view kReplaced = "replaced-";

}  // namespace

DataDirectory::DataDirectory(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code error;
    std::filesystem::create_directories(path_, error);
    if (error) throw StoreError("the directory cannot be made: " + error.message());

    descriptor_ = ::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) throw StoreError("the directory cannot be opened: " + std::generic_category().message(errno));
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        const int reason = errno;
        ::close(descriptor_);
        if (reason == EWOULDBLOCK) throw DirectoryInUse();
        throw StoreError("the directory cannot be locked: " + std::generic_category().message(reason));
    }
    try {
        finishRestore();
    } catch (...) {
        ::close(descriptor_);
        throw;
    }
}

DataDirectory::~DataDirectory() {
    ::close(descriptor_);
}

bool DataDirectory::holdsData() const {
    return exists(databaseFile()) || std::filesystem::exists(databaseFile().string() + "-wal");
}

std::optional<std::filesystem::path> DataDirectory::restore(
    const std::filesystem::path& backup, const Copying& copying,
    const std::function<void(const std::filesystem::path&)>& amend) const {
    const auto kept = stampedPath(path_, kReplaced, "");
    Draft draft(path_ / (std::string(kRestoring) + kept.filename().string().substr(kReplaced.size())));
    copyInto(draft, backup, copying);
    amend(draft.path());
    if (std::filesystem::exists(draft.path().string() + "-wal"))
        throw StoreError("the copy could not be written whole");
    giveToOwner(draft.path(), databaseFile());
    draft.publish(Existing::Refuse);
    finishRestore();
    return exists(kept) ? std::optional(kept) : std::nullopt;
}

void DataDirectory::finishRestore() const {
    removeDrafts(path_, kRestoring);
    for (const auto& entry : std::filesystem::directory_iterator(path_)) {
        const std::string name = entry.path().filename();
        if (!name.starts_with(kRestoring) || !momentOf(name.substr(kRestoring.size()))) continue;
        const auto kept = path_ / (std::string(kReplaced) + name.substr(kRestoring.size()));
        // The database moves first, so nobody reads it without its log. A log left behind would damage the new one.
        for (const char* ending : {"", "-wal", "-journal", "-unfinished"}) {
            const std::filesystem::path old = databaseFile().string() + ending;
            if (!exists(symlink_status(old))) continue;
            makeDirectoryFor(kept, entry.path());
            rename(old, kept / old.filename());
            syncDirectory(kept);
        }
        std::filesystem::remove(databaseFile().string() + "-shm");
        syncDirectory(path_);
        rename(entry.path(), databaseFile());
        syncDirectory(path_);
        return;
    }
}

}  // namespace noughts::store
