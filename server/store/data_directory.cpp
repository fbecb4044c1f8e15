#include "server/store/data_directory.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <utility>

#include "server/store/sqlite.hpp"

namespace noughts::store {

DataDirectory::DataDirectory(std::filesystem::path path) : path_(std::move(path)) {
    std::error_code error;
    std::filesystem::create_directories(path_, error);
    if (error) throw StoreError("the directory cannot be made: " + error.message());

    descriptor_ = ::open(path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) throw StoreError("the directory cannot be opened: " + std::generic_category().message(errno));
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
        const int reason = errno;
        ::close(descriptor_);
        throw StoreError(reason == EWOULDBLOCK
                             ? "it is in use by another noughts-server; stop that one, or choose another with --data"
                             : "the directory cannot be locked: " + std::generic_category().message(reason));
    }
}

DataDirectory::~DataDirectory() {
    ::close(descriptor_);
}

}  // namespace noughts::store
