// The generalised sequential probability ratio test on pairs of games, as in Fishtest and fastchess.
#pragma once

#include <cstdint>

#include "client/cli/match/results/score.hpp"

namespace noughts::cli {

/// The two hypotheses, H0 and H1, on how much stronger the first bot is.
struct EloBounds {
    int lower = 0;
    int upper = 20;
};

enum class SprtVerdict : std::uint8_t { Open, Lower, Upper };

struct Sprt {
    EloBounds elo;
    int errorPercent = 5;  ///< Both alpha and beta.

    /// The logarithm of how much likelier these pairs are under H1 than under H0.
    [[nodiscard]] double logLikelihoodRatio(const Pentanomial& pairs) const;

    /// The test ends when the ratio reaches this, or its negative.
    [[nodiscard]] double bound() const;

    [[nodiscard]] SprtVerdict verdictOn(const Pentanomial& pairs) const;
};

}  // namespace noughts::cli
