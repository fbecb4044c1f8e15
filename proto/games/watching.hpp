// Finding and watching games.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct GameGet {
    static constexpr std::string_view kType = "game.get";
    static constexpr std::string_view kAbout = "Gives a game, running or finished.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = OwnGame;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameWatch {
    static constexpr std::string_view kType = "game.watch";
    static constexpr std::string_view kAbout = "Gives a game; its events follow with no gap.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = OwnGame;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameUnwatch {
    static constexpr std::string_view kType = "game.unwatch";
    static constexpr std::string_view kAbout = "Ends the events of a watched game.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct LiveGames {
    static constexpr std::string_view kAbout = "Games that are being played.";
    std::vector<Game> games;

    static void fields(auto& self, auto& field) {
        field("games", self.games, "game.live gives up to 12, the best first.");
    }
};

struct GameLive {
    static constexpr std::string_view kType = "game.live";
    static constexpr std::string_view kAbout = "Public games that are being played.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true, .listsOthers = true};
    using Reply = LiveGames;
};

using WatchingRequests = List<GameGet, GameWatch, GameUnwatch, GameLive>;

}  // namespace noughts::proto
