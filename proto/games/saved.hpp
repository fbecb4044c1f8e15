// A player's unfinished games.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::proto {

struct GamesListed {
    static constexpr std::string_view kSchemaName = "GameList";
    static constexpr std::string_view kAbout = "The sender's unfinished games.";
    std::vector<OwnGame> games;

    static void fields(auto& self, auto& field) { field("games", self.games); }
};

struct GameList {
    static constexpr std::string_view kType = "game.list";
    static constexpr std::string_view kAbout = "The sender's unfinished games.";
    static constexpr Policy kPolicy{.access = Access::SignedIn, .needsNoWrite = true};
    using Reply = GamesListed;
};

struct GameName {
    static constexpr std::string_view kType = "game.name";
    static constexpr std::string_view kAbout =
        "Names an unfinished game, for the sender's eyes only. No name removes it.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;
    std::optional<std::string> name;

    static void fields(auto& self, auto& field) {
        field("game_id", self.gameId);
        field("name", self.name, "One line of up to 40 characters.");
    }
};

struct GameDiscard {
    static constexpr std::string_view kType = "game.discard";
    static constexpr std::string_view kAbout = "Aborts a game at one device or against the computer, at any point.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GamePause {
    static constexpr std::string_view kType = "game.pause";
    static constexpr std::string_view kAbout = "Stops the clock of a game at one device or against the computer.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

struct GameResume {
    static constexpr std::string_view kType = "game.resume";
    static constexpr std::string_view kAbout = "Starts a paused clock again, as a move also does.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    std::string gameId;

    static void fields(auto& self, auto& field) { field("game_id", self.gameId); }
};

using SavedGameRequests = List<GameList, GameName, GameDiscard, GamePause, GameResume>;

}  // namespace noughts::proto
