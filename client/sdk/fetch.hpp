// Reading what a server offers only over HTTP.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "client/sdk/options.hpp"

namespace noughts::sdk {

/// The body of a route such as `/metrics`, below the server's path prefix. It waits for up to `connectTimeout`, and
/// sends no token. Empty unless the server answers 200 with at most 8 MiB.
[[nodiscard]] std::optional<std::string> fetchRoute(const Options& server, std::string_view route);

}  // namespace noughts::sdk
