// Who plays whom. Pure functions.
#pragma once

#include <optional>
#include <vector>

#include "server/core/tournaments/pairing/scores.hpp"

namespace noughts::core {

using Field = std::vector<const Contender*>;

/// Players by their numbers.
struct Lineup {
    std::vector<BySide<int>> games;
    std::vector<int> unpaired;
};

/// Pairs as many as can be without their last opponent, each with the nearest score. Those who come first in `ready`
/// are served first, and `unpaired` keeps that order. It is meant for a few dozen at a time.
[[nodiscard]] Lineup pairArena(const Field& ready);

/// Pairs everyone with a new opponent, and nothing if that is impossible. The players' ranks must be up to date.
/// In order of importance: as many as possible of `rounds`, this one included, can still be played; the bye goes to
/// the lowest of those who have had the fewest; nobody gets three more games on one side; and scores are alike.
[[nodiscard]] std::optional<Lineup> pairSwiss(Field present, int rounds);

/// Pairs as many of `present` as have a game left to play, and nothing if none has. While `everyone` is present, this
/// takes the fewest rounds possible. `round` counts from 1.
[[nodiscard]] std::optional<Lineup> pairRoundRobin(const Field& everyone, const Field& present, int round);

/// The games of a round robin that are still to be played.
[[nodiscard]] std::vector<BySide<int>> gamesLeft(const Field& field);

/// The fewest rounds in which those could be played.
[[nodiscard]] int roundsLeft(const Field& field);

/// X goes to whoever has had it less, and else to the one who had O last.
[[nodiscard]] BySide<int> sidesFor(const Contender& one, const Contender& another);

}  // namespace noughts::core
