#include "common/ai/ladder.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include "common/ai/attention.hpp"
#include "common/ai/levels.hpp"
#include "common/ai/search.hpp"

namespace noughts::ai {

namespace {

using LadderHabits = std::array<Habits, kLadderSteps>;

// `scripts/bench computer tune/GAME` prints these tables. The columns are oversight, haste, moves, nodes and slack.
// clang-format off
constexpr LadderHabits kSuperHabits{{
    {25,  54,  4,    17, 14},
    {13,  31,  4,    32, 10},
    { 8,  21,  5,    48,  9},
    { 5,  14,  6,    77,  8},
    { 3,   9,  6,   115,  7},
    { 1,   5,  7,   185,  6},
    { 0,   2,  7,   350,  5},
    { 0,   0,  9,   800,  3},
}};
constexpr LadderHabits kUltimateHabits{{
    {75, 100,  2,     8, 24},
    {47,  97,  3,    10, 18},
    {29,  62,  3,    14, 14},
    {17,  39,  4,    24, 12},
    { 9,  22,  5,    47,  9},
    { 3,   9,  6,   108,  7},
    { 0,   2,  7,   283,  5},
    { 0,   0,  9,  1354,  3},
}};
constexpr LadderHabits kGomokuHabits{{
    {43,  90,  3,    10, 18},
    {26,  58,  3,    14, 14},
    {14,  33,  4,    25, 11},
    { 7,  18,  5,    44,  8},
    { 3,  11,  6,    69,  7},
    { 1,   3,  7,   145,  5},
    { 0,   0,  8,   393,  4},
    { 0,   0, 10,  1046,  2},
}};
constexpr LadderHabits kDropHabits{{
    {72, 100,  2,     8, 22},
    {40,  78,  2,    10, 18},
    {19,  44,  3,    15, 13},
    { 8,  21,  4,    35,  9},
    { 1,   6,  5,   140,  6},
    { 0,   1,  7,   700,  4},
    { 0,   0,  7,  7000,  1},
    { 0,   0,  7, 80000,  0},
}};
// clang-format on

/// Enough for the top steps' few nodes, and small enough to set up for each move.
constexpr std::size_t kBytesForAMove = std::size_t{1} << 20;

/// How often a player looks for a move that catches the eye more than its choice, and is about as good.
constexpr int kSecondThoughts = 2;

/// Compares the first few of a position's moves, within a budget for all its comparisons.
class Comparison {
public:
    /// The best of some moves.
    struct Best {
        std::size_t index = 0;
        double score = 0;  ///< The mover's.
        bool certain = false;
    };

    /// `moves` are all the legal ones. They and the position must outlive it.
    Comparison(const rules::Variant& variant, const rules::Position& position, std::span<const Cell> moves,
               std::uint64_t seed, Budget budget)
        : search_(std::make_unique<Search>(variant, seed, kBytesForAMove)),
          position_(position),
          moves_(moves),
          left_(std::move(budget)) {}

    Best bestOfFirst(std::size_t count, std::uint64_t nodes) {
        const Barred others = moves_.subspan(std::min(count, moves_.size()));
        const Analysis found = search_->run(position_, {std::min(nodes, left_.nodes), left_.shouldStop}, others);
        left_.nodes -= std::min(found.nodes, left_.nodes);
        return {static_cast<std::size_t>(std::ranges::find(moves_, found.best) - moves_.begin()),
                scoreFor(position_.turn().value(), found.score), found.certain};
    }

private:
    std::unique_ptr<Search> search_;
    const rules::Position& position_;
    std::span<const Cell> moves_;
    Budget left_;
};

}  // namespace

Habits habitsOf(const rules::Variant& variant, int step) {
    const Overloaded ofKind{
        [](const rules::GridShape& shape) { return shape.gravity ? &kDropHabits : &kGomokuHabits; },
        [](rules::NestedScoring scoring) {
            return scoring == rules::NestedScoring::DrawnCountsForBoth ? &kSuperHabits : &kUltimateHabits;
        },
        [](const rules::Puzzle&) -> const LadderHabits* { brokenInvariant("a puzzle has no opponent"); }};
    return std::visit(ofKind, variant)->at(step - 1);
}

Cell chooseByHabit(const Habits& habits, const rules::Variant& variant, const rules::Position& position,
                   std::optional<Cell> lastMove, std::uint64_t seed, const Budget& budget) {
    invariant(habits.moves >= 1, "a player considers at least one move");
    Random random(rules::scramble(seed) + position.ply());
    const std::vector<Cell> moves = movesByAppeal(variant, position, lastMove, habits.oversight, random);
    if (moves.size() == 1 || std::cmp_less(random.below(100), habits.haste)) return moves.front();

    Comparison comparison(variant, position, moves, random.bits(), budget);
    const auto best = comparison.bestOfFirst(habits.moves, habits.nodes);
    const double goodEnough = best.score - (random.below(habits.slack + 1) / 100.0);
    std::size_t choice = best.index;
    for (int thought = 0; thought < kSecondThoughts && choice > 0 && !best.certain; ++thought) {
        const auto rival = comparison.bestOfFirst(choice, habits.nodes);
        if (rival.score <= goodEnough || (rival.certain && rival.score == 0)) break;
        choice = rival.index;
    }
    return moves.at(choice);
}

}  // namespace noughts::ai
