#pragma once

#include <filesystem>
#include <string>

namespace noughts::app {

/// Sixteen hexadecimal digits that a database shares only with its backups. They tell nothing of its secret key.
/// Clients keep their tokens under them, so they must never change.
[[nodiscard]] std::string databaseIdOf(const std::filesystem::path& file);

}  // namespace noughts::app
