#pragma once

#include <filesystem>
#include <string_view>

#include "server/app/settings/table.hpp"

namespace noughts::app {

/// The `key = value` lines of a config file, with relative paths counted from it. Throws BadSetting.
[[nodiscard]] Source readSettingsFile(const std::filesystem::path& file);

/// The same from the bytes that the file holds.
[[nodiscard]] Source settingsIn(std::string_view bytes, const std::filesystem::path& file);

}  // namespace noughts::app
