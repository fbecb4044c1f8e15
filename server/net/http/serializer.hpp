// Responses as bytes.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "server/net/http/response.hpp"
#include "server/net/transport/shared_state.hpp"

namespace noughts::net {

/// How a client finds the end of the body.
enum class BodyEnd : std::uint8_t { ContentLength, LastChunk, Close };

/// The status line and the headers.
[[nodiscard]] std::string serializeHead(const HttpResponse& response, BodyEnd end, bool keepAlive);

/// A part of a chunked body.
[[nodiscard]] std::string serializeChunk(std::string_view text, bool isLast);

/// The present time, for a Date header.
[[nodiscard]] std::string httpDate();

[[nodiscard]] HttpResponse overloadResponse(Overload reason);

}  // namespace noughts::net
