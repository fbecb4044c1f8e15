// Who plays whom in a match, in which order and from which openings.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <random>
#include <vector>

#include "client/cli/match/match.hpp"
#include "client/cli/match/openings.hpp"

namespace noughts::cli {

/// A game that is to be played. A bot is its place among the entries.
struct Fixture {
    BySide<std::size_t> bots;
    int round = 0;  ///< From 1. Two bots play each round's opening twice, with the sides swapped.
    std::vector<Cell> opening;

    [[nodiscard]] bool has(std::size_t bot) const { return bots.x == bot || bots.o == bot; }
    [[nodiscard]] Side sideOf(std::size_t bot) const { return bots.x == bot ? Side::X : Side::O; }
};

/// Two bots play all their games in a row, so that few programs run at a time. All get the same openings.
class Schedule {
public:
    Schedule(const MatchPlan& plan, std::size_t bots)
        : variant_(orFail(rules::parseVariant(plan.variant))),
          games_(*plan.games),
          plies_(plan.openingPlies),
          seed_(*plan.seed),
          random_(seed_) {
        for (std::size_t first = 0; first < (plan.isGauntlet ? 1 : bots); ++first) {
            for (std::size_t second = first + 1; second < bots; ++second) meetings_.push_back({first, second});
        }
        advance();
    }

    [[nodiscard]] std::int64_t size() const { return std::ssize(meetings_) * games_; }
    [[nodiscard]] const rules::Variant& variant() const { return variant_; }

    /// Null after the last.
    [[nodiscard]] const Fixture* next() const {
        if (!again_.empty()) return &again_.front();
        return next_ ? &*next_ : nullptr;
    }

    /// Puts a game that had no result before all that have not yet begun.
    void playAgain(const Fixture& fixture) { again_.push_back(fixture); }

    void advance() {
        if (!again_.empty()) return again_.pop_front();
        if (given_ == size()) return next_.reset();
        const auto game = static_cast<int>(given_ % games_);
        if (game == 0) random_.seed(seed_);
        if (game % 2 == 0) {
            next_ = Fixture{meetings_[given_ / games_], (game / 2) + 1, randomOpening(variant_, plies_, random_)};
        } else {
            next_->bots.swapSides();
        }
        ++given_;
    }

private:
    rules::Variant variant_;
    int games_;
    int plies_;
    std::uint32_t seed_;
    std::mt19937_64 random_;
    std::vector<BySide<std::size_t>> meetings_;
    std::int64_t given_ = 0;
    std::optional<Fixture> next_;
    std::deque<Fixture> again_;
};

}  // namespace noughts::cli
