// The steps of a game on the device. All of them are quick.
#pragma once

#include "client/device/game.hpp"
#include "proto/games/history.hpp"
#include "proto/games/playing.hpp"

namespace noughts::device {

/// What the page can do to a game.
enum class Action : std::uint8_t {
    Show,
    Create,  ///< Starts from the game's moves, for a player who has `climbed` so many steps of its ladder.
    Move,
    ComputersMove,
    Timer,  ///< Acts on the deadline, if it has passed. `random` chooses the move in quick mode.
    Resign,
    Abort,
    Draw,
    Discard,
    Pause,
    Resume,
    TakeBack,
    Rematch,
};

/// A game after an action.
struct Step {
    static constexpr std::string_view kAbout = "A game after an action, and what the page has to do next.";
    proto::Game game;  ///< Only a computer among its players has a name.
    std::optional<proto::GameMoved> moved;
    std::optional<Millis> dueIn;
    bool computerToMove = false;
    std::optional<proto::Round> round;  ///< If its result counts.
    bool swapsSides = false;            ///< For its rematch.
    int stepBeaten = 0;

    static void fields(auto& self, auto& field) {
        field("game", self.game);
        field("moved", self.moved);
        field("due_ms", self.dueIn);
        field("computer_to_move", self.computerToMove);
        field("round", self.round);
        field("swaps_sides", self.swapsSides);
        field("step_beaten", self.stepBeaten);
    }
};

/// Afterwards the clock runs only if the field `looking` is 1.
[[nodiscard]] Checked<Step> act(Action action, Game game, Fields& fields);

}  // namespace noughts::device

template <>
inline constexpr auto noughts::proto::kNames<noughts::device::Action> =
    noughts::proto::names("show", "create", "move", "computers_move", "timer", "resign", "abort", "draw", "discard",
                          "pause", "resume", "take_back", "rematch");
