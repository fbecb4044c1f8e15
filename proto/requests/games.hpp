// Requests about one game: playing it and watching it.
#pragma once

#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include "proto/model.hpp"

namespace noughts::proto {

/// The sender's unfinished games.
struct GameList {
    static constexpr std::string_view kType = "game.list";
};

/// Answers the position at this ply.
struct GameMove {
    static constexpr std::string_view kType = "game.move";
    std::string gameId;
    int ply = 0;
    Cell move;
    std::optional<Cell> to;  ///< In the puzzle, where the piece on `move` goes.

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("ply", self.ply, Range{0, std::numeric_limits<int>::max()});
        field("move", self.move, GoingTo{&self.to});
    }
};

/// Resigns. Where the sender holds both seats, the side to move resigns.
struct GameResign {
    static constexpr std::string_view kType = "game.resign";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Ends a game without a result, until both sides have moved.
struct GameAbort {
    static constexpr std::string_view kType = "game.abort";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Offers a draw, or accepts the opponent's offer. At one device it is agreed at once.
struct GameDraw {
    static constexpr std::string_view kType = "game.draw";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Offers a rematch, or accepts the opponent's offer. At one device it starts at once.
struct GameRematch {
    static constexpr std::string_view kType = "game.rematch";
    std::string gameId;
    /// For the account that a token seated at that side of the finished game. It holds for this rematch only.
    std::optional<std::string> xToken;
    std::optional<std::string> oToken;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("x_token", self.xToken);
        field("o_token", self.oToken);
    }
};

/// Declines the opponent's offer, or withdraws one's own.
struct GameDecline {
    static constexpr std::string_view kType = "game.decline";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Gives a game, running or finished.
struct GameGet {
    static constexpr std::string_view kType = "game.get";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Gives a game; its events follow with no gap.
struct GameWatch {
    static constexpr std::string_view kType = "game.watch";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Says which game this connection shows to a person now, if any. Until it is sent, all the account's games count as
/// shown.
struct GameLook {
    static constexpr std::string_view kType = "game.look";
    static constexpr bool kForVisitors = true;
    std::optional<std::string> gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Ends the events of a watched game.
struct GameUnwatch {
    static constexpr std::string_view kType = "game.unwatch";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// The computer's advice, on the sender's turn in a game against it or in a puzzle.
struct GameHint {
    static constexpr std::string_view kType = "game.hint";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Aborts a running game against the computer, and starts one from before the sender's last move.
struct GameTakeBack {
    static constexpr std::string_view kType = "game.take_back";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// The computer's judgement of a finished game. It can take a few seconds.
struct GameReview {
    static constexpr std::string_view kType = "game.review";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Names an unfinished game, for the sender's eyes only.
struct GameName {
    static constexpr std::string_view kType = "game.name";
    std::string gameId;
    std::optional<std::string> name;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("name", self.name);
    }
};

/// Aborts a game at one device or against the computer, at any point.
struct GameDiscard {
    static constexpr std::string_view kType = "game.discard";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Says something to the opponent.
struct GameEmote {
    static constexpr std::string_view kType = "game.emote";
    std::string gameId;
    Emote emote = Emote::Hello;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("emote", self.emote);
    }
};

/// Lists games to watch.
struct GameLive {
    static constexpr std::string_view kType = "game.live";
    static constexpr bool kForVisitors = true;
};

/// Asks for a game's moves, with who made them.
struct GameReplay {
    static constexpr std::string_view kType = "game.replay";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Asks for the series up to a game.
struct GameSeries {
    static constexpr std::string_view kType = "game.series";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Stops the clock of a game at one device or against the computer.
struct GamePause {
    static constexpr std::string_view kType = "game.pause";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

/// Starts a paused clock again, as a move also does.
struct GameResume {
    static constexpr std::string_view kType = "game.resume";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

}  // namespace noughts::proto
