// Taking a turn back in an online game, if the opponent agrees.
#pragma once

#include <limits>
#include <string>
#include <string_view>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct GameAskTakeBack {
    static constexpr std::string_view kType = "game.ask_take_back";
    static constexpr std::string_view kAbout =
        "Asks the opponent in an unrated online game to let the sender take their latest turn back.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;
    int ply = 0;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("ply", self.ply, Range{0, std::numeric_limits<int>::max()}, "That of the position that the sender sees.");
    }
};

struct GameAcceptTakeBack {
    static constexpr std::string_view kType = "game.accept_take_back";
    static constexpr std::string_view kAbout =
        "Agrees to the opponent's request. The game is aborted, and its rematch starts from before their latest turn.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = GameMade;
    std::string gameId;
    int ply = 0;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("ply", self.ply, Range{0, std::numeric_limits<int>::max()}, "That of the position that the sender sees.");
    }
};

using TakeBackRequests = List<GameAskTakeBack, GameAcceptTakeBack>;

}  // namespace noughts::proto
