// The games that can be played, and their names.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "common/games/descriptor.hpp"
#include "common/games/turns.hpp"
#include "common/words.hpp"

namespace noughts::rules {

/// Every game that has a descriptor. The default comes first, and the others follow by kind of board.
[[nodiscard]] std::span<const Descriptor> catalogue();

/// The game whose ladder is meant where no game is named.
[[nodiscard]] const Descriptor& ladderGame();

/// The variant of this name, or a sentence that says what is wrong with the name. A puzzle has no layout yet.
[[nodiscard]] Result<Variant, Sentence> variantNamed(std::string_view name);

/// The same, but it refuses a game that is not for two.
[[nodiscard]] Result<Variant, Sentence> parseVariant(std::string_view name);

/// The one name under which a variant is reported and stored.
[[nodiscard]] std::string nameOf(const Variant& variant);

/// Whether games of this variant can be rated.
[[nodiscard]] bool hasRatings(const Variant& variant);

/// How many seats a variant has, and whose turn each ply belongs to.
[[nodiscard]] Turns turnsOf(const Variant& variant);

}  // namespace noughts::rules
