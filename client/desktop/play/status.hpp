// The state of a game, in words.
#pragma once

#include "client/desktop/play/live_game.hpp"

namespace noughts::desktop {

/// "Your turn", "Ada won!".
[[nodiscard]] Words headline(const LiveGame& live);
/// An offer, a countdown or what the clocks wait for, which nothing may hide. Empty if there is none.
[[nodiscard]] Words pressingNews(const LiveGame& live);
/// The line below the headline otherwise: what to do, or why the game has ended.
[[nodiscard]] Words detail(const LiveGame& live);
/// What a finished game has changed for the player, if anything.
[[nodiscard]] Words gains(const LiveGame& live);

/// How one side did over the rounds of a match.
struct MatchRecord {
    int wins = 0;
    int streak = 0;
    std::optional<int> quickest;  ///< In their own moves, of the wins on the board.
};

[[nodiscard]] MatchRecord recordOf(Side side, const std::vector<proto::Round>& rounds);

}  // namespace noughts::desktop
