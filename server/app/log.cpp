#include "server/app/log.hpp"

#include <pthread.h>

#include <array>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <tuple>

#include <spdlog/details/os.h>
#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/base_sink.h>
#include <spdlog/spdlog.h>

#include "proto/codec.hpp"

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

/// Writes a line at once, and then rests, so that a busy server's lines share a wake-up and a write. spdlog's own
/// asynchronous logger makes both for each line.
class GatheringSink final : public spdlog::sinks::base_sink<std::mutex> {
public:
    GatheringSink() : writer_([this](const std::stop_token& stop) { writeUntil(stop); }) {}

private:
    static constexpr std::size_t kWaitingBytes = std::size_t{1024} * 1024;  ///< Past this, lines are dropped.
    static constexpr std::chrono::milliseconds kRest{20};

    void sink_it_(const spdlog::details::log_msg& line) override {
        if (waiting_.size() > kWaitingBytes) {
            ++dropped_;
            return;
        }
        if (waiting_.empty()) wake_.notify_one();
        append(line);
    }

    void flush_() override {}

    void append(const spdlog::details::log_msg& line) {
        static constexpr std::array kColours{"37", "36", "32", "33;1", "31;1", "41;1", "0"};  // By level.
        spdlog::memory_buf_t buffer;
        formatter_->format(line, buffer);
        const std::string_view text(buffer.data(), buffer.size());
        const std::size_t from = line.color_range_start;
        const std::size_t to = line.color_range_end;
        if (coloured_ && from < to) {
            waiting_ += fmt::format("{}\033[{}m{}\033[m{}", text.substr(0, from), kColours.at(line.level),
                                    text.substr(from, to - from), text.substr(to));
        } else {
            waiting_ += text;
        }
    }

    void writeUntil(const std::stop_token& stop) {
        pthread_setname_np(pthread_self(), "log");
        std::string lines;
        std::unique_lock lock(mutex_);
        while (wake_.wait(lock, stop, [&] { return !waiting_.empty(); })) {
            if (dropped_ > 0) {
                append({"", spdlog::level::warn,
                        fmt::format("{} lines of the log were dropped, as it was read too slowly", dropped_)});
                dropped_ = 0;
            }
            lines.clear();
            lines.swap(waiting_);
            lock.unlock();
            std::ignore = std::fwrite(lines.data(), 1, lines.size(), stderr);
            if (!stop.stop_requested()) std::this_thread::sleep_for(kRest);
            lock.lock();
        }
    }

    bool coloured_ = spdlog::details::os::in_terminal(stderr) && spdlog::details::os::is_color_terminal();
    std::string waiting_;
    std::size_t dropped_ = 0;
    std::condition_variable_any wake_;
    std::jthread writer_;  ///< Last, so that it has ended before the rest is destroyed.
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
