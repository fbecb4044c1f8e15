// Many games between two players.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "common/ai/levels.hpp"
#include "common/games/position.hpp"
#include "tests/bench/computer/cpu_time.hpp"

namespace noughts::bench {

/// Chooses one side's moves in one game. It is given all moves so far.
using Player = std::function<Cell(std::span<const Cell> moves)>;

/// Makes a fresh player for each game.
using Entrant = std::function<Player(const rules::Variant&, std::uint64_t seed)>;

/// Which engine plays: this checkout's, or that of commit 7ecb97a.
enum class Version : std::uint8_t { Current, Released };

/// The computer with so many nodes a move.
Entrant computer(ai::Level level, std::uint64_t nodes, Version version = Version::Current);

/// The computer with so much CPU time a move.
Entrant computer(ai::Level level, Milliseconds time, Version version = Version::Current);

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

/// How the games of a match begin.
enum class Seating : std::uint8_t {
    Alternating,     ///< From the empty board, with each entrant as X in turn.
    AlwaysX,         ///< From the empty board, with the first entrant as X.
    PairedOpenings,  ///< Two games from each balanced opening, with each entrant on each side.
};

/// Every player has a seed of its own, which is the same in every run. `firstGame` numbers the games, so that several
/// runs can share a match.
Tally playMatch(const rules::Variant& variant, const Entrant& first, const Entrant& second, int games,
                Seating seating = Seating::Alternating, int firstGame = 0);

}  // namespace noughts::bench
