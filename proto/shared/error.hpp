// The answer to a request that is refused.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "common/words.hpp"
#include "proto/shared/board.hpp"

namespace noughts::proto {

/// Why a request was refused.
enum class ErrorCode : std::uint8_t {
    BadRequest,
    UnknownType,
    RateLimited,
    TooMany,
    Unavailable,
    NotSignedIn,
    Forbidden,
    NotFound,
    NameTaken,
    BadName,
    BadPassword,
    BadCredentials,
    BadVariant,
    NotAPlayer,
    GameOver,
    GameNotOver,
    StalePly,
    NotYourTurn,
    IllegalMove,
    Duplicate,
};
template <>
inline constexpr auto kNames<ErrorCode> =
    names("bad_request", "unknown_type", "rate_limited", "too_many", "unavailable", "not_signed_in", "forbidden",
          "not_found", "name_taken", "bad_name", "bad_password", "bad_credentials", "bad_variant", "not_a_player",
          "game_over", "game_not_over", "stale_ply", "not_your_turn", "illegal_move", "duplicate");

/// What only some errors have.
struct ErrorDetails {
    std::optional<Millis> retryAfter;
    std::optional<Position> position;
    std::optional<Side> seat;
    std::optional<std::string> gameId;
};

struct Error : ErrorDetails {
    static constexpr std::string_view kAbout = "Why a request was refused.";

    /// A blank, for the codec to fill.
    Error() = default;

    Error(ErrorCode kind, Sentence why, ErrorDetails details = {})
        : ErrorDetails(std::move(details)),
          code(kind),
          message(std::move(why.english)),
          key(why.key),
          arguments(std::move(why.arguments)) {}

    /// A client's own failure, which has no key. Only the SDK defines this, so a server cannot be built with it.
    Error(ErrorCode kind, std::string text);

    ErrorCode code = ErrorCode::BadRequest;
    std::string message;
    std::string key;
    Arguments arguments;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("message", self.message, "A sentence that says what to do.");
        field("key", self.key, "A stable name for the cause, by which a client finds its translation.");
        field("arguments", self.arguments, OmitEmpty{}, "The names and numbers in the message.");
        field("retry_after_ms", self.retryAfter, OmitEmpty{}, Range{.min = 1},
              "With rate_limited, or for damaged data.");
        field("position", self.position, OmitEmpty{}, "The present position, with stale_ply.");
        field("seat", self.seat, OmitEmpty{}, "The seat whose name is refused, or whose player has to sign in again.");
        field("game_id", self.gameId, OmitEmpty{}, "With duplicate: the game that the server has already.");
    }
};

/// For a fault that only a programmer can mend. The detail is in English alone, so all these share one key.
[[nodiscard]] inline Sentence malformed(std::string detail, std::string_view field = {}) {
    Sentence sentence =
        phrase("malformed_request", "That request is not valid. Check what you entered, or reload and try again.");
    sentence.english = std::move(detail);
    if (!field.empty()) sentence.arguments.emplace_back("field", field);
    return sentence;
}

[[nodiscard]] inline Sentence badField(std::string_view field, std::string_view what) {
    return malformed(mustBe(field, what), field);
}

/// As `malformed`, for what only an operator's command or a cluster's process is told.
[[nodiscard]] inline Sentence forOperator(std::string detail) {
    Sentence sentence = phrase("server_trouble", "The server could not do that. Ask whoever runs it.");
    sentence.english = std::move(detail);
    return sentence;
}

}  // namespace noughts::proto
