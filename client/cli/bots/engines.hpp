// `noughts engine`: our engine for other people's referees, on standard input and output.
#pragma once

#include <chrono>

namespace noughts::cli {

/// Plays one game of ultimate-count by CodinGame's protocol.
void serveCodingame(std::chrono::milliseconds perMove);

/// Plays five in a row by the protocol of piskvork and Gomocup.
void servePiskvork(std::chrono::milliseconds perMove);

}  // namespace noughts::cli
