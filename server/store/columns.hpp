// Values that take several columns or a packed one, in both directions.
#pragma once

#include <string_view>
#include <vector>

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// variant, time_s, increment_s
void bindTerms(Query& query, const core::Terms& terms);
[[nodiscard]] core::Terms takeTerms(Query& query);

/// Of a puzzle, the name tells only that it is one.
[[nodiscard]] rules::Variant takeVariant(Query& query);

/// Two bytes a cell: row, column. A move of the puzzle has two cells.
[[nodiscard]] Blob packed(const std::vector<Cell>& moves);
[[nodiscard]] std::vector<Cell> takeMoves(Query& query);

/// moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at,
/// x_rating, x_provisional, x_change, o_rating, o_provisional, o_change, moved_at
void bindProgress(Query& query, const core::Progress& progress);
[[nodiscard]] core::Progress takeProgress(Query& query, const rules::Variant& variant);

}  // namespace noughts::store
