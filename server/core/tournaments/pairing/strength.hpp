// Players' strengths from their results against each other, by the Bradley-Terry model. Pure functions.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace noughts::core {

/// The results between two players, who are numbered from 0. Games need not be whole, and a draw is half a win.
struct HeadToHead {
    std::size_t first = 0;
    std::size_t second = 0;
    double games = 0;
    double firstsWins = 0;
};

/// In Elo points: a lead of 400 makes the odds of a win ten to one.
struct Strength {
    double estimate = 0;
    double standardError = 0;  ///< Given the others' estimates.
};

/// The strengths that make the results most likely, if each player has also had one win and one loss against a player
/// of 1500. That keeps them finite, and close to 1500 after few games.
[[nodiscard]] std::vector<Strength> fitStrengths(std::size_t players, std::span<const HeadToHead> results);

}  // namespace noughts::core
