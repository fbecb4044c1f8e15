// What a tournament's results add up to. Pure functions.
#pragma once

#include <vector>

#include "server/core/tournaments/records.hpp"

namespace noughts::core {

/// An earlier pairing, as one of its players sees it.
struct Encounter {
    int opponent = 0;
    Side side = Side::X;
    int round = 0;
    proto::PairingResult result = proto::PairingResult::Playing;  ///< Kept up to date only in a Swiss.
};

/// All that pairing and scoring know of a player.
struct Contender : EntrantRow {
    std::vector<Encounter> met;  ///< In order. An arena keeps none.
    int byeRound = 0;            ///< The latest round for which they were there, but had no opponent.
    int roundReached = 0;        ///< In a knockout. The winner reaches the round after the final.
    bool isOut = false;

    [[nodiscard]] int score() const { return tally.score(); }
};

/// Notes that these two have been paired in a round.
void noteEncounter(const PairingRow& pairing, Contender& x, Contender& o);

/// Counts the result of a pairing of two.
void countResult(proto::TournamentFormat format, proto::PairingResult result, Contender& x, Contender& o,
                 proto::RankedBy rankedBy = proto::RankedBy::Points);

/// Puts all of a tournament's players in order, and sets their rank and Buchholz. The removed come last, with rank 0.
/// `rounds` have begun. In a ladder the strengths must be up to date, and whoever has none comes after the others.
void rankAll(proto::TournamentFormat format, int rounds, std::vector<Contender*>& field,
             proto::RankedBy rankedBy = proto::RankedBy::Points);

}  // namespace noughts::core
