// A ladder's strengths, worked out from its pairings in another way than the server's.
#pragma once

#include <map>
#include <utility>

#include "server/core/tournaments/records.hpp"

namespace noughts::simulation {

class StrengthRecount {
public:
    /// Takes a ladder's pairings in their order.
    void add(const core::PairingRow& pairing);

    /// By number, for each player with a result: the estimate less two standard errors.
    [[nodiscard]] std::map<int, double> strengths() const;

private:
    /// What one player has done against another.
    struct Totals {
        double games = 0;
        double wins = 0;
        int ownPairings = 0;
        int othersPairings = 0;
    };

    [[nodiscard]] Totals fadedTotals(int own, int others) const;

    std::map<int, int> pairings_;
    std::map<std::pair<int, int>, Totals> totals_;
};

}  // namespace noughts::simulation
