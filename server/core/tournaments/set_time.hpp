// A tournament that starts by itself. Nothing is stored until it does, so a wrong date passes without a trace.
#pragma once

#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// Zero while it waits for players. Nothing if it has no set time, has begun, or has missed its time.
[[nodiscard]] std::optional<Millis> timeToStart(const Tournament& tournament);

/// If not, it has the tournament woken when that may have changed.
[[nodiscard]] bool isDueToStart(Tournament& tournament);

}  // namespace noughts::core
