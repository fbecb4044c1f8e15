// A database of generated players, for benchmarks.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <string>

#include "server/core/accounts/records.hpp"

namespace noughts::bench {

/// The moment at which the generated players' month and week are.
inline constexpr core::Timestamp kToday = std::chrono::sys_days(std::chrono::January / 14 / 2026);

/// Players are numbered from 1. Names are in no relation to the order of the numbers.
[[nodiscard]] std::string nameOfPlayer(std::int64_t player);
[[nodiscard]] std::string tokenOfPlayer(std::int64_t player);

/// Makes a database in which every player has a token, stats, a rating of classic, an achievement, two finished games
/// and an entry on each of the seven boards that a game of classic changes.
void populate(const std::filesystem::path& file, std::int64_t players);

}  // namespace noughts::bench
