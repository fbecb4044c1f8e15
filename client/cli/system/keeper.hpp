// A process that cleans up after a program, even when whoever started it is killed with SIGKILL.
#pragma once

#include <chrono>
#include <filesystem>
#include <string_view>

#include "client/cli/system/child.hpp"

namespace noughts::cli {

/// Started under this name, `noughts` is a keeper. It lacks the word "noughts", so that killing by name spares it.
inline constexpr std::string_view kKeeperName = "process-keeper";

/// Ample for a keeper to end its program and clean up.
inline constexpr std::chrono::seconds kKeeperGrace{10};

/// The same program under a keeper, which ends as the program does. Before that it kills all that the program has
/// started, also outside its process group, and removes the `scratch` folder.
[[nodiscard]] Launch kept(Launch launch, const std::filesystem::path& scratch = {});

/// A keeper's `main`. The arguments are the scratch folder and the command, and end with null.
[[nodiscard]] int runKeeper(char** arguments);

}  // namespace noughts::cli
