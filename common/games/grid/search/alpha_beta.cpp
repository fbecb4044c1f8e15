#include "common/games/grid/search/alpha_beta.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/games/grid/search/value.hpp"

namespace noughts::ai::grid {

namespace {

/// The moves that are tried in the first position and in the others, unless they all lose.
constexpr int kRootWidth = 25;
constexpr int kWidth = 10;

/// The moves of a position that get the full depth at once.
constexpr int kUnreduced = 3;

/// How far below depth 0 threats are followed.
constexpr int kThreatDepth = -4;

}  // namespace

std::optional<AlphaBeta::Verdict> AlphaBeta::chooseAmong(std::span<int> moves, int depth) {
    const auto guessesBefore = guesses_;
    int best = -kInfinity;
    for (int tried = 0; tried < std::ssize(moves) && best < kWin; ++tried) {
        if (skipsTheRest(tried, kRootWidth, depth, best)) break;
        const int value = tryMove(moves[tried], tried, depth, {best, kInfinity});
        if (meter_.ended()) return std::nullopt;
        if (value > best) {
            best = value;
            std::rotate(moves.begin(), moves.begin() + tried, moves.begin() + tried + 1);
        }
    }
    return Verdict{best, guesses_ == guessesBefore};
}

int AlphaBeta::search(int depth, Window window) {
    if (!meter_.spend()) return 0;
    if (const auto value = plainValue()) return *value;

    const auto known = table_.find(board_.key());
    if (known && settles(*known, depth, window)) {
        if (!known->solved) ++guesses_;
        return known->value;
    }

    Moves moves(board_, salt_);
    const auto need = moves.addAnswers();
    const bool oneMark = board_.shape().marksPerTurn == 1;
    int best = -kInfinity;
    if (need == Moves::Need::Block) {
        if (oneMark) ++depth;
    } else if (need == Moves::Need::StopAFork && depth > kThreatDepth) {
        best = -winIn(board_, 4);
    } else if (depth > 0 || board_.marksLeft() < board_.shape().marksPerTurn) {
        moves.addAll(1);
    } else {
        ++guesses_;
        best = estimate(board_);
        if (best >= window.beta || depth <= kThreatDepth || !oneMark) return best;
        moves.addThreats();
    }
    if (moves.size() == 0) return best;
    if (known) moves.prefer(known->move);
    return searchMoves(moves, depth, window, best);
}

/// The value of a position that needs no search.
std::optional<int> AlphaBeta::plainValue() const {
    const Side mover = board_.turn();
    if (winningCell(board_)) return winIn(board_, board_.marksLeft());
    if (!board_.canWin(mover) && !board_.canWin(other(mover))) return 0;
    if (board_.threats(other(mover)).empty() && forkingCell(board_)) return winIn(board_, 3);
    return std::nullopt;
}

bool AlphaBeta::settles(const Entry& entry, int depth, Window window) const {
    if (thorough_ && std::abs(entry.value) == kLikelyWin) return false;
    const bool atLeast = entry.bound != Bound::AtMost;
    const bool atMost = entry.bound != Bound::AtLeast;
    if ((atLeast && entry.value >= kWin) || (atMost && entry.value <= -kWin)) return true;
    if (!entry.solved && entry.depth < depth) return false;
    return (atLeast && atMost) || (atLeast && entry.value >= window.beta) || (atMost && entry.value <= window.alpha);
}

/// `best` is what the mover has without any of `moves`.
int AlphaBeta::searchMoves(Moves& moves, int depth, Window window, int best) {
    const auto guessesBefore = guesses_;
    const bool estimated = best > -kLikelyWin;
    const bool mustBlock = !board_.threats(other(board_.turn())).empty();
    // Past the depth, a turn of several marks is finished with the hottest cells, so that estimates compare.
    const int width = depth <= 0 && !mustBlock && board_.shape().marksPerTurn > 1 ? 1 : kWidth;
    int bestMove = 0;
    for (int tried = 0; moves.size() > 0 && best < std::min(window.beta, kWin); ++tried) {
        if (skipsTheRest(tried, width, depth, best)) break;
        const int cell = moves.take();
        const int value = tryMove(cell, tried, depth, {std::max(window.alpha, best), window.beta});
        if (meter_.ended()) return 0;
        if (value > best || tried == 0) bestMove = cell;
        best = std::max(best, value);
    }

    const bool extended = mustBlock && board_.shape().marksPerTurn == 1;
    const Bound unlessHigh = best <= window.alpha ? Bound::AtMost : Bound::Exact;
    table_.store({.key = board_.key(),
                  .value = static_cast<std::int16_t>(best),
                  .move = static_cast<std::int16_t>(bestMove),
                  .depth = static_cast<std::int16_t>(extended ? depth - 1 : depth),
                  .bound = best >= window.beta ? Bound::AtLeast : unlessHigh,
                  .solved = !estimated && guesses_ == guessesBefore});
    return best;
}

/// Whether the moves after the first `tried` are left out. A loss is then only likely.
bool AlphaBeta::skipsTheRest(int tried, int width, int depth, int& best) {
    if (tried < width || depth >= board_.emptyCells() || (thorough_ && best <= -kLikelyWin)) return false;
    ++guesses_;
    best = std::max(best, -kLikelyWin);
    return true;
}

/// A later move must first show, in a narrower and perhaps shallower search, that it beats the earlier ones.
int AlphaBeta::tryMove(int cell, int tried, int depth, Window window) {
    if (tried == 0) return valueAfter(cell, depth - 1, window);
    const Window narrow{window.alpha, window.alpha + 1};
    if (tried >= kUnreduced && depth >= 3 && depth < board_.emptyCells()) {
        const int value = valueAfter(cell, depth - 3, narrow);
        if (value <= window.alpha) return value;
    }
    const int value = valueAfter(cell, depth - 1, narrow);
    return value > window.alpha && value < window.beta ? valueAfter(cell, depth - 1, window) : value;
}

int AlphaBeta::valueAfter(int cell, int depth, Window window) {
    const Side mover = board_.turn();
    board_.place(cell);
    const int value = board_.turn() == mover ? search(depth, window) : -search(depth, {-window.beta, -window.alpha});
    board_.takeBack(cell);
    return value;
}

}  // namespace noughts::ai::grid
