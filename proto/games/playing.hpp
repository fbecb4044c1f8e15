// Playing a game: moves, offers, emotes and the end.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct GameMove {
    static constexpr std::string_view kType = "game.move";
    static constexpr std::string_view kAbout = "Plays a move in the position at this ply.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;
    int ply = 0;
    Move move;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("ply", self.ply, Range{0, std::numeric_limits<int>::max()});
        field("move", self.move);
    }
};

struct GameMoved {
    static constexpr std::string_view kType = "game.moved";
    static constexpr std::string_view kAbout = "A move was played.";
    std::string gameId;
    Side by = Side::X;
    Move move;
    Position position;
    std::optional<Clock> clock;
    bool automatic = false;
    bool canAbort = false;
    std::optional<std::vector<Cell>> flight;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("by", self.by);
        field("move", self.move);
        field("position", self.position);
        field("clock", self.clock);
        field("auto", self.automatic, OmitEmpty{}, "Quick mode chose the move.");
        field("can_abort", self.canAbort, OmitEmpty{}, "Present until both sides have moved.");
        field("flight", self.flight, OmitEmpty{}, "In the puzzle: the cells that the missile entered.");
    }
};

struct GameResign {
    static constexpr std::string_view kType = "game.resign";
    static constexpr std::string_view kAbout = "Resigns. Where the sender holds both seats, the side to move resigns.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameAbort {
    static constexpr std::string_view kType = "game.abort";
    static constexpr std::string_view kAbout = "Ends a game without a result, until both sides have moved.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameClaim {
    static constexpr std::string_view kType = "game.claim";
    static constexpr std::string_view kAbout =
        "Wins an online game without a clock in which the opponent has not moved for 14 days.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameOver {
    static constexpr std::string_view kType = "game.over";
    static constexpr std::string_view kAbout =
        "A game has ended, and any offer with it. It follows the last game.moved.";
    std::string gameId;
    GameResult result;
    Series series;
    std::optional<Clock> clock;
    std::optional<BySide<SeatRating>> ratings;
    bool takenBack = false;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("result", self.result);
        field("series", self.series);
        field("clock", self.clock);
        field("ratings", self.ratings, kGameRatings, "Null in a game that is unrated or was aborted.");
        field("taken_back", self.takenBack, OmitEmpty{},
              "It was aborted for an agreed take-back, and goes on as its rematch.");
    }
};

struct GameDraw {
    static constexpr std::string_view kType = "game.draw";
    static constexpr std::string_view kAbout =
        "Offers a draw, or accepts the opponent's offer. At one device it is agreed at once.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameDecline {
    static constexpr std::string_view kType = "game.decline";
    static constexpr std::string_view kAbout = "Declines the opponent's offer, or withdraws one's own.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameOffered {
    static constexpr std::string_view kType = "game.offered";
    static constexpr std::string_view kAbout =
        "An offer was made, or (null) was declined, was withdrawn or has lapsed.";
    std::string gameId;
    std::optional<Offer> offer;
    bool declined = false;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("offer", self.offer);
        field("declined", self.declined, OmitEmpty{},
              "It has gone because the opponent declined it, or moved instead.");
    }
};

struct GameLook {
    static constexpr std::string_view kType = "game.look";
    static constexpr std::string_view kAbout =
        "Says which game this connection shows to a person now: none, without game_id. A connection that has never "
        "sent it looks at all its games.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Done;
    std::optional<std::string> gameId;
    std::optional<bool> visible;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("visible", self.visible, "Whether a person sees it although it shows no game, and so needs no push.");
    }
};

struct GamePresence {
    static constexpr std::string_view kType = "game.presence";
    static constexpr std::string_view kAbout =
        "A player came, left, looked, looked away or changed their name, or the clock stopped or started.";
    std::string gameId;
    BySide<Player> players;
    std::optional<Clock> clock;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("players", self.players, kPlayers);
        field("clock", self.clock);
    }
};

/// All that players can say to each other.
enum class Emote : std::uint8_t { Hello, GoodLuck, WellPlayed, Wow, Oops, Thanks, GoodGame };
template <>
inline constexpr auto kNames<Emote> = names("hello", "good_luck", "well_played", "wow", "oops", "thanks", "good_game");

struct GameEmote {
    static constexpr std::string_view kType = "game.emote";
    static constexpr std::string_view kAbout = "Says something to the opponent in an online game, also after its end.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = Done;
    std::string gameId;
    Emote emote = Emote::Hello;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("emote", self.emote);
    }
};

struct GameEmoted {
    static constexpr std::string_view kType = "game.emoted";
    static constexpr std::string_view kAbout = "A player has said something.";
    std::string gameId;
    Side by = Side::X;
    Emote emote = Emote::Hello;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("by", self.by);
        field("emote", self.emote);
    }
};

using PlayingRequests = List<GameMove, GameResign, GameAbort, GameClaim, GameDraw, GameDecline, GameLook, GameEmote>;
using PlayingEvents = List<GameMoved, GameOver, GameOffered, GamePresence, GameEmoted>;

}  // namespace noughts::proto
