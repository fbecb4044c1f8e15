// Names that can be taken for each other, by Unicode's confusable and identifier data (UTS #39).
#pragma once

#include <string>
#include <string_view>

namespace noughts::core {

/// Equal for names that look alike in any letter case. It is coarse, for finding candidates: see areLookalikes().
[[nodiscard]] std::string lookOf(std::string_view name);

/// Whether they look alike, and somewhere one has a letter of another script than the other has there. A character
/// that Unicode does not recommend for identifiers, such as the phonetic ɑ, counts as a script of its own.
/// Near misses within one script, such as rn for m or l for I, are different names.
[[nodiscard]] bool areLookalikes(std::string_view one, std::string_view another);

/// Changes whenever lookOf() may give other results, so that stored looks can be made anew.
[[nodiscard]] std::string editionOfLooks();

}  // namespace noughts::core
