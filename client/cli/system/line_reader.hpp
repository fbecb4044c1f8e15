// Reading lines from a pipe, a file or a terminal.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <stop_token>
#include <string>

#include "client/cli/system/descriptor.hpp"
#include "common/basics.hpp"

namespace noughts::cli {

using Instant = std::chrono::steady_clock::time_point;

[[nodiscard]] inline Instant now() {
    return std::chrono::steady_clock::now();
}

enum class NoLine : std::uint8_t { Ended, Late, Stopped };

/// Reads a descriptor that it neither owns nor makes non-blocking, since a terminal shares that with the shell.
class LineReader {
public:
    /// A longer line comes in pieces.
    static constexpr std::size_t kMaxLineBytes = std::size_t{64} * 1024;

    explicit LineReader(int descriptor);

    /// The next line, without its LF, CRLF or CR, or a byte order mark.
    [[nodiscard]] Result<std::string, NoLine> next(const std::stop_token& stop = {}, Instant deadline = Instant::max());

    /// Whether the last line was such a piece, and more of it follows.
    [[nodiscard]] bool wasCut() const { return wasCut_; }

private:
    [[nodiscard]] std::string take(std::size_t length, std::size_t ending);

    int descriptor_;
    Descriptor alarm_;
    std::string unread_;
    bool ended_ = false;
    bool wasCut_ = false;
    bool followsCr_ = false;  ///< A CR ends its line at once, so an LF may still be to come.
};

}  // namespace noughts::cli
