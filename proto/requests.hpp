// What a client can ask. schema.json describes each request; kForVisitors marks those that need no sign-in.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "proto/model.hpp"
#include "proto/standing.hpp"

namespace noughts::proto {

inline constexpr Range kUtcOffsets{-1440, 1440};

/// A seat at one device: the sender's if it has neither a name nor a token.
struct Seat {
    std::optional<std::string> name;
    std::optional<std::string> token;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("token", self.token);
    }
};

struct Ping {
    static constexpr std::string_view kType = "ping";
    static constexpr bool kForVisitors = true;
};

struct AuthGuest {
    static constexpr std::string_view kType = "auth.guest";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

struct AuthRegister {
    static constexpr std::string_view kType = "auth.register";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthLogin {
    static constexpr std::string_view kType = "auth.login";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string password;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("password", self.password);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthResume {
    static constexpr std::string_view kType = "auth.resume";
    static constexpr bool kForVisitors = true;
    std::string token;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("token", self.token);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthRecover {
    static constexpr std::string_view kType = "auth.recover";
    static constexpr bool kForVisitors = true;
    std::string name;
    std::string recoveryCode;
    std::string newPassword;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("recovery_code", self.recoveryCode);
        field("new_password", self.newPassword);
        field("utc_offset_min", self.utcOffsetMin, kUtcOffsets);
    }
};

struct AuthLogout {
    static constexpr std::string_view kType = "auth.logout";
    static constexpr bool kForVisitors = true;
    std::optional<int> utcOffsetMin;

    static void fields(auto& self, auto& field) { field("utc_offset_min", self.utcOffsetMin, kUtcOffsets); }
};

struct ChangePassword {
    static constexpr std::string_view kType = "account.change_password";
    std::string password;
    std::string newPassword;

    static void fields(auto& self, auto& field) {
        field("password", self.password);
        field("new_password", self.newPassword);
    }
};

struct LobbyWatch {
    static constexpr std::string_view kType = "lobby.watch";
    static constexpr bool kForVisitors = true;
};

struct LobbyUnwatch {
    static constexpr std::string_view kType = "lobby.unwatch";
    static constexpr bool kForVisitors = true;
};

struct QueueJoin {
    static constexpr std::string_view kType = "queue.join";
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<bool> bots;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("bots", self.bots);
    }
};

struct QueueLeave {
    static constexpr std::string_view kType = "queue.leave";
};

struct ChallengeCreate {
    static constexpr std::string_view kType = "challenge.create";
    std::string variant;
    std::optional<TimeControl> time;
    std::optional<bool> rated;
    std::optional<SideChoice> side;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("rated", self.rated);
        field("side", self.side);
    }
};

struct ChallengeGet {
    static constexpr std::string_view kType = "challenge.get";
    static constexpr bool kForVisitors = true;
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeList {
    static constexpr std::string_view kType = "challenge.list";
};

struct ChallengeAccept {
    static constexpr std::string_view kType = "challenge.accept";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct ChallengeCancel {
    static constexpr std::string_view kType = "challenge.cancel";
    std::string code;

    static void fields(auto& self, auto& field) { field("code", self.code); }
};

struct GameCreate {
    static constexpr std::string_view kType = "game.create";
    std::string variant;
    std::optional<TimeControl> time;
    Seat x;
    Seat o;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant);
        field("time", self.time);
        field("x", self.x);
        field("o", self.o);
    }
};

struct GameList {
    static constexpr std::string_view kType = "game.list";
};

struct GameMove {
    static constexpr std::string_view kType = "game.move";
    std::string gameId;
    int ply = 0;
    Cell move;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("ply", self.ply, Range{0, std::numeric_limits<int>::max()});
        field("move", self.move);
    }
};

struct GameResign {
    static constexpr std::string_view kType = "game.resign";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameAbort {
    static constexpr std::string_view kType = "game.abort";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameDraw {
    static constexpr std::string_view kType = "game.draw";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameRematch {
    static constexpr std::string_view kType = "game.rematch";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameDecline {
    static constexpr std::string_view kType = "game.decline";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameGet {
    static constexpr std::string_view kType = "game.get";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameWatch {
    static constexpr std::string_view kType = "game.watch";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameUnwatch {
    static constexpr std::string_view kType = "game.unwatch";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct LeaderboardGet {
    static constexpr std::string_view kType = "leaderboard.get";
    static constexpr bool kForVisitors = true;
    Ranking board = Ranking::Points;
    std::optional<std::string> variant;
    std::optional<Period> period;
    std::optional<BoardKind> kind;
    std::optional<int> limit;
    std::optional<std::string> cursor;
    std::optional<std::string> around;
    std::optional<std::string> search;

    static void fields(auto& self, auto& field) {
        field("board", self.board);
        field("variant", self.variant);
        field("period", self.period);
        field("kind", self.kind);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
        field("around", self.around);
        field("search", self.search);
    }
};

struct UserGet {
    static constexpr std::string_view kType = "user.get";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::optional<std::string> versus;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("versus", self.versus);
    }
};

struct UserGames {
    static constexpr std::string_view kType = "user.games";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::optional<int> limit;
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("limit", self.limit, Range{1, 100});
        field("cursor", self.cursor);
    }
};

struct UserRatingHistory {
    static constexpr std::string_view kType = "user.rating_history";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> name;
    std::string variant;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("variant", self.variant);
    }
};

struct AchievementList {
    static constexpr std::string_view kType = "achievement.list";
    static constexpr bool kForVisitors = true;
};

struct ActivityReport {
    static constexpr std::string_view kType = "activity.report";
    Activity what = Activity::NewGame;
    std::optional<int> stars;

    static void fields(auto& self, auto& field) {
        field("what", self.what);
        field("stars", self.stars, Range{1, 5});
    }
};

struct StyleChoose {
    static constexpr std::string_view kType = "style.choose";
    Slot slot = Slot::Board;
    std::optional<std::string> reward;

    static void fields(auto& self, auto& field) {
        field("slot", self.slot);
        field("reward", self.reward);
    }
};

struct AccountExport {
    static constexpr std::string_view kType = "account.export";
    std::optional<std::string> cursor;

    static void fields(auto& self, auto& field) { field("cursor", self.cursor); }
};

struct AccountDelete {
    static constexpr std::string_view kType = "account.delete";
    std::optional<std::string> password;

    static void fields(auto& self, auto& field) { field("password", self.password); }
};

struct BotCreate {
    static constexpr std::string_view kType = "bot.create";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

struct BotList {
    static constexpr std::string_view kType = "bot.list";
};

struct BotReplaceToken {
    static constexpr std::string_view kType = "bot.replace_token";
    std::string name;

    static void fields(auto& self, auto& field) { field("name", self.name); }
};

using Request =
    std::variant<Ping, AuthGuest, AuthRegister, AuthLogin, AuthResume, AuthRecover, AuthLogout, ChangePassword,
                 LobbyWatch, LobbyUnwatch, QueueJoin, QueueLeave, ChallengeCreate, ChallengeGet, ChallengeList,
                 ChallengeAccept, ChallengeCancel, GameCreate, GameList, GameMove, GameResign, GameAbort, GameDraw,
                 GameRematch, GameDecline, GameGet, GameWatch, GameUnwatch, LeaderboardGet, UserGet, UserGames,
                 UserRatingHistory, AchievementList, ActivityReport, StyleChoose, AccountExport, AccountDelete,
                 BotCreate, BotList, BotReplaceToken>;

}  // namespace noughts::proto
