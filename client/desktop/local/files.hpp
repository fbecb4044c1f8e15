// The desktop's files, which only their owner can use. Failures are thrown as std::runtime_error, with a sentence.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <string_view>

#include "client/cli/system/descriptor.hpp"
#include "common/basics.hpp"

namespace noughts::desktop::local {

using cli::Descriptor;

/// $XDG_DATA_HOME/noughts, else ~/.local/share/noughts, or a sentence that says why there is none. It makes nothing.
[[nodiscard]] Result<std::filesystem::path, std::string> dataFolder();

/// "Cannot `act` `path`", with what `errno` says.
[[nodiscard]] std::runtime_error cannot(std::string_view act, const std::filesystem::path& path);

/// Makes the folder if need be, and opens it.
[[nodiscard]] Descriptor openFolder(const std::filesystem::path& path);

/// Makes the file if need be, and opens it for writing.
[[nodiscard]] Descriptor openOwnFile(const std::filesystem::path& path);

/// Locks it until it is closed. False if another has the lock.
[[nodiscard]] bool tryToLock(const Descriptor& file, const std::filesystem::path& path);

}  // namespace noughts::desktop::local
