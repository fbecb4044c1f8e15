// A tournament's standings, and its podium.
#pragma once

#include <cstddef>

#include "client/desktop/ui/widgets.hpp"
#include "proto/tournaments/following.hpp"

namespace noughts::desktop {

/// One page of them, which its pager turns. The player's own row follows if it is not on that page.
View standingsView(const proto::TournamentShown& shown, std::size_t& page);

/// The top three. Nothing unless the tournament is over, and someone has scored.
View podiumView(const proto::Tournament& tournament);

}  // namespace noughts::desktop
