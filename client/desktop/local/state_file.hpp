// Reading and writing desktop.json. Failures are thrown as std::runtime_error, with a sentence.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/local/files.hpp"
#include "client/desktop/local/remembered.hpp"
#include "common/basics.hpp"

namespace noughts::desktop::local {

/// What the file's text holds, or what is wrong with it.
[[nodiscard]] Result<Remembered, std::string> rememberedIn(std::string_view text);
[[nodiscard]] std::string textOf(const Remembered& remembered);

/// The limit that it goes past, if any.
[[nodiscard]] std::optional<std::string> faultOf(const Remembered& remembered);

/// The file, which other windows cannot use for as long as this lives.
class StateFile {
public:
    /// Waits up to five seconds for its turn.
    explicit StateFile(const std::filesystem::path& folder);

    /// A damaged file is given another name, and the sentence says so.
    [[nodiscard]] Result<Remembered, std::string> read() const;

    /// After a crash the file holds all of this or all that it held before.
    void write(const Remembered& remembered) const;

private:
    std::filesystem::path path_;
    Descriptor folder_;
};

}  // namespace noughts::desktop::local
