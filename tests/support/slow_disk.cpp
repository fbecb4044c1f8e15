// Preloaded into the server, this holds up every sync while the file that SLOW_DISK_WHILE names is there.

#include <sys/syscall.h>
#include <unistd.h>

#include <cstdlib>

namespace {

int syncWhenAllowed(int file) {
    const char* flag = std::getenv("SLOW_DISK_WHILE");  // NOLINT(concurrency-mt-unsafe): nothing sets variables.
    while (flag != nullptr && ::access(flag, F_OK) == 0) ::usleep(10'000);
    return static_cast<int>(::syscall(SYS_fsync, file));
}

}  // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
    return syncWhenAllowed(file);
}

extern "C" int fdatasync(int file) {
    return syncWhenAllowed(file);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)
