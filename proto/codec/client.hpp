// A client's side of the codec: requests to text, and text to replies and events.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/shared/message.hpp"

namespace noughts::proto {

/// The text of a request. Bytes that are no UTF-8 become U+FFFD.
[[nodiscard]] std::string encodeRequest(const Request& request, std::int64_t id);

/// The answer to the request with this id.
struct Answered {
    std::int64_t id = 0;
    Answer answer;
};

/// Text that is no message, a message that only later servers have, or a reply to nothing that was asked.
struct Ignored {};

/// Anything that a server sends.
using ServerMessage = std::variant<Ignored, Event, Answered>;

/// Gives the unanswered request with this id, or null. An `ok` does not say what it holds: its request does.
using FindRequest = std::function<const Request*(std::int64_t id)>;

/// Reads a message of this or any later server. An unknown field is skipped, and one that is missing or of another
/// type keeps its default. An unknown value of an enum is kUnknown, or empty where the field is optional.
[[nodiscard]] ServerMessage decodeServerMessage(std::string_view text, const FindRequest& findRequest);

}  // namespace noughts::proto
