// Which leaderboards there are. Their names are stored, and must never change.
#pragma once

#include <optional>

#include "server/core/standing/records.hpp"

namespace noughts::core {

inline constexpr std::chrono::days kLongestBoardPeriod{31};

[[nodiscard]] proto::BoardKind boardKindOf(proto::Kind kind);

/// The points of one variant or of all, in the period that holds `now`.
[[nodiscard]] LeaderboardId pointsBoard(proto::BoardKind kind, const std::optional<rules::Variant>& variant,
                                        proto::Period period, Timestamp now);

[[nodiscard]] LeaderboardId ratingBoard(proto::BoardKind kind, const rules::Variant& variant);

/// The one number by which a rating board is sorted: every established rating is above every provisional one.
[[nodiscard]] std::int64_t boardScore(const rating::Glicko& values);

/// The puzzle of the day that holds `now`.
[[nodiscard]] LeaderboardId dailyBoard(proto::BoardKind kind, Timestamp now);

/// The board that a request names, whose variant has been parsed. A rating board needs one.
[[nodiscard]] LeaderboardId boardAskedFor(const proto::LeaderboardGet& request,
                                          const std::optional<rules::Variant>& variant, Timestamp now);

/// The number by which the daily board is sorted: fewer moves are higher.
[[nodiscard]] std::int64_t dailyScore(int moves);

/// Turns an entry whose score is the one that it is sorted by into what is shown.
void show(proto::Entry& entry, proto::Ranking ranking);

}  // namespace noughts::core
