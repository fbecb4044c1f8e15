// The routes below /api/ that stand for a request to the core.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>

#include "proto/codec/server.hpp"

namespace noughts::net {

using QueryString = std::map<std::string, std::string>;

/// The request for these decoded path segments, which follow "api". Empty if there is no such route.
[[nodiscard]] std::optional<proto::Decoded> apiRequest(std::span<const std::string> path, const QueryString& query);

}  // namespace noughts::net
