#include "common/games/nested/search/alpha_beta.hpp"

#include <algorithm>

namespace noughts::ai::nested {

namespace {

/// How far a search of this depth is taken to move a first value at most.
int marginAt(int depth) {
    return gT.margin + (depth * gT.perDepth / 64);
}

/// The depth that the best move costs. It is less where few other moves come near it.
int costOfTheBest(std::span<const Child> moves, int top) {
    constexpr int kNear = 128;
    int rivals = 0;
    for (const Child& child : moves) rivals += std::max(0, kNear - (top - child.worth));
    return gT.base + (gT.perChoice * std::min(rivals - kNear, 4 * kNear) / kNear);
}

bool settles(const Entry& entry, int depth, int alpha, int beta) {
    if (std::abs(entry.value) >= kWin) return true;
    if (!entry.solved && entry.depth < depth) return false;
    if (entry.bound == Bound::Exact) return true;
    return entry.bound == Bound::AtLeast ? entry.value >= beta : entry.value <= alpha;
}

Child& bestOf(std::span<Child> moves) {
    return *std::ranges::max_element(moves, {}, &Child::worth);
}

}  // namespace

std::optional<Value> AlphaBeta::chooseAmong(std::span<Child> moves, int depth) {
    const Value best = searchMoves(0, moves, depth, {-kWin, kWin});
    return meter_.ended() ? std::nullopt : std::optional(best);
}

Value AlphaBeta::search(std::size_t level, int depth, Window window) {
    Node& node = path_[level];
    const auto known = table_.find(node.key());
    if (known && settles(*known, depth, window.alpha, window.beta)) return {known->value, known->solved};
    if (!meter_.spend()) return {};

    // A move that looks good enough ends the search here, unless an earlier search has doubted that.
    const bool isDoubted = known && known->bound != Bound::AtLeast && known->value < window.beta;
    const int margin = depth < gT.base ? 0 : gT.rmargin + depth * gT.rperDepth / 64;
    const int enough = isDoubted && margin > 0 ? kWin : std::min(kWin, window.beta + margin);
    const std::span<Child> moves = node.judgeMoves(network_, twoBefore(level), salt_, enough);
    Value best{moves.front().worth, moves.front().solved};
    if (best.worth < enough) {
        const auto remembered = std::ranges::find_if(moves, [&](const Child& child) {
            return known && known->bound != Bound::AtMost && numberOf(child.move) == known->move;
        });
        std::swap(moves.front(), remembered != moves.end() ? *remembered : bestOf(moves));
        best = searchMoves(level, moves, depth, window);
    }
    if (meter_.ended()) return {};

    const Bound unlessHigh = best.worth <= window.alpha ? Bound::AtMost : Bound::Exact;
    table_.store({.key = node.key(),
                  .value = static_cast<std::int16_t>(best.worth),
                  .move = numberOf(moves.front().move),
                  .depth = static_cast<std::int16_t>(depth),
                  .bound = best.worth >= window.beta ? Bound::AtLeast : unlessHigh,
                  .solved = best.solved});
    return best;
}

/// Tries the first move, and then the others by their first values. The best ends up first.
Value AlphaBeta::searchMoves(std::size_t level, std::span<Child> moves, int depth, Window window) {
    const int top = bestOf(moves).worth;
    const int left = depth - costOfTheBest(moves, top);
    Value best{-kInfinity, true};
    for (std::size_t tried = 0; tried < moves.size(); ++tried) {
        if (tried > 0) std::swap(moves[tried], bestOf(moves.subspan(tried)));
        const Child child = moves[tried];
        const int alpha = std::max(window.alpha, best.worth);
        const bool isLeftOut = !child.solved && (left < 0 || child.worth + marginAt(depth) <= alpha);

        Value value{child.worth, child.solved};
        if (!child.solved && !isLeftOut) {
            const int reduction = tried == 0 ? 0
                                             : 1 + ((top - child.worth) * gT.gap / 64) +
                                                   gT.rank * static_cast<int>(std::bit_width(tried));
            value = tryMove(level, child.move, left, reduction, {alpha, window.beta});
            if (meter_.ended()) return {};
        }
        best.solved = best.solved && value.solved;
        if (value.worth > best.worth) {
            best.worth = value.worth;
            if (value.worth > alpha || value.worth <= -kWin || alpha <= -kWin) std::swap(moves.front(), moves[tried]);
        }
        if (value.worth >= window.beta) return value;
        if (isLeftOut && (tried > 0 || child.worth == top)) break;
    }
    return best;
}

/// A later move must first show, in a narrower and shallower search, that it beats the earlier ones.
Value AlphaBeta::tryMove(std::size_t level, Move move, int depth, int reduction, Window window) {
    if (reduction > 0) {
        const Value value =
            valueAfterMove(level, move, std::max(0, depth - reduction), {window.alpha, window.alpha + 1});
        if (value.worth <= window.alpha || value.worth >= kWin) return value;
    }
    return valueAfterMove(level, move, depth, window);
}

Value AlphaBeta::valueAfterMove(std::size_t level, Move move, int depth, Window window) {
    Board next = path_[level].board();
    next.play(move);
    path_[level + 1].become(next, path_[level].ply() + 1, twoBefore(level + 1));
    const Value value = search(level + 1, depth, {-window.beta, -window.alpha});
    return {-value.worth, value.solved};
}

}  // namespace noughts::ai::nested
