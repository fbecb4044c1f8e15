// How promptly the computer answers.
#pragma once

#include <string>

#include "common/games/catalogue.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

/// By how much hard overshoots `time` in so many moves against medium. With `keep` false, each move has a new engine,
/// whose making and freeing count too.
std::string measureOvershoot(const rules::Variant& variant, Milliseconds time, int moves, bool keep);

/// How long a review takes, of a game between two mediums.
std::string timeReview(const rules::Variant& variant);

}  // namespace noughts::bench
