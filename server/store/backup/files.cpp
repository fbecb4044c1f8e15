#include "server/store/backup/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <ctime>

#include <fmt/core.h>

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view kDraftEnding = ".noughts.partial";
constexpr const char* kStampFormat = "%Y-%m-%dT%H%M%SZ";

[[noreturn]] void throwCannot(std::string_view verb, const fs::path& path, int reason = errno) {
    throw StoreError(fmt::format("cannot {} {}: {}", verb, path.string(), std::generic_category().message(reason)));
}

int renameUnlessTaken(const fs::path& from, const fs::path& to) {
    const int status = ::renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE);
    if (status == 0 || errno != EINVAL) return status;
    // Network file systems do not know the flag.
    if (!exists(symlink_status(to))) return std::rename(from.c_str(), to.c_str());
    errno = EEXIST;
    return -1;
}

/// A process holds this lock while it works on a draft. The locked byte is far from the data and SQLite's own locks.
struct flock draftLock() {
    return {.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_start = off_t{1} << 50, .l_len = 1};
}

void removeDraft(const fs::path& draft) {
    for (const char* ending : {"-journal", "-wal", "-shm", ""}) ::unlink((draft.string() + ending).c_str());
}

/// An empty draft may be so new that it has no lock yet.
bool isAbandoned(const fs::path& draft) {
    const int descriptor = ::open(draft.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
    if (descriptor < 0) return false;
    struct flock lock = draftLock();
    const bool isFree =
        ::lseek(descriptor, 0, SEEK_END) > 0 && ::fcntl(descriptor, F_OFD_GETLK, &lock) == 0 && lock.l_type == F_UNLCK;
    ::close(descriptor);
    return isFree;
}

void removeAbandonedDrafts(const fs::path& directory) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(directory, ignored)) {
        const std::string name = entry.path().filename();
        if (name.starts_with('.') && name.ends_with(kDraftEnding) && isAbandoned(entry.path()))
            removeDraft(entry.path());
    }
}

}  // namespace

Draft::Draft(const fs::path& destination) : destination_(absolute(destination)) {
    removeAbandonedDrafts(destination_.parent_path());
    std::string name =
        destination_.parent_path() / fmt::format(".{}.XXXXXX{}", destination_.filename().string(), kDraftEnding);
    descriptor_ = ::mkostemps(name.data(), static_cast<int>(kDraftEnding.size()), O_CLOEXEC);
    if (descriptor_ < 0) throwCannot("write in", destination_.parent_path());
    path_ = name;
    // On a file system without locks this fails, but so does the test for an abandoned draft.
    struct flock lock = draftLock();
    ::fcntl(descriptor_, F_OFD_SETLK, &lock);
}

Draft::~Draft() {
    ::close(descriptor_);
    removeDraft(path_);
}

void Draft::write(std::int64_t offset, std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(descriptor_, bytes.data(), bytes.size(), offset);
        if (written < 0) throwCannot("write", destination_);
        bytes.remove_prefix(written);
        offset += written;
    }
}

void Draft::sync() const {
    if (::fsync(descriptor_) != 0) throwCannot("write", destination_);
}

void Draft::publish(Existing existing) {
    sync();
    const int status = existing == Existing::Replace ? std::rename(path_.c_str(), destination_.c_str())
                                                     : renameUnlessTaken(path_, destination_);
    if (status != 0) throwCannot("make", destination_);
    syncDirectory(destination_.parent_path());
}

void removeDrafts(const fs::path& directory, std::string_view prefix) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator(directory, ignored)) {
        const std::string name = entry.path().filename();
        if (name.starts_with(fmt::format(".{}", prefix)) && name.find(".partial") != std::string::npos) {
            remove(entry.path(), ignored);
        }
    }
}

void syncDirectory(const fs::path& directory) {
    const int descriptor = ::open(directory.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) throwCannot("open", directory);
    const int reason = ::fsync(descriptor) == 0 ? 0 : errno;
    ::close(descriptor);
    // Some file systems cannot sync a directory.
    if (reason != 0 && reason != EINVAL) throwCannot("sync", directory, reason);
}

void giveToOwner(const fs::path& made, const fs::path& database) {
    if (::geteuid() != 0) return;
    struct stat model{};
    const bool hasDatabase = made != database && ::stat(database.c_str(), &model) == 0;
    if (!hasDatabase && ::stat(absolute(database).parent_path().c_str(), &model) != 0) throwCannot("read", database);
    if (model.st_uid != 0 && ::lchown(made.c_str(), model.st_uid, model.st_gid) != 0) throwCannot("hand over", made);
}

void makeFileFor(const fs::path& file, const fs::path& database) {
    const int descriptor = ::open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0 && errno == EEXIST) return;
    if (descriptor < 0) throwCannot("make", file);
    ::close(descriptor);
    giveToOwner(file, database);
}

void makeDirectoryFor(const fs::path& directory, const fs::path& database) {
    std::error_code error;
    const bool made = create_directories(directory, error);
    if (error) throwCannot("make", directory, error.value());
    if (!made) return;
    giveToOwner(directory, database);
    syncDirectory(directory / "..");
}

std::string stampOf(std::chrono::sys_seconds moment) {
    const std::time_t seconds = moment.time_since_epoch().count();
    std::tm parts{};
    std::array<char, 32> text{};
    return {text.data(), std::strftime(text.data(), text.size(), kStampFormat, ::gmtime_r(&seconds, &parts))};
}

std::optional<std::chrono::sys_seconds> momentOf(const std::string& stamp) {
    std::tm parts{};
    if (::strptime(stamp.c_str(), kStampFormat, &parts) == nullptr) return std::nullopt;
    const std::chrono::sys_seconds moment{std::chrono::seconds(::timegm(&parts))};
    return stampOf(moment) == stamp ? std::optional(moment) : std::nullopt;
}

fs::path stampedPath(const fs::path& directory, std::string_view prefix, std::string_view suffix) {
    std::error_code unreadable;
    for (auto moment = floor<std::chrono::seconds>(std::chrono::system_clock::now());;
         moment += std::chrono::seconds(1)) {
        fs::path path = directory / fmt::format("{}{}{}", prefix, stampOf(moment), suffix);
        if (!exists(symlink_status(path, unreadable))) return path;
    }
}

}  // namespace noughts::store
