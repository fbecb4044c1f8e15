// The standings of a match of more than two bots.
#pragma once

#include <string>
#include <vector>

#include "client/cli/match/results/tally.hpp"

namespace noughts::cli {

/// A heading, and a line for each bot, the strongest first. A gauntlet's Elo counts from its first bot, and only
/// that bot has a column.
[[nodiscard]] std::vector<std::string> crossTable(const std::vector<std::string>& names, const Tally& tally,
                                                  bool isGauntlet);

}  // namespace noughts::cli
