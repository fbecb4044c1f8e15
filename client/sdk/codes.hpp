// The codes of challenges and tournaments, as people pass them on.
#pragma once

#include <string>
#include <string_view>

namespace noughts::sdk {

/// The letters and digits of a code, in capitals, from however it was typed or from a link that holds it.
[[nodiscard]] std::string codeIn(std::string_view typed);

/// Whether this code or link has the form of a tournament's, which a challenge's never has.
[[nodiscard]] bool isTournamentCode(std::string_view typed);

}  // namespace noughts::sdk
