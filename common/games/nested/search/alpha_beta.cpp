#include "common/games/nested/search/alpha_beta.hpp"

#include <algorithm>

namespace noughts::ai::nested {

namespace {

// The numbers here were tuned by games between versions.

/// Whether a move whose first value lacks so much is left out: the depth cannot make that up, or its reduction leaves
/// it none.
bool isHopeless(int belowAlpha, int depth, int reduction) {
    return belowAlpha >= 18 + (depth * 29 / 32) || (belowAlpha >= 0 && reduction > depth + 16);
}

/// How much less deep a later move is searched at first: by its rank, and by what its first value lacks.
int reductionOf(std::size_t rank, int belowTop, int belowAlpha, int depth) {
    const int perDoubling = 16 + (depth / 40);
    return 1 + (perDoubling * static_cast<int>(std::bit_width(rank))) + (belowTop / 8) + (std::max(0, belowAlpha) / 2);
}

/// The move of an entry, if it was good and is legal. Two positions may have one key.
std::optional<Move> goodMoveOf(const std::optional<Entry>& entry, const Board& board) {
    if (!entry || entry->bound == Bound::AtMost) return std::nullopt;
    const Move move{static_cast<std::uint8_t>(entry->move / 9), static_cast<std::uint8_t>(entry->move % 9)};
    const bool isLegal = has(board.playable(), move.board) && has(board.emptyIn(move.board), move.square);
    return isLegal ? std::optional(move) : std::nullopt;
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
    // Looking a position up takes as long as judging its moves.
    if (depth < kPly) return estimate(level, window.beta);

    Node& node = path_[level];
    const auto known = table_.find(node.key());
    if (known && settles(*known, depth, window.alpha, window.beta)) return {known->value, known->solved};
    if (!meter_.spend()) return {};

    node.prepare(network_, twoBefore(level), salt_);
    Move bestMove;
    const Value best = searchFrom(level, goodMoveOf(known, node.board()), depth, window, bestMove);
    if (meter_.ended()) return {};

    const Bound unlessHigh = best.worth <= window.alpha ? Bound::AtMost : Bound::Exact;
    table_.store({.key = node.key(),
                  .value = static_cast<std::int16_t>(best.worth),
                  .move = numberOf(bestMove),
                  .depth = static_cast<std::int16_t>(depth),
                  .bound = best.worth >= window.beta ? Bound::AtLeast : unlessHigh,
                  .solved = best.solved});
    return best;
}

/// The best first value of a position's moves.
Value AlphaBeta::estimate(std::size_t level, int beta) {
    if (!meter_.spend()) return {};
    path_[level].prepare(network_, twoBefore(level), salt_);
    const std::span<Child> moves = path_[level].judgeMoves(network_, beta);
    return {bestOf(moves).worth, std::ranges::all_of(moves, &Child::solved)};
}

/// The move that was good before mostly is again, and then the others need not even be judged.
Value AlphaBeta::searchFrom(std::size_t level, std::optional<Move> remembered, int depth, Window window, Move& best) {
    Node& node = path_[level];
    if (remembered && !node.judge(network_, *remembered).solved) {
        best = *remembered;
        const Value value = valueAfterMove(level, best, depth - kPly, window);
        if (value.worth >= window.beta || meter_.ended()) return value;
    }
    const std::span<Child> moves = node.judgeMoves(network_, kWin);
    const auto first = std::ranges::find(moves, remembered, &Child::move);
    std::swap(moves.front(), first != moves.end() ? *first : bestOf(moves));
    const Value value = searchMoves(level, moves, depth, window);
    best = moves.front().move;
    return value;
}

/// Tries the first move, and then the others by their first values. The best ends up first.
Value AlphaBeta::searchMoves(std::size_t level, std::span<Child> moves, int depth, Window window) {
    const int top = bestOf(moves).worth;
    Value best{-kInfinity, true};
    for (std::size_t tried = 0; tried < moves.size(); ++tried) {
        if (tried > 0) std::swap(moves[tried], bestOf(moves.subspan(tried)));
        const Child child = moves[tried];
        const int alpha = std::max(window.alpha, best.worth);
        const int reduction = tried == 0 ? 0 : reductionOf(tried, top - child.worth, alpha - child.worth, depth);
        const bool isLeftOut = !child.solved && isHopeless(alpha - child.worth, depth, reduction);

        Value value{child.worth, child.solved};
        if (!child.solved && !isLeftOut) {
            value = tryMove(level, child.move, depth - kPly, reduction, {alpha, window.beta});
            if (meter_.ended()) return {};
        }
        best.solved = best.solved && value.solved;
        if (value.worth > best.worth) {
            // Values up to alpha are only bounds, so they displace nothing but a loss.
            if (value.worth > alpha || best.worth <= -kWin) std::swap(moves.front(), moves[tried]);
            best.worth = value.worth;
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
