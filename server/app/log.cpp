#include "server/app/log.hpp"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <mutex>

#include <spdlog/details/os.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include "proto/codec/server.hpp"
#include "server/app/unblocked_output.hpp"

namespace noughts::app {

namespace {

class MessageAsJson final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& line, const std::tm& /*time*/, spdlog::memory_buf_t& out) override {
        out.append(proto::jsonString({line.payload.data(), line.payload.size()}));
    }

    [[nodiscard]] std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<MessageAsJson>();
    }
};

/// spdlog's own asynchronous logger makes a wake-up and a write for each line, and waits for ever at its end.
class GatheringSink final : public spdlog::sinks::base_sink<std::mutex> {
private:
    static constexpr std::chrono::milliseconds kRest{20};

    void sink_it_(const spdlog::details::log_msg& line) override { output_.write(textOf(line)); }
    void flush_() override {}

    std::string textOf(const spdlog::details::log_msg& line) {
        static constexpr std::array kColours{"37", "36", "32", "33;1", "31;1", "41;1", "0"};  // By level.
        spdlog::memory_buf_t buffer;
        formatter_->format(line, buffer);
        const std::string_view text(buffer.data(), buffer.size());
        const std::size_t from = line.color_range_start;
        const std::size_t to = line.color_range_end;
        if (!coloured_ || from >= to) return std::string(text);
        return fmt::format("{}\033[{}m{}\033[m{}", text.substr(0, from), kColours.at(line.level),
                           text.substr(from, to - from), text.substr(to));
    }

    std::string noticeOf(std::size_t dropped) {
        return textOf({"", spdlog::level::warn,
                       fmt::format("{} lines of the log were dropped here, as it was read too slowly", dropped)});
    }

    bool coloured_ = spdlog::details::os::in_terminal(stderr) && spdlog::details::os::is_color_terminal();
    UnblockedOutput output_{STDERR_FILENO, kRest, [this](std::size_t dropped) { return noticeOf(dropped); }};
};

}  // namespace

void startLog(const std::string& level, bool json) {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>("noughts", std::make_shared<GatheringSink>()));
    auto formatter = std::make_unique<spdlog::pattern_formatter>(spdlog::pattern_time_type::utc);
    formatter->add_flag<MessageAsJson>('*').set_pattern(
        json ? R"({"time":"%Y-%m-%dT%H:%M:%S.%eZ","level":"%l","message":%*})" : "%Y-%m-%dT%H:%M:%S.%eZ %^%l%$ %v");
    spdlog::set_formatter(std::move(formatter));
    spdlog::set_level(spdlog::level::from_str(level));
}

}  // namespace noughts::app
