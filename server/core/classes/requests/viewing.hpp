#pragma once

#include "server/core/classes/classes.hpp"

namespace noughts::core {

/// Answers a leaderboard.get that names a class.
[[nodiscard]] Response classBoard(const Classes& classes, Call& call, const proto::LeaderboardGet& request);

}  // namespace noughts::core
