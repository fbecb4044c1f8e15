#include "server/core/runtime/attempt.hpp"

#include <fmt/core.h>

namespace noughts::core {

Stop refuse(proto::Error error) {
    return Stop(std::optional(std::move(error)));
}

Stop refuse(ErrorCode code, std::string_view message) {
    return refuse({.code = code, .message = std::string(message)});
}

Stop slowDown(Millis wait) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
    return refuse(
        {.code = ErrorCode::RateLimited,
         .message = fmt::format("That was too fast. Try again in {} second{}.", seconds, seconds == 1 ? "" : "s"),
         .retryAfter = wait});
}

proto::Error cannotStore() {
    return {ErrorCode::Unavailable, "The server cannot save anything just now. Try again in a moment."};
}

Attempt<std::optional<Cursor>> parseCursor(const std::optional<std::string>& text) {
    const auto parsed = text ? Cursor::parse(*text) : std::nullopt;
    if (parsed || !text) return parsed;
    return refuse(ErrorCode::BadRequest, "The field \"cursor\" must be the next or prev of an earlier page.");
}

}  // namespace noughts::core
