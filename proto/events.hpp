// What the server says unasked.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/model.hpp"
#include "proto/standing.hpp"

namespace noughts::proto {

enum class QueueEnd : std::uint8_t { Replaced, Left, TooMany };
template <>
inline constexpr auto kNames<QueueEnd> = names("replaced", "left", "too_many");

enum class ChallengeEnd : std::uint8_t { Declined, Cancelled };
template <>
inline constexpr auto kNames<ChallengeEnd> = names("declined", "cancelled");

struct Hello {
    static constexpr std::string_view kType = "hello";
    int protocol = 1;

    static void fields(auto& self, auto& field) { field("protocol", self.protocol); }
};

struct SignedOut {
    static constexpr std::string_view kType = "auth.signed_out";
};

struct LobbyChanged {
    static constexpr std::string_view kType = "lobby.changed";
    Lobby lobby;

    static void fields(auto& self, auto& field) { field("lobby", self.lobby); }
};

struct QueueEnded {
    static constexpr std::string_view kType = "queue.ended";
    QueueEnd reason = QueueEnd::Left;

    static void fields(auto& self, auto& field) { field("reason", self.reason); }
};

struct ChallengeReceived {
    static constexpr std::string_view kType = "challenge.received";
    Challenge challenge;

    static void fields(auto& self, auto& field) { field("challenge", self.challenge); }
};

struct ChallengeEnded {
    static constexpr std::string_view kType = "challenge.ended";
    std::string code;
    ChallengeEnd reason = ChallengeEnd::Declined;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("reason", self.reason);
    }
};

struct GameStarted {
    static constexpr std::string_view kType = "game.started";
    OwnGame own;
    std::optional<std::string> code;
    std::optional<std::string> rematchOf;

    static void fields(auto& self, auto& field) {
        OwnGame::fields(self.own, field);
        field("code", self.code, OmitEmpty{});
        field("rematch_of", self.rematchOf, OmitEmpty{});
    }
};

struct GameMoved {
    static constexpr std::string_view kType = "game.moved";
    std::string gameId;
    Side by = Side::X;
    Cell move;
    Position position;
    std::optional<Clock> clock;
    bool automatic = false;
    bool canAbort = false;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("by", self.by);
        field("move", self.move);
        field("position", self.position);
        field("clock", self.clock);
        field("auto", self.automatic, OmitEmpty{});
        field("can_abort", self.canAbort, OmitEmpty{});
    }
};

struct GameOver {
    static constexpr std::string_view kType = "game.over";
    std::string gameId;
    GameResult result;
    Series series;
    std::optional<Clock> clock;
    std::optional<BySide<SeatRating>> ratings;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("result", self.result);
        field("series", self.series);
        field("clock", self.clock);
        field("ratings", self.ratings);
    }
};

struct GameOffered {
    static constexpr std::string_view kType = "game.offered";
    std::string gameId;
    std::optional<Offer> offer;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("offer", self.offer);
    }
};

struct GamePresence {
    static constexpr std::string_view kType = "game.presence";
    std::string gameId;
    BySide<Player> players;
    std::optional<Clock> clock;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("players", self.players);
        field("clock", self.clock);
    }
};

struct GameRematched {
    static constexpr std::string_view kType = "game.rematched";
    std::string gameId;
    std::string rematchId;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("rematch_id", self.rematchId);
    }
};

struct AchievementUnlocked {
    static constexpr std::string_view kType = "achievement.unlocked";
    Achievement achievement;

    static void fields(auto& self, auto& field) { field("achievement", self.achievement); }
};

struct StyleChanged {
    static constexpr std::string_view kType = "style.changed";
    Style style;

    static void fields(auto& self, auto& field) { field("style", self.style); }
};

struct LadderClimbed {
    static constexpr std::string_view kType = "ladder.climbed";
    int climbed = 0;

    static void fields(auto& self, auto& field) { field("climbed", self.climbed); }
};

using Event = std::variant<Hello, SignedOut, LobbyChanged, QueueEnded, GameStarted, GameMoved, GameOver, GameOffered,
                           GamePresence, GameRematched, AchievementUnlocked, StyleChanged, ChallengeReceived,
                           ChallengeEnded, LadderClimbed>;

}  // namespace noughts::proto
