// A game as one account sees it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/model.hpp"
#include "proto/preferences.hpp"

namespace noughts::proto {

/// A game, and what only its receiver is told of it.
struct OwnGame {
    Game game;
    std::vector<Side> you;                             ///< The sides that the receiver moves.
    std::optional<std::string> name;                   ///< What the receiver has called it.
    std::optional<BySide<std::optional<Mark>>> marks;  ///< Those that the receiver is to see. Never in a list of games.
    std::optional<User> host;  ///< Who moves for the receiver, if the receiver has a seat at another's device.

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("you", self.you);
        field("name", self.name, OmitEmpty{});
        field("marks", self.marks, OmitEmpty{});
        field("host", self.host, OmitEmpty{});
    }
};

}  // namespace noughts::proto
