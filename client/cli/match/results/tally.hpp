// Counting the results of a match.
#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>
#include <vector>

#include "client/cli/match/results/score.hpp"
#include "client/cli/match/schedule.hpp"

namespace noughts::cli {

struct WinsAndLosses {
    std::int64_t wins = 0;
    std::int64_t draws = 0;
    std::int64_t losses = 0;

    [[nodiscard]] std::int64_t games() const { return wins + draws + losses; }
    [[nodiscard]] double points() const { return static_cast<double>((2 * wins) + draws) / 2; }
};

class Tally {
public:
    explicit Tally(std::size_t bots) : totals_(bots), against_(bots, totals_) {}

    void add(const Fixture& fixture, std::optional<Side> winner) {
        for (const Side side : kSides) {
            const std::size_t bot = fixture.bots[side];
            for (WinsAndLosses* each : {&totals_[bot], &against_[bot][fixture.bots[other(side)]]})
                ++(!winner ? each->draws : (winner == side ? each->wins : each->losses));
        }
        const auto [first, second] = std::minmax(fixture.bots.x, fixture.bots.o);
        const std::size_t halfPoints = !winner ? 1 : (winner == fixture.sideOf(first) ? 2 : 0);
        const std::tuple pair{first, second, fixture.round};
        if (const auto earlier = halfPairs_.extract(pair)) {
            ++pairs_[{first, second}][earlier.mapped() + halfPoints];
        } else {
            halfPairs_[pair] = halfPoints;
        }
    }

    [[nodiscard]] const WinsAndLosses& of(std::size_t bot) const { return totals_[bot]; }
    [[nodiscard]] const WinsAndLosses& of(std::size_t bot, std::size_t opponent) const {
        return against_[bot][opponent];
    }

    /// The finished pairs of the first two bots.
    [[nodiscard]] Pentanomial firstPairs() const {
        const auto found = pairs_.find({0, 1});
        return found == pairs_.end() ? Pentanomial{} : found->second;
    }

    [[nodiscard]] std::vector<std::optional<Elo>> ratings() const {
        std::vector<Meeting> meetings;
        meetings.reserve(pairs_.size());
        for (const auto& [bots, pairs] : pairs_) meetings.push_back({bots.first, bots.second, pairs});
        return fitRatings(totals_.size(), meetings);
    }

private:
    std::vector<WinsAndLosses> totals_;
    std::vector<std::vector<WinsAndLosses>> against_;
    std::map<std::tuple<std::size_t, std::size_t, int>, std::size_t> halfPairs_;
    std::map<std::pair<std::size_t, std::size_t>, Pentanomial> pairs_;
};

}  // namespace noughts::cli
