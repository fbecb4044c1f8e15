// Looking games up in the reply to proto::VariantList.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/games/variants.hpp"

namespace noughts::sdk {

/// The listed game or the custom grid that this name spells, under the name that the server reports for it.
[[nodiscard]] std::optional<proto::ListedVariant> findVariant(const proto::Catalogue& catalogue, std::string_view name);

/// The same, but a game that the catalogue lacks is a plain grid whose title is its name.
[[nodiscard]] proto::ListedVariant describeVariant(const proto::Catalogue& catalogue, const std::string& name);

/// The game that is played on the missile board, if the server has one.
[[nodiscard]] std::optional<proto::ListedVariant> findPuzzle(const proto::Catalogue& catalogue);

/// The name that asks for a custom grid with these rows, columns, line and marks.
[[nodiscard]] std::string gridName(const proto::BoardShape& grid);

}  // namespace noughts::sdk
