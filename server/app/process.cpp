#include "server/app/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include <sodium.h>
#include <spdlog/async.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

namespace noughts::app {

void prepareProcess() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    ::umask(S_IRWXG | S_IRWXO);
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::size_t connectionCapacity() {
    constexpr rlim_t kMost = 100'000;
    constexpr rlim_t kForFiles = 32;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return std::min(std::max(limit.rlim_cur, kForFiles + 1) - kForFiles, kMost);
}

void startLog(const std::string& level) {
    constexpr std::size_t kWaitingLines = 4096;  // Past this the oldest are dropped.
    spdlog::init_thread_pool(kWaitingLines, 1);
    spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_color_sink_mt>("noughts"));
    spdlog::set_pattern("%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v", spdlog::pattern_time_type::utc);
    spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace noughts::app
