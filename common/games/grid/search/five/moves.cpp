#include "common/games/grid/search/five/moves.hpp"

#include <algorithm>
#include <limits>
#include <span>
#include <utility>

#include "common/games/grid/search/five/threats.hpp"

namespace noughts::ai::five {

namespace {

/// A rank is a priority times this, plus the cell.
constexpr int kRankCells = 512;

/// Most searches of a position end among the moves that fall short by less than this.
constexpr int kLikelyShortfall = 3 * kUnit;

}  // namespace

std::optional<Moves::Next> Moves::take() {
    if (stage_ == Stage::First) {
        stage_ = Stage::Near;
        if (board_.empty().contains(first_) && !barred_.contains(first_)) return Next{first_};
    }
    if (stage_ == Stage::Near) {
        const auto forced = defences(board_);
        stage_ = forced ? Stage::Done : Stage::Far;
        add(forced ? *forced : board_.near());
    }
    if (taken_ == size_ && stage_ == Stage::Far) {
        stage_ = Stage::Done;
        add(board_.empty() - board_.near());
    }
    if (taken_ == size_) return std::nullopt;

    if (taken_ == likely_) likely_ = size_;
    // Carries the highest rank to the front without a branch.
    int best = ranks_[taken_++];
    for (int& rank : std::span(ranks_).subspan(taken_, likely_ - taken_)) {
        const int lower = std::min(best, rank);
        best = std::max(best, rank);
        rank = lower;
    }
    return Next{best & (kRankCells - 1), (highest_ - best) / kRankCells};
}

void Moves::add(const CellSet& cells) {
    const Side mover = board_.turn();
    const Evaluator::Priorities& priorities = board_.evaluator().prioritiesIn(dangerOn(board_));
    const auto& fromOwn = board_.offsetsFrom(board_.latest(mover));
    const auto& fromOther = board_.offsetsFrom(board_.latest(other(mover)));
    int size = size_;
    int highest = size == 0 ? std::numeric_limits<int>::min() / 2 : highest_;
    (cells - barred_).forEach([&](int cell) {
        const int priority =
            priorities.ofStar[0][board_.kind(mover, cell)] + priorities.ofStar[1][board_.kind(other(mover), cell)] +
            priorities.ofOffset[0][fromOwn[cell]] + priorities.ofOffset[1][fromOther[cell]] + bonuses_[cell];
        const int rank = (priority * kRankCells) + cell;
        highest = std::max(highest, rank);
        ranks_[size] = rank;
        size += static_cast<int>(cell != first_);
    });

    int likely = size_;
    for (int index = size_; index < size; ++index) {
        const int rank = ranks_[index];
        ranks_[index] = std::exchange(ranks_[likely], rank);
        likely += static_cast<int>(rank > highest - (kLikelyShortfall * kRankCells));
    }
    highest_ = highest;
    likely_ = likely;
    size_ = size;
}

}  // namespace noughts::ai::five
