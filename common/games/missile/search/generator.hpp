// Makes puzzles that can be won. Players share seeds, so what a seed gives must never change.
#pragma once

#include <cstdint>
#include <optional>

#include "common/ai/levels.hpp"
#include "common/games/missile/rules.hpp"

namespace noughts::ai::missile {

/// Seeds are below this.
inline constexpr std::uint32_t kSeeds = std::uint32_t{1} << 31;

/// A layout that is proved to be a sure win in `par` moves.
struct Generated {
    std::uint32_t seed = 0;
    rules::Layout layout;
    int par = 0;
};

[[nodiscard]] Difficulty difficultyOf(int par);

/// The puzzle of this seed. If a difficulty is given, that of the first seed from this one on that has it.
[[nodiscard]] Generated generate(std::uint32_t seed, std::optional<Difficulty> difficulty = std::nullopt);

}  // namespace noughts::ai::missile
