#include "tests/simulation/recount_strengths.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace noughts::simulation {

StrengthRecount::Totals StrengthRecount::fadedTotals(int own, int others) const {
    const Totals before = totals_.contains({own, others}) ? totals_.at({own, others}) : Totals{};
    const int since = std::min(pairings_.at(own) - before.ownPairings, pairings_.at(others) - before.othersPairings);
    const double left = std::pow(0.5, since / 100.0);
    return {before.games * left, before.wins * left, pairings_.at(own), pairings_.at(others)};
}

void StrengthRecount::add(const core::PairingRow& pairing) {
    using enum proto::PairingResult;
    if (pairing.result == Playing || pairing.result == Void) return;
    for (const Side side : kSides) ++pairings_[pairing.players[side]];
    const Side winner = pairing.result == X || pairing.result == WalkoverX ? Side::X : Side::O;
    for (const Side side : kSides) {
        Totals now = fadedTotals(pairing.players[side], pairing.players[other(side)]);
        ++now.games;
        now.wins += pairing.result == Draw ? 0.5 : static_cast<double>(side == winner);
        totals_[{pairing.players[side], pairing.players[other(side)]}] = now;
    }
}

std::map<int, double> StrengthRecount::strengths() const {
    constexpr int kSweeps = 500;
    constexpr double kElo = 400 / std::numbers::ln10;
    const auto chance = [](double lead) { return 1 / (1 + std::exp(-lead)); };
    std::map<int, std::map<int, Totals>> against;
    for (const auto& [pair, totals] : totals_) against[pair.first][pair.second] = fadedTotals(pair.first, pair.second);

    // Newton's method on the logarithm of the likelihood, for one player at a time.
    std::map<int, double> leads;
    std::map<int, double> found;
    for (int sweep = 0; sweep < kSweeps; ++sweep) {
        for (const auto& [number, opponents] : against) {
            double& lead = leads[number];
            double slope = 1 - (2 * chance(lead));
            double curvature = 2 * chance(lead) * chance(-lead);
            for (const auto& [opponent, totals] : opponents) {
                const double expected = chance(lead - leads[opponent]);
                slope += totals.wins - (totals.games * expected);
                curvature += totals.games * expected * (1 - expected);
            }
            lead += std::clamp(slope / curvature, -1.0, 1.0);
            found[number] = 1500 + (kElo * (lead - (2 / std::sqrt(curvature))));
        }
    }
    return found;
}

}  // namespace noughts::simulation
