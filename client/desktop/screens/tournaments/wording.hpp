// The state of a tournament, and a player's part in it, in words.
#pragma once

#include <optional>
#include <string>

#include "proto/games/variants.hpp"
#include "proto/tournaments/tournament.hpp"

namespace noughts::desktop {

/// "Swiss, 5 rounds · Super · 3 min + 2 s".
[[nodiscard]] std::string termsOf(const proto::ListedVariant& variant, const proto::TournamentSummary& tournament);
/// "Not started", "Round 2 of 5".
[[nodiscard]] std::string progressOf(const proto::TournamentSummary& tournament);
/// What happens next, for a player with this entry or for someone with none.
[[nodiscard]] std::string outlookOf(const proto::TournamentSummary& tournament,
                                    const std::optional<proto::Entrant>& entry);
/// The score of the player's latest match in a knockout, or nothing.
[[nodiscard]] std::string matchOf(const proto::Tournament& tournament, const std::optional<proto::Entrant>& entry);
/// A word for the standings, or nothing if there is nothing to tell.
[[nodiscard]] std::string remarkOn(proto::EntrantStatus status);
/// "2 more share 3rd place.", or nothing if the fourth player ranks below the third.
[[nodiscard]] std::string beyondThePodium(const proto::Tournament& tournament);
/// "1st", "22nd".
[[nodiscard]] std::string ordinal(int rank);
/// Has joined, and has neither left nor been removed.
[[nodiscard]] bool takesPart(const std::optional<proto::Entrant>& entry);

}  // namespace noughts::desktop
