// Many games between two players.
#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "common/ai/levels.hpp"
#include "common/games/position.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

/// Chooses one side's moves in one game.
using Player = std::function<Cell(const rules::Position&)>;

/// Makes a fresh player for each game.
using Entrant = std::function<Player(const rules::Variant&, std::uint64_t seed)>;

/// The computer with so many nodes a move.
Entrant computer(ai::Level level, std::uint64_t nodes);

/// The computer with so much CPU time a move.
Entrant computer(ai::Level level, Milliseconds time);

/// A match, from its first entrant's side.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    /// The CPU time of the first entrant's longest move.
    Milliseconds slowest{};

    /// The results, and the score with its 95% confidence interval.
    [[nodiscard]] std::string summary() const;
};

/// Which side the first entrant takes.
enum class Seating : std::uint8_t { Alternating, AlwaysX };

/// Plays games from the empty board. Every player has a seed of its own, which is the same in every run.
Tally playMatch(const rules::Variant& variant, const Entrant& first, const Entrant& second, int games,
                Seating seating = Seating::Alternating);

}  // namespace noughts::bench
