// How games and series went.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct ReplayedMove {
    static constexpr std::string_view kAbout = "One move, with all that a client needs to draw the board after it.";
    Side by = Side::X;
    Move move;
    std::optional<Rows> boards;
    std::optional<Position> position;
    std::optional<std::vector<Cell>> flight;

    static void fields(auto& self, auto& field) {
        field("by", self.by);
        field("move", self.move);
        field("boards", self.boards, OmitEmpty{}, kSmallBoards, "The small boards of a 9x9 game; = is drawn.");
        field("position", self.position, OmitEmpty{}, "In the puzzle: after the move, with no turn or legal moves.");
        field("flight", self.flight, OmitEmpty{}, "In the puzzle: the cells that the missile entered.");
    }
};

struct Replay {
    static constexpr std::string_view kAbout = "A game's moves so far.";
    std::vector<ReplayedMove> moves;

    static void fields(auto& self, auto& field) { field("moves", self.moves); }
};

struct GameReplay {
    static constexpr std::string_view kType = "game.replay";
    static constexpr std::string_view kAbout = "A game's moves, with what is needed to draw the board after each.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Replay;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct Round {
    static constexpr std::string_view kAbout = "A finished game of a series.";
    std::string id;
    std::optional<Side> winner;
    Reason reason = Reason::Full;
    int winnersMoves = 0;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("winner", self.winner, "Where the winner sits in the game that was asked about.");
        field("reason", self.reason);
        field("winners_moves", self.winnersMoves);
    }
};

struct Rounds {
    static constexpr std::string_view kAbout = "The games of a series.";
    std::vector<Round> rounds;

    static void fields(auto& self, auto& field) {
        field("rounds", self.rounds, "The games that count among the last 200, oldest first.");
    }
};

struct GameSeries {
    static constexpr std::string_view kType = "game.series";
    static constexpr std::string_view kAbout = "The run of rematches up to and including a game.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Rounds;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct PastGame {
    static constexpr std::string_view kAbout = "A finished game in a player's history.";
    std::string id;
    std::string variant;
    bool rated = false;
    std::optional<TimeControl> time;
    BySide<Sitter> players;
    std::vector<Side> sides;
    std::optional<Side> winner;
    Reason reason = Reason::Full;
    std::optional<BySide<SeatRating>> ratings;
    std::vector<Move> moves;
    Timestamp endedAt;
    std::optional<Puzzle> puzzle;
    std::optional<int> startPly;
    bool fromDevice = false;
    std::optional<int> openingPlies;

    static void fields(auto& self, auto& field) {
        field("id", self.id);
        field("variant", self.variant, kVariantName);
        field("rated", self.rated);
        field("time", self.time);
        field("players", self.players);
        field("sides", self.sides, "The seats of the account whose history this is.");
        field("winner", self.winner);
        field("reason", self.reason);
        field("ratings", self.ratings, kGameRatings);
        field("moves", self.moves);
        field("ended_at", self.endedAt);
        field("puzzle", self.puzzle, OmitEmpty{});
        field("start_ply", self.startPly, OmitEmpty{}, Range{.min = 1},
              "Of a practice game: how many of its moves were given.");
        field("opening_plies", self.openingPlies, OmitEmpty{}, Range{.min = 1}, kOpeningPlies);
        field("from_device", self.fromDevice, OmitEmpty{},
              "It was played on a device and uploaded, so it gives no points.");
    }
};

struct GamesPage {
    static constexpr std::string_view kAbout = "Finished games, newest first, and the cursor of the next page.";
    std::vector<PastGame> games;
    std::optional<std::string> next;

    static void fields(auto& self, auto& field) {
        field("games", self.games);
        field("next", self.next, "The cursor for older games.");
    }
};

using HistoryRequests = List<GameReplay, GameSeries>;

}  // namespace noughts::proto
