#include "server/app/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>

#include <algorithm>
#include <csignal>
#include <stdexcept>

#include <sodium.h>
#include <spdlog/async.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>
#include <nlohmann/json.hpp>

namespace noughts::app {

namespace {

class MessageAsJson final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& line, const std::tm& /*time*/, spdlog::memory_buf_t& out) override {
        const nlohmann::json message = std::string(line.payload.begin(), line.payload.end());
        out.append(message.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<MessageAsJson>();
    }
};

}  // namespace

void prepareProcess() {
    std::ignore = std::signal(SIGPIPE, SIG_IGN);
    std::ignore = std::signal(SIGXFSZ, SIG_IGN);
    ::umask(S_IRWXG | S_IRWXO);
    if (sodium_init() < 0) throw std::runtime_error("libsodium cannot start");
}

std::size_t connectionCapacity() {
    constexpr rlim_t kForFiles = 32;
    rlimit limit{};
    ::getrlimit(RLIMIT_NOFILE, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &limit);
    ::getrlimit(RLIMIT_NOFILE, &limit);
    return std::max(limit.rlim_cur, kForFiles + 1) - kForFiles;
}

void startLog(const std::string& level, bool json) {
    constexpr std::size_t kWaitingLines = 4096;  // Past this the oldest are dropped.
    spdlog::init_thread_pool(kWaitingLines, 1);
    spdlog::set_default_logger(spdlog::create_async_nb<spdlog::sinks::stderr_color_sink_mt>("noughts"));
    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<MessageAsJson>('*').set_pattern(
        json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})" : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v");
    spdlog::set_formatter(std::move(formatter));
    spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace noughts::app
