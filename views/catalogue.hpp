// The games and their ladders, as clients get them.
#pragma once

#include "common/games/catalogue.hpp"
#include "proto/games/computer.hpp"
#include "proto/games/variants.hpp"
#include "proto/shared/error.hpp"

namespace noughts::views {

/// The answer to variant.list.
[[nodiscard]] proto::Catalogue listedGames();

/// The game whose ladder a request asks for, or `bad_variant`. With no name, it is rules::ladderGame().
[[nodiscard]] Result<rules::Variant, proto::Error> ladderNamed(std::optional<std::string_view> name);

/// A game's ladder, for a player who has `climbed` so many of its steps.
[[nodiscard]] proto::Ladder ladderOf(const rules::Variant& variant, int climbed);

/// Why such a player cannot play this variant against `level`, if that is a step of a ladder that is not open.
[[nodiscard]] std::optional<proto::Error> whyNotOpen(ai::Level level, const rules::Variant& variant, int climbed);

}  // namespace noughts::views
