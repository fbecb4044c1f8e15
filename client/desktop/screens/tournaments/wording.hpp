// The state of a tournament, and a player's part in it, in words.
#pragma once

#include <optional>

#include "client/desktop/language/words.hpp"
#include "proto/games/variants.hpp"
#include "proto/tournaments/tournament.hpp"

namespace noughts::desktop {

/// "Swiss, 5 rounds · Super · 3 min + 2 s".
[[nodiscard]] Words termsOf(const proto::ListedVariant& variant, const proto::TournamentSummary& tournament);
/// "Not started", "Round 2 of 5".
[[nodiscard]] Words progressOf(const proto::TournamentSummary& tournament);
/// What happens next, for a player with this entry or for someone with none.
[[nodiscard]] Words outlookOf(const proto::TournamentSummary& tournament, const std::optional<proto::Entrant>& entry);
/// The score of the player's latest match in a knockout, or nothing.
[[nodiscard]] Words matchOf(const proto::Tournament& tournament, const std::optional<proto::Entrant>& entry);
/// A word for the standings, or nothing if there is nothing to tell.
[[nodiscard]] Words remarkOn(proto::EntrantStatus status);
/// "2 more share 3rd place.", or nothing if the fourth player ranks below the third.
[[nodiscard]] Words beyondThePodium(const proto::Tournament& tournament);
/// "1st", "22nd".
[[nodiscard]] Words ordinal(int rank);
/// Has joined, and has neither left nor been removed.
[[nodiscard]] bool takesPart(const std::optional<proto::Entrant>& entry);

}  // namespace noughts::desktop
