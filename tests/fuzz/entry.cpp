// libFuzzer's way into a target. Its own limits go by the wall clock, which says little on a busy machine, so the
// length of a run and the limit for one input are kept here, in CPU time.

#include <sys/time.h>
#include <unistd.h>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <tuple>

#include "tests/fuzz/target.hpp"

namespace {

constexpr long kSecondsForOneInput = 10;

std::atomic<long> secondsToRun;
std::atomic<long> secondsOnThisInput;

void countSecond(int /*signal*/) {
    if (++secondsOnThisInput > kSecondsForOneInput) {
        constexpr std::string_view kStuck = "One input has taken over 10 s of CPU time.\n";
        std::ignore = ::write(STDERR_FILENO, kStuck.data(), kStuck.size());
        std::abort();
    }
    // The timer is charged whole ticks, and so runs fast on a busy machine. This clock is exact.
    timespec used{};
    ::clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &used);
    // The signal asks libFuzzer to print its figures and end.
    if (used.tv_sec >= secondsToRun) std::ignore = std::raise(SIGUSR1);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming): libFuzzer gives the names.

extern "C" int LLVMFuzzerInitialize(int* /*argc*/, char*** /*argv*/) {
    const char* seconds = std::getenv("NOUGHTS_FUZZ_SECONDS");  // NOLINT(concurrency-mt-unsafe)
    if (seconds == nullptr) return 0;
    secondsToRun = std::strtol(seconds, nullptr, 10);
    std::ignore = std::signal(SIGPROF, countSecond);
    const itimerval eachSecond{.it_interval = {1, 0}, .it_value = {1, 0}};
    return ::setitimer(ITIMER_PROF, &eachSecond, nullptr);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    secondsOnThisInput = 0;
    noughts::fuzz::runTarget({reinterpret_cast<const char*>(data), size});
    return 0;
}

// NOLINTEND(readability-identifier-naming)
