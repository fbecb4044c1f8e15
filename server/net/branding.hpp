// The server's own name in the browser client's files.
#pragma once

#include <string>
#include <string_view>

namespace noughts::net {

[[nodiscard]] std::string escapedForHtml(std::string_view text);

/// Each takes a name of one line.
[[nodiscard]] std::string pageNamed(std::string html, std::string_view name);
[[nodiscard]] std::string manifestNamed(std::string json, std::string_view name);

}  // namespace noughts::net
