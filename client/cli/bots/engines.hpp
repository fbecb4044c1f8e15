// `noughts engine`: our engine for other people's referees.
#pragma once

#include <chrono>
#include <functional>
#include <string_view>

#include "client/cli/system/line_reader.hpp"
#include "common/games/position.hpp"

namespace noughts::cli {

/// Chooses the moves of one variant, each by its deadline.
using Think = std::function<Cell(const rules::Position&, Instant deadline)>;

/// All that an engine needs besides its protocol.
struct EngineIo {
    int input = STDIN_FILENO;
    std::function<void(std::string_view line)> say;
    std::function<Think(const rules::Variant&)> thinkerFor;
    std::chrono::milliseconds perMove{};
};

/// The hard computer, on standard input and output.
[[nodiscard]] EngineIo standardIo(std::chrono::milliseconds perMove);

/// Plays one game of ultimate-count by CodinGame's protocol.
void serveCodingame(const EngineIo& io);

/// Plays five in a row by the protocol of piskvork and Gomocup.
void servePiskvork(const EngineIo& io);

}  // namespace noughts::cli
