// From a saved file's bytes to text. No I/O.
#pragma once

#include <string>
#include <string_view>

#include "common/basics.hpp"

namespace noughts::ops {

struct FileText {
    std::string utf8;  ///< Without a byte-order mark.
};

/// The text, or sentences that say what to do. `encoding` is a name such as UTF-8 or windows-1251.
[[nodiscard]] Result<FileText, std::string> textOf(std::string_view bytes, const std::string& encoding);

}  // namespace noughts::ops
