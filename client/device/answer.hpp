// All that the module does: it answers one request at a time.
#pragma once

#include <string>
#include <string_view>

namespace noughts::device {

/// The answer as JSON, which for a refusal is an error's `code` and `message`. The field `do` says what is asked: an
/// Action, or one of `catalogue`, `ladder`, `puzzle`, `replay`, `think`, `hint`, `review`, `position`, `withheld`,
/// `lines`, `judge_tactic_move`, `solve_tactic`, `missed_wins` and `solvers_rating`.
[[nodiscard]] std::string answer(std::string_view request);

}  // namespace noughts::device
