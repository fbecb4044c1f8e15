// Setting up the process: signals and descriptors.
#pragma once

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <tuple>

#include <sodium.h>

#include "common/invariant.hpp"

namespace noughts::app {

/// Turns a closed pipe or a file-size limit into an error, keeps new files private, and starts libsodium.
inline void prepareProcess() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    ::umask(S_IRWXG | S_IRWXO);
    invariant(sodium_init() >= 0, "libsodium starts");
}

/// Raises the limit on descriptors as far as it goes, and says how many connections that allows.
[[nodiscard]] inline std::size_t connectionCapacity() {
    constexpr rlim_t kForFiles = 56;  // And for the connections to push services.
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return std::max(limit.rlim_cur, kForFiles + 1) - kForFiles;
}

/// Has the kernel make its table of descriptors as large as `connections` need. Call it before any thread starts: once
/// there are threads, each doubling of the table holds up the accept that causes it for tens of milliseconds.
inline void reserveDescriptors(std::size_t connections) {
    const auto highest = static_cast<int>(std::min(connections, connectionCapacity()));
    if (const int copy = ::fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, highest); copy >= 0) ::close(copy);
}

}  // namespace noughts::app
