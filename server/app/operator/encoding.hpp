// From a saved file's bytes to text. No I/O.
#pragma once

#include <string>
#include <string_view>

#include "common/rules/basics.hpp"

namespace noughts::app::ops {

struct FileText {
    std::string utf8;
    bool guessed = false;  ///< Whether it was read as Windows-1252 only because it is no Unicode.
};

/// The text, or a sentence that says what to do. `encoding` is a name such as windows-1251, or empty.
[[nodiscard]] Result<FileText, std::string> textOf(std::string_view bytes, const std::string& encoding);

}  // namespace noughts::app::ops
