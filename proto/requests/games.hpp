// Requests about one game: playing it and watching it.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "proto/model.hpp"

namespace noughts::proto {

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

struct GameHint {
    static constexpr std::string_view kType = "game.hint";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameTakeBack {
    static constexpr std::string_view kType = "game.take_back";
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameReview {
    static constexpr std::string_view kType = "game.review";
    static constexpr bool kForVisitors = true;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

}  // namespace noughts::proto
