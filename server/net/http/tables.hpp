// Players, games and leaderboards as CSV. The `export` commands and the admin page's downloads both write these.
#pragma once

#include <span>
#include <string>

#include "proto/admin/overview.hpp"
#include "proto/standing/leaderboard.hpp"

namespace noughts::net {

/// Without it at the start, Excel does not read a file as UTF-8.
inline constexpr std::string_view kByteOrderMark = "\ufeff";

/// The most that `admin.players` gives at once.
inline constexpr int kPlayersOfAPage = 200;

[[nodiscard]] std::string playersHeader(char separator);
[[nodiscard]] std::string gamesHeader(char separator);
[[nodiscard]] std::string boardHeader(proto::Ranking ranking, char separator);

[[nodiscard]] std::string csvLines(std::span<const proto::Member> players, char separator);
[[nodiscard]] std::string csvLines(std::span<const proto::PastGame> games, char separator);
[[nodiscard]] std::string csvLines(std::span<const proto::Entry> entries, char separator);

}  // namespace noughts::net
