// What an arena's players have done against each other, and what a ladder makes of that.
#pragma once

#include <map>
#include <utility>

#include "server/core/tournaments/pairing/pairing.hpp"

namespace noughts::core {

/// Totals for each pair, so its size does not depend on the number of games. A pair's games come in twos: the second,
/// their return game, has the sides swapped.
///
/// The totals fade by half whenever both players have had 100 more pairings. So a bot that is improved outgrows its
/// past, and one that is away keeps what is known about it.
class Pairs {
public:
    void adopt(const PairRow& row) { rows_[{row.first, row.second}] = row; }
    void drop(const PairRow& row) { rows_.erase(std::pair(row.first, row.second)); }

    /// Adds a pairing that has ended, and that its players have counted.
    const PairRow& count(const PairingRow& pairing, const Contender& x, const Contender& o);

    /// Null unless the players of these numbers are owed a return game.
    [[nodiscard]] const PairRow* owed(int one, int another) const;

    /// These two, with the sides of their return game if they are owed one.
    [[nodiscard]] BySide<int> inTurn(BySide<int> players) const;

    /// The opponent for the first of `ready`: if `returnsFirst` one who owes it a return game, and else the one that it
    /// has met least, but its last opponent only if there is no other. The earliest in `ready` wins a tie.
    [[nodiscard]] const Contender& opponentAmong(const Field& ready, bool returnsFirst) const;

    /// Sets the strength and margin of each player with a result. `field` holds all of the ladder's players.
    void estimateStrengths(const std::vector<Contender*>& field) const;

private:
    [[nodiscard]] const PairRow* find(int one, int another) const;

    std::map<std::pair<int, int>, PairRow> rows_;
};

}  // namespace noughts::core
