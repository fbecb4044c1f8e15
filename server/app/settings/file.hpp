#pragma once

#include <filesystem>

#include "server/app/settings/table.hpp"

namespace noughts::app {

/// The `key = value` lines of a config file, with relative paths counted from it. Throws BadSetting.
[[nodiscard]] Source readSettingsFile(const std::filesystem::path& file);

}  // namespace noughts::app
