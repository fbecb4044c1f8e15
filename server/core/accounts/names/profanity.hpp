#pragma once

#include <string_view>

namespace noughts::core {

/// Whether a name holds a swear word or slur of rude_words.hpp, also if it is spaced out, stretched, or spelt with
/// digits, accents or another script's look-alikes. Names that only contain such letters, like Scunthorpe, pass.
[[nodiscard]] bool isProfane(std::string_view name);

}  // namespace noughts::core
