// The account names of pupils for whom the teacher has chosen none.
#pragma once

#include <string>
#include <string_view>

#include "server/core/accounts/names/word_lists.hpp"
#include "server/core/runtime/random.hpp"

namespace noughts::core {

/// An allowed name like "Maya 27", or like "Brave Otter 27" if the rules for names refuse `given`. Its number grows
/// with `clashes`, the count of earlier draws that were taken.
[[nodiscard]] std::string drawPupilName(Random& random, const WordList& words, std::string_view given, int clashes);

}  // namespace noughts::core
