// What the server says unasked.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/admin.hpp"
#include "proto/model.hpp"
#include "proto/standing.hpp"
#include "proto/tournaments.hpp"

namespace noughts::proto {

/// Why a place in the queue has gone.
enum class QueueEnd : std::uint8_t { Replaced, Left, TooMany, Playing };
template <>
inline constexpr auto kNames<QueueEnd> = names("replaced", "left", "too_many", "playing");

/// Why a challenge has gone.
enum class ChallengeEnd : std::uint8_t { Declined, Cancelled };
template <>
inline constexpr auto kNames<ChallengeEnd> = names("declined", "cancelled");

/// The first message on a connection.
struct Hello {
    static constexpr std::string_view kType = "hello";
    int protocol = 1;
    ServerInfo server;
    std::optional<Timestamp> now;  ///< The server's date, which decides what day it is.

    static void fields(auto& self, auto& field) {
        field("protocol", self.protocol);
        field("server", self.server);
        field("now", self.now, OmitEmpty{});
    }
};

/// The server will restart after this long, at 0 now, or (null) not after all. Games go on afterwards.
struct ServerRestarting {
    static constexpr std::string_view kType = "server.restarting";
    std::optional<Millis> in;

    static void fields(auto& self, auto& field) { field("in_ms", self.in); }
};

/// The server waits for its disk, so answers are late and all clocks stand. It is repeated each second, and sent once
/// with `stalled` false at the end. It may overtake other messages.
struct ServerStalled {
    static constexpr std::string_view kType = "server.stalled";
    bool stalled = true;

    static void fields(auto& self, auto& field) { field("stalled", self.stalled); }
};

/// This connection's token was ended from another connection.
struct SignedOut {
    static constexpr std::string_view kType = "auth.signed_out";
};

/// To every connection of an account that an admin has renamed, and again when its player has seen that.
struct AccountChanged {
    static constexpr std::string_view kType = "account.changed";
    User user;
    std::optional<std::string> renamedFrom;  ///< Until AccountNameSeen.

    static void fields(auto& self, auto& field) {
        field("user", self.user);
        field("renamed_from", self.renamedFrom, OmitEmpty{});
    }
};

/// To those who watch the lobby, at most twice a second.
struct LobbyChanged {
    static constexpr std::string_view kType = "lobby.changed";
    Lobby lobby;

    static void fields(auto& self, auto& field) { field("lobby", self.lobby); }
};

/// This connection's place in the queue has gone without a game.
struct QueueEnded {
    static constexpr std::string_view kType = "queue.ended";
    QueueEnd reason = QueueEnd::Left;

    static void fields(auto& self, auto& field) { field("reason", self.reason); }
};

/// Someone has challenged the receiver by name.
struct ChallengeReceived {
    static constexpr std::string_view kType = "challenge.received";
    Challenge challenge;

    static void fields(auto& self, auto& field) { field("challenge", self.challenge); }
};

/// To both ends of a challenge by name that has gone without a game.
struct ChallengeEnded {
    static constexpr std::string_view kType = "challenge.ended";
    std::string code;
    ChallengeEnd reason = ChallengeEnd::Declined;

    static void fields(auto& self, auto& field) {
        field("code", self.code);
        field("reason", self.reason);
    }
};

/// To every account in a new game.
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

/// A move was played.
struct GameMoved {
    static constexpr std::string_view kType = "game.moved";
    std::string gameId;
    Side by = Side::X;
    Cell move;
    Position position;
    std::optional<Clock> clock;
    bool automatic = false;
    bool canAbort = false;
    std::optional<Cell> to;                   ///< In the puzzle, where the piece on `move` goes.
    std::optional<std::vector<Cell>> flight;  ///< In the puzzle, the cells that the missile entered.

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("by", self.by);
        field("move", self.move, GoingTo{&self.to});
        field("position", self.position);
        field("clock", self.clock);
        field("auto", self.automatic, OmitEmpty{});
        field("can_abort", self.canAbort, OmitEmpty{});
        field("flight", self.flight, OmitEmpty{});
    }
};

/// Follows the last game.moved. Any offer has lapsed.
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

/// An offer was made, or (null) was declined, was withdrawn or has lapsed.
struct GameOffered {
    static constexpr std::string_view kType = "game.offered";
    std::string gameId;
    std::optional<Offer> offer;
    std::optional<bool> declined;  ///< True if it has gone because the opponent declined it, or moved instead.

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("offer", self.offer);
        field("declined", self.declined, OmitEmpty{});
    }
};

/// A player came, left, looked, looked away or changed their name, or the clock stopped or started.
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

/// To the watchers of a game whose rematch has started.
struct GameRematched {
    static constexpr std::string_view kType = "game.rematched";
    std::string gameId;
    std::string rematchId;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("rematch_id", self.rematchId);
    }
};

/// To its owner, once ever.
struct AchievementUnlocked {
    static constexpr std::string_view kType = "achievement.unlocked";
    Achievement achievement;

    static void fields(auto& self, auto& field) { field("achievement", self.achievement); }
};

/// To every connection of the account.
struct StyleChanged {
    static constexpr std::string_view kType = "style.changed";
    Style style;

    static void fields(auto& self, auto& field) { field("style", self.style); }
};

/// The receiver has beaten a new step of the ladder. It follows game.over.
struct LadderClimbed {
    static constexpr std::string_view kType = "ladder.climbed";
    int climbed = 0;

    static void fields(auto& self, auto& field) { field("climbed", self.climbed); }
};

/// A player has said something.
struct GameEmoted {
    static constexpr std::string_view kType = "game.emoted";
    std::string gameId;
    Side by = Side::X;
    Emote emote = Emote::Hello;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("by", self.by);
        field("emote", self.emote);
    }
};

/// The account's settings, after a change.
struct SettingsChanged {
    static constexpr std::string_view kType = "settings.changed";
    Settings settings;

    static void fields(auto& self, auto& field) { field("settings", self.settings); }
};

/// The account's own mark, after a change.
struct MarkChanged {
    static constexpr std::string_view kType = "mark.changed";
    std::optional<Mark> mark;

    static void fields(auto& self, auto& field) { field("mark", self.mark); }
};

/// Any event.
using Event =
    std::variant<Hello, SignedOut, LobbyChanged, QueueEnded, GameStarted, GameMoved, GameOver, GameOffered,
                 GamePresence, GameRematched, AchievementUnlocked, StyleChanged, ChallengeReceived, ChallengeEnded,
                 LadderClimbed, GameEmoted, SettingsChanged, MarkChanged, ServerRestarting, TournamentChanged,
                 TournamentStateChanged, TournamentEntryChanged, ServerStalled, AccountChanged>;

}  // namespace noughts::proto
