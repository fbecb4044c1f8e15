// The files of assets/tactics/, whose format assets/README.md describes.
#pragma once

#include <filesystem>
#include <vector>

#include "common/basics.hpp"

namespace noughts::tactics {

/// Its number is its place in its collection, from 1.
struct Tactic {
    int rating = 0;
    int length = 0;           ///< The solver's moves against the longest defence.
    int seed = 0;             ///< Of the game that it comes from.
    std::vector<Move> moves;  ///< Those that lead to its position.

    bool operator==(const Tactic&) const = default;
};

/// The tactics of one game, in the order of their seeds.
using Collection = std::vector<Tactic>;

/// Throws if the file is missing or is no collection.
[[nodiscard]] Collection readCollection(const std::filesystem::path& file);

/// Replaces the file in one step. Throws if it cannot.
void writeCollection(const std::filesystem::path& file, const Collection& collection);

}  // namespace noughts::tactics
