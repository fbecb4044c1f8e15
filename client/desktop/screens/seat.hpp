#pragma once

#include "client/desktop/play/table.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

/// A player's mark, name, series score and clock, and what they have just said.
View seatView(App& app, const Table& table, Side side, const Look& look);

}  // namespace noughts::desktop
