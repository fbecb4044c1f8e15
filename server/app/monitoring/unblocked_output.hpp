// Standard output and standard error, written so that a reader who stops reading cannot block the server.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <memory>
#include <sstream>
#include <string>
#include <string_view>
#include <thread>

namespace noughts::app {

/// Writes lines to a descriptor from a thread of its own. While over 1 MiB waits, the oldest are dropped.
class UnblockedOutput {
public:
    /// Gives the line that stands in for so many dropped ones. It is called only from write().
    using Notice = std::function<std::string(std::size_t)>;

    /// The thread waits for `rest` after each write, so that a busy server's lines share a wake-up and a write.
    explicit UnblockedOutput(int descriptor, std::chrono::milliseconds rest = {}, Notice notice = {});

    /// Waits up to 2 s for what is left to be read.
    ~UnblockedOutput();
    UnblockedOutput(const UnblockedOutput&) = delete;
    UnblockedOutput& operator=(const UnblockedOutput&) = delete;

    void write(std::string_view lines);

private:
    struct Queue;

    Notice notice_;
    std::shared_ptr<Queue> queue_;  ///< Shared with the thread, which is left behind if it is stuck.
    std::thread writer_;
};

/// While this lives, each flush of std::cout goes through an UnblockedOutput.
class UnblockedCout final : private std::stringbuf {
public:
    UnblockedCout();
    ~UnblockedCout() override;
    UnblockedCout(const UnblockedCout&) = delete;
    UnblockedCout& operator=(const UnblockedCout&) = delete;

private:
    int sync() override;

    UnblockedOutput output_;
    std::streambuf* before_;
};

}  // namespace noughts::app
