// Which leaderboards there are. Their names are stored, and must never change.
#pragma once

#include <optional>

#include "server/core/standing_rows.hpp"

namespace noughts::core {

/// The points of one variant or of all, in the period that holds `now`.
[[nodiscard]] Board pointsBoard(proto::BoardKind kind, const std::optional<rules::Variant>& variant,
                                proto::Period period, Timestamp now);

[[nodiscard]] Board ratingBoard(proto::BoardKind kind, const rules::Variant& variant);

/// The one number by which a rating board is sorted: every established rating is above every provisional one.
[[nodiscard]] std::int64_t boardScore(const rating::Glicko& values);

/// Turns an entry whose score is a boardScore() into what is shown.
void showAsRating(proto::Entry& entry);

}  // namespace noughts::core
