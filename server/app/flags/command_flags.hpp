// The command line of the operator's commands.
#pragma once

namespace noughts::app::ops {

/// Whether the arguments start with a word, after any --data and --config. A server takes only flags.
[[nodiscard]] bool namesCommand(int argc, const char* const* argv);

/// Gives the exit status: 0 if it is done, 1 if it failed, and 2 for a wrong command line.
[[nodiscard]] int runCommand(int argc, const char* const* argv);

}  // namespace noughts::app::ops
