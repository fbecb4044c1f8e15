// The answer to a request that is refused.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

struct Error {
    static constexpr std::string_view kAbout = "Why a request was refused.";
    ErrorCode code = ErrorCode::BadRequest;
    std::string message;
    std::optional<Millis> retryAfter;
    std::optional<Position> position;
    std::optional<Side> seat;
    std::optional<std::string> gameId;
    std::string key;
    Arguments arguments;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("message", self.message, "A sentence that says what to do.");
        field("key", self.key, OmitEmpty{}, "A stable name for the cause, by which a client finds its translation.");
        field("arguments", self.arguments, OmitEmpty{}, "The names and numbers in the message.");
        field("retry_after_ms", self.retryAfter, OmitEmpty{}, Range{.min = 1},
              "With rate_limited, or for damaged data.");
        field("position", self.position, OmitEmpty{}, "The present position, with stale_ply.");
        field("seat", self.seat, OmitEmpty{}, "The seat whose name is refused, or whose player has to sign in again.");
        field("game_id", self.gameId, OmitEmpty{}, "With duplicate: the game that the server has already.");
    }
};

}  // namespace noughts::proto
