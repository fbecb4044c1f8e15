#include "server/core/tournaments/pairing/planning.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <random>
#include <unordered_map>

#include "server/core/tournaments/pairing/matching.hpp"

namespace noughts::core {

namespace {

/// Adds random rounds while it can. At a dead end it takes some back, and tries again.
class RoundSearch {
public:
    explicit RoundSearch(Field field)
        : field_(std::move(field)), size_(static_cast<int>(field_.size())), hasMet_(field_.size() * field_.size()) {
        std::ranges::sort(field_, {}, &Contender::number);
        for (int place = 0; place < size_; ++place) places_[field_[place]->number] = place;
        for (const Contender* each : field_) {
            byes_.push_back(each->tally.byes);
            for (const Encounter& encounter : each->met) {
                if (places_.contains(encounter.opponent)) setMet({each->number, encounter.opponent}, true);
            }
        }
    }

    void setPlayed(const Lineup& round, bool played) {
        for (const BySide<int> game : round.games) setMet(game, played);
        for (const int number : round.unpaired) byes_[places_.at(number)] += played ? 1 : -1;
    }

    [[nodiscard]] std::vector<Lineup> longestPlan(int wanted, std::optional<int> firstBye) {
        const auto goal = static_cast<std::size_t>(std::min(wanted, mostRounds()));
        // The seed is fixed, as the same field must give the same plan.
        std::minstd_rand random;
        std::vector<Lineup> plan;
        std::vector<Lineup> longest;
        for (unsigned deadEnds = 1; longest.size() < goal && deadEnds <= mostDeadEnds(); ++deadEnds) {
            while (plan.size() < goal) {
                auto round = randomRound(random, plan.empty() ? firstBye : std::nullopt);
                if (!round) break;
                setPlayed(plan.emplace_back(std::move(*round)), true);
            }
            if (plan.empty()) break;
            if (plan.size() > longest.size()) longest = plan;
            // Mostly the last rounds are at fault, so it takes back 2, 3, 2, 5, 2, 3, 2, 9… of them.
            for (int left = 1 + (1 << std::countr_zero(deadEnds)); left > 0 && !plan.empty(); --left) {
                setPlayed(plan.back(), false);
                plan.pop_back();
            }
        }
        return longest;
    }

private:
    void setMet(BySide<int> game, bool met) {
        const int x = places_.at(game.x);
        const int o = places_.at(game.o);
        hasMet_[(x * size_) + o] = hasMet_[(o * size_) + x] = met ? 1 : 0;
    }

    /// A round of a small field is quickly found, so it can have more tries in the same time.
    [[nodiscard]] unsigned mostDeadEnds() const { return std::clamp(2048 / size_, 64, 256); }

    /// No plan is longer than this, which spares a search for one.
    [[nodiscard]] int mostRounds() const {
        if (size_ < 2) return 0;
        int fewestOpponents = size_;
        int allOpponents = 0;
        for (auto row = hasMet_.begin(); row != hasMet_.end(); row += size_) {
            const int opponents = static_cast<int>(std::count(row, row + size_, 0)) - 1;
            fewestOpponents = std::min(fewestOpponents, opponents);
            allOpponents += opponents;
        }
        return size_ % 2 == 0 ? fewestOpponents : allOpponents / (size_ - 1);
    }

    /// An odd field gets one more member, and to meet that is the bye.
    [[nodiscard]] std::optional<Lineup> randomRound(std::minstd_rand& random, std::optional<int> bye) const {
        std::vector<int> order(size_ + (size_ % 2));
        std::iota(order.begin(), order.end(), 0);
        std::ranges::shuffle(order, random);
        const int fewestByes = std::ranges::min(byes_);
        Matching matching(static_cast<int>(order.size()), [&](int one, int another) {
            const auto [low, high] = std::minmax(order[one], order[another]);
            if (high < size_) return hasMet_[(low * size_) + high] == 0;
            return bye ? field_[low]->number == *bye : byes_[low] == fewestByes;
        });
        for (int member = 0; member < std::ssize(order); ++member) {
            if (!matching.include(member)) return std::nullopt;
        }
        Lineup round;
        for (int member = 0; member < std::ssize(order); ++member) {
            const int one = order[member];
            const int another = order[matching.partnerOf(member)];
            if (another == size_) {
                round.unpaired.push_back(field_[one]->number);
            } else if (one < another) {
                round.games.push_back(sidesFor(*field_[one], *field_[another]));
            }
        }
        return round;
    }

    Field field_;
    int size_;
    std::unordered_map<int, int> places_;  ///< By number.
    std::vector<std::uint8_t> hasMet_;
    std::vector<int> byes_;
};

}  // namespace

std::vector<Lineup> planRounds(const Field& field, int wanted, std::optional<int> firstBye) {
    return RoundSearch(field).longestPlan(wanted, firstBye);
}

int roundsPossible(const Field& field, int wanted, const Lineup& first) {
    if (field.size() < 2 || wanted <= 0) return 0;
    // By Dirac's theorem, a round can be paired while everyone has yet to meet half of those who play in it.
    std::size_t mostMet = 0;
    for (const Contender* each : field) mostMet = std::max(mostMet, each->met.size());
    if (mostMet + (first.games.empty() ? 0 : 1) + wanted <= field.size() / 2) return wanted;

    RoundSearch search(field);
    search.setPlayed(first, true);
    return static_cast<int>(search.longestPlan(wanted, std::nullopt).size());
}

}  // namespace noughts::core
