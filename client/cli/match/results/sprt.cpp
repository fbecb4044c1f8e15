#include "client/cli/match/results/sprt.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace noughts::cli {

namespace {

/// The count of a result that has not been seen, which must still be possible.
constexpr double kUnseen = 1e-3;

/// The log-likelihood of the pairs under the likeliest distribution whose mean is that of `elo`, less a constant.
/// That distribution divides each result's frequency by 1 + θ(share − mean), for the one θ that gives it that mean.
double bestFitAt(int elo, const Pentanomial& pairs) {
    constexpr int kHalvings = 50;
    const double mean = 1 / (1 + std::pow(10, -elo / 400.0));
    const auto sumOver = [&](auto term) {
        double sum = 0;
        for (std::size_t place = 0; place < pairs.size(); ++place)
            sum += std::max(static_cast<double>(pairs[place]), kUnseen) * term(shareAt(place) - mean);
        return sum;
    };
    double low = -1 / (1 - mean);
    double high = 1 / mean;
    double theta = 0;
    for (int halving = 0; halving < kHalvings; ++halving) {
        theta = std::midpoint(low, high);
        (sumOver([&](double gap) { return gap / (1 + (theta * gap)); }) > 0 ? low : high) = theta;
    }
    return -sumOver([&](double gap) { return std::log1p(theta * gap); });
}

}  // namespace

double Sprt::logLikelihoodRatio(const Pentanomial& pairs) const {
    return bestFitAt(elo.upper, pairs) - bestFitAt(elo.lower, pairs);
}

double Sprt::bound() const {
    return std::log((100.0 - errorPercent) / errorPercent);
}

SprtVerdict Sprt::verdictOn(const Pentanomial& pairs) const {
    const double ratio = logLikelihoodRatio(pairs);
    if (std::abs(ratio) < bound()) return SprtVerdict::Open;
    return ratio > 0 ? SprtVerdict::Upper : SprtVerdict::Lower;
}

}  // namespace noughts::cli
