// Putting flags, the environment, the file and the defaults together, in that order of precedence.
#pragma once

#include <filesystem>
#include <optional>

#include "server/app/settings/table.hpp"

namespace noughts::app {

/// Without `config`, NOUGHTS_CONFIG may name the file. Throws BadSetting.
[[nodiscard]] Options optionsFrom(const Source& flags, std::optional<std::filesystem::path> config);

/// The same from flags alone.
[[nodiscard]] Options optionsFromFlags(const Source& flags);

}  // namespace noughts::app
