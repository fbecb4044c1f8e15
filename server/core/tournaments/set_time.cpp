#include "server/core/tournaments/set_time.hpp"

#include <algorithm>

#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

std::optional<Millis> timeToStart(const Tournament& tournament) {
    if (!tournament.isWaiting() || !tournament.row.startsAt) return std::nullopt;
    const Millis left = *tournament.row.startsAt - tournament.runtime.date();
    if (left < -limits::kLatestStart) return std::nullopt;
    return std::max({left, Millis(tournament.earliestStart - tournament.runtime.now()), Millis::zero()});
}

bool isDueToStart(Tournament& tournament) {
    constexpr Millis kLookAtTheDate = std::chrono::minutes(1);  // It can jump.
    constexpr Millis kLookForPlayers = std::chrono::seconds(5);
    if (!tournament.isWaiting() || !tournament.row.startsAt) return false;
    const auto left = timeToStart(tournament);
    const bool isTime = left == Millis::zero();
    const bool mayStartEmpty = tournament.row.isArena() && !tournament.row.classId;
    if (isTime && (mayStartEmpty || presentIn(tournament).size() >= 2)) return true;
    if (std::exchange(tournament.hasMissedItsTime, !left) != !left) changed(tournament);
    tournament.wakeAt(tournament.runtime.now() +
                      (isTime ? kLookForPlayers : std::min(left.value_or(kLookAtTheDate), kLookAtTheDate)));
    return false;
}

}  // namespace noughts::core
