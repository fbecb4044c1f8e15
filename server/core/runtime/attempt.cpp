#include "server/core/runtime/attempt.hpp"

namespace noughts::core {

Stop refuse(proto::Error error) {
    return Stop(std::optional(std::move(error)));
}

Stop refuse(ErrorCode code, Sentence why, proto::ErrorDetails details) {
    return refuse(proto::Error(code, std::move(why), std::move(details)));
}

Stop slowDown(Millis wait) {
    const auto seconds = std::chrono::ceil<std::chrono::seconds>(wait).count();
    return refuse(
        ErrorCode::RateLimited,
        phrase("too_fast", "That was too fast. Try again in {seconds, plural, one {# second} other {# seconds}}.")
            .with({{"seconds", seconds}}),
        {.retryAfter = wait});
}

proto::Error cannotStore() {
    return {ErrorCode::Unavailable,
            phrase("cannot_store", "The server cannot save anything just now. Try again in a moment.")};
}

Attempt<std::optional<Cursor>> parseCursor(const std::optional<std::string>& text) {
    const auto parsed = text ? Cursor::parse(*text) : std::nullopt;
    if (parsed || !text) return parsed;
    return refuse(ErrorCode::BadRequest,
                  proto::malformed("The field \"cursor\" must be the next or prev of an earlier page.", "cursor"));
}

}  // namespace noughts::core
