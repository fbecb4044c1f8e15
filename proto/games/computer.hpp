// The computer's ladders, hints, take-backs and reviews.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct LadderStep {
    static constexpr std::string_view kAbout = "One opponent of a ladder.";
    ai::Level level = ai::Level::Step1;
    std::string name;

    static void fields(auto& self, auto& field) {
        field("level", self.level);
        field("name", self.name);
    }
};

struct Ladder {
    static constexpr std::string_view kAbout =
        "One game's ladder from its lowest step, and how many of them the receiver has beaten.";
    std::string variant;
    std::vector<LadderStep> steps;
    int climbed = 0;

    static void fields(auto& self, auto& field) {
        field("variant", self.variant, kVariantName);
        field("steps", self.steps, "From the weakest.");
        field("climbed", self.climbed, "How many steps the receiver has beaten. The next one is open.");
    }
};

struct LadderGet {
    static constexpr std::string_view kType = "ladder.get";
    static constexpr std::string_view kAbout =
        "The opponents of one game's ladder, and the sender's progress. The game is super unless given.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Ladder;
    std::optional<std::string> variant;

    static void fields(auto& self, auto& field) { field("variant", self.variant, kVariantName); }
};

struct LadderClimbed {
    static constexpr std::string_view kType = "ladder.climbed";
    static constexpr std::string_view kAbout = "The receiver has beaten a new step of a ladder. It follows game.over.";
    int climbed = 0;
    std::string variant;

    static void fields(auto& self, auto& field) {
        field("climbed", self.climbed);
        field("variant", self.variant, kVariantName);
    }
};

struct Hint {
    static constexpr std::string_view kAbout = "The move that the computer would play at this ply.";
    int ply = 0;
    Move move;
    std::optional<int> winsIn;

    static void fields(auto& self, auto& field) {
        field("ply", self.ply, "The ply of the position that the hint is for.");
        field("move", self.move);
        field("wins_in", self.winsIn, OmitEmpty{},
              "In a puzzle that is still a sure win: the moves that takes, this one included.");
    }
};

struct GameHint {
    static constexpr std::string_view kType = "game.hint";
    static constexpr std::string_view kAbout =
        "Asks for the computer's advice, on the sender's turn in a game against it or in a puzzle.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = Hint;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameTakeBack {
    static constexpr std::string_view kType = "game.take_back";
    static constexpr std::string_view kAbout =
        "Aborts a running game against the computer, and starts one from before the sender's last move.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = GameMade;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct ReviewedPly {
    static constexpr std::string_view kAbout = "How a game stood at one ply.";
    double score = 0.5;
    bool certain = false;
    std::optional<Cell> better;
    std::optional<Side> turn;
    Rows board;
    std::optional<Rows> boards;
    std::optional<std::vector<Cell>> betterRest;

    static void fields(auto& self, auto& field) {
        field("score", self.score, Range{0, 1}, "What X could expect: 1 is a win, 0.5 a draw, 0 a loss.");
        field("certain", self.certain, "Whether the score is the proven result of best play.");
        field("better", self.better, "A move that is clearly better than the one played next.");
        field("better_rest", self.betterRest, OmitEmpty{}, "The marks that follow the better move in the same turn.");
        field("turn", self.turn, "Who played next; null at the end.");
        field("board", self.board, Pattern{"^[.xo]+$"}, "One string a row.");
        field("boards", self.boards, OmitEmpty{}, kSmallBoards, "The small boards of a 9x9 game; = is drawn.");
    }
};

struct Review {
    static constexpr std::string_view kAbout = "The computer's judgement of a finished game.";
    std::vector<ReviewedPly> plies;
    std::optional<int> losingPly;

    static void fields(auto& self, auto& field) {
        field("plies", self.plies, "The start, and then one for each move.");
        field("losing_ply", self.losingPly,
              "The index, in moves and in plies, of the move that lost the game. Null if no move is to blame.");
    }
};

struct GameReview {
    static constexpr std::string_view kType = "game.review";
    static constexpr std::string_view kAbout =
        "The computer's judgement of a finished game. It can take a few seconds.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Review;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

using ComputerRequests = List<LadderGet, GameHint, GameTakeBack, GameReview>;
using ComputerEvents = List<LadderClimbed>;

}  // namespace noughts::proto
