#pragma once

#include "client/desktop/play/live_game.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

/// A player's mark, name, series score and clock, and what they have just said.
View seatView(App& app, const LiveGame& live, Side side, const Appearance& appearance);

}  // namespace noughts::desktop
