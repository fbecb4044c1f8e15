// Where the desktop keeps things.
#pragma once

#include <filesystem>
#include <string>

#include "common/basics.hpp"

namespace noughts::desktop::local {

/// $XDG_DATA_HOME/noughts, else ~/.local/share/noughts, or a sentence that says why there is none.
/// It touches no file: PrivateServer and StateStore make the folder when they need it.
[[nodiscard]] Result<std::filesystem::path, std::string> dataFolder();

}  // namespace noughts::desktop::local
