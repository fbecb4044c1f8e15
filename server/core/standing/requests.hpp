#pragma once

#include "server/core/accounts/accounts.hpp"
#include "server/core/standing/records.hpp"

namespace noughts::core {

/// The board that a request names; else `bad_variant`.
[[nodiscard]] Attempt<LeaderboardId> checkBoard(const Call& call, const proto::LeaderboardGet& request);

/// Answers a leaderboard.get that names no class.
[[nodiscard]] Response leaderboardPage(Call& call, const proto::LeaderboardGet& request);

}  // namespace noughts::core
