#include "common/games/grid/search/drop/search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <span>

#include "common/games/grid/search/continuation.hpp"
#include "common/games/grid/search/drop/board.hpp"
#include "common/games/grid/search/value.hpp"
#include "common/invariant.hpp"

namespace noughts::ai::drop {

namespace {

using grid::kInfinity;
using grid::kWin;

/// Each estimate is raised by less than this, by the seed, so that games differ.
constexpr std::uint64_t kNoise = 12;

/// The middle column is known to be the only first move that wins. The proof is far too deep for this search.
constexpr Cells kOpening = bitOf({kShape.rows - 1, kShape.cols / 2});

/// The moves of a position, the most promising first.
class OrderedMoves {
public:
    /// First comes the move in `preferredColumn`, then those that leave most threats, then those nearest the middle.
    OrderedMoves(const Board& board, Cells moves, std::optional<int> preferredColumn) {
        std::array<int, kShape.cols> ranks{};
        for (; moves != 0; moves &= moves - 1) {
            const Cells move = Cells{1} << std::countr_zero(moves);
            const int col = firstOf(move).col;
            const int threats = std::popcount(board.after(move).threats(board.turn()));
            const int rank = col == preferredColumn ? kInfinity : (threats * kShape.cols) - std::abs(col - kMiddle);
            std::size_t place = size_++;
            for (; place > 0 && ranks[place - 1] < rank; --place) {
                ranks[place] = ranks[place - 1];
                moves_[place] = moves_[place - 1];
            }
            ranks[place] = rank;
            moves_[place] = move;
        }
    }

    [[nodiscard]] std::span<const Cells> all() const { return std::span(moves_).first(size_); }

private:
    static constexpr int kMiddle = kShape.cols / 2;

    std::array<Cells, kShape.cols> moves_{};
    std::size_t size_ = 0;
};

/// Looks a fixed number of plies ahead. Values are the mover's.
class Lookahead {
public:
    /// A move and its value.
    struct Choice {
        Cells move = 0;
        int value = -kInfinity;
        /// Whether the value rests on no estimate.
        bool solved = false;
    };

    Lookahead(Table& table, Meter& meter, std::uint64_t salt) : table_(table), meter_(meter), salt_(salt) {}

    /// The best of these safe moves. If the budget ends first, it is the best so far, and its value means nothing.
    Choice choose(const Board& board, const OrderedMoves& moves, int depth, int alpha, int beta) {
        const auto guessesBefore = guesses_;
        Choice best{.move = moves.all().front()};
        for (const Cells move : moves.all()) {
            const Board next = board.after(move);
            // A later move must first show, in a narrower search, that it beats the earlier ones.
            const bool narrow = move != moves.all().front() && alpha + 1 < beta;
            int value = -search(next, depth - 1, narrow ? -alpha - 1 : -beta, -alpha);
            if (narrow && value > alpha && value < beta) value = -search(next, depth - 1, -beta, -alpha);
            if (meter_.ended()) break;
            if (value > best.value) best = {.move = move, .value = value};
            alpha = std::max(alpha, value);
            if (alpha >= beta) break;
        }
        best.solved = guesses_ == guessesBefore;
        return best;
    }

private:
    /// Only safe moves lead here, so the side to move cannot win at once.
    int search(const Board& board, int depth, int alpha, int beta) {
        if (!meter_.spend() || board.emptyCells() == 0) return 0;
        const Cells safe = board.safeMoves();
        if (safe == 0) return -(kWin + board.emptyCells());
        // A forced move costs no depth, so a run of threats is followed to its end.
        if (std::has_single_bit(safe)) return -search(board.after(safe), depth, -beta, -alpha);

        const auto known = table_.find(board.key());
        if (known && settles(*known, depth, alpha, beta)) {
            if (!known->solved) ++guesses_;
            return known->value;
        }
        if (depth == 0) {
            ++guesses_;
            return board.estimate() + static_cast<int>(rules::scramble(board.key() ^ salt_) % kNoise);
        }

        const OrderedMoves moves(board, safe, known ? std::optional<int>(known->move) : std::nullopt);
        const Choice best = choose(board, moves, depth, alpha, beta);
        if (meter_.ended()) return 0;
        const Bound unlessHigh = best.value <= alpha ? Bound::AtMost : Bound::Exact;
        // No estimate is as large as a win, so a win or a loss holds whatever else was estimated.
        const bool decided = (best.value >= kWin && best.value > alpha) || (best.value <= -kWin && best.value < beta);
        table_.store({.key = board.key(),
                      .value = static_cast<std::int16_t>(best.value),
                      .move = static_cast<std::int16_t>(firstOf(best.move).col),
                      .depth = static_cast<std::int16_t>(depth),
                      .bound = best.value >= beta ? Bound::AtLeast : unlessHigh,
                      .solved = best.solved || decided});
        return best.value;
    }

    static bool settles(const Entry& entry, int depth, int alpha, int beta) {
        const bool atLeast = entry.bound != Bound::AtMost;
        const bool atMost = entry.bound != Bound::AtLeast;
        if (!entry.solved && entry.depth < depth) return false;
        return (atLeast && atMost) || (atLeast && entry.value >= beta) || (atMost && entry.value <= alpha);
    }

    Table& table_;
    Meter& meter_;
    std::uint64_t salt_;
    /// Goes up with each estimate. A search that leaves it alone has solved its position.
    std::uint64_t guesses_ = 0;
};

/// Searches ever deeper among these safe moves, until the result is proven or the budget ends.
Finding deepen(const Board& board, Cells moves, Lookahead lookahead, const Meter& meter) {
    Finding found{.move = firstOf(OrderedMoves(board, moves, std::nullopt).all().front()),
                  .score = grid::expectation(board.estimate())};
    double previous = found.score;
    for (int depth = 1;; ++depth) {
        const auto best = lookahead.choose(board, {board, moves, found.move.col}, depth, -kInfinity, kInfinity);
        found.move = firstOf(best.move);
        if (meter.ended()) return found;
        const double latest = grid::expectation(best.value);
        if (best.solved || std::abs(best.value) >= kWin) return {found.move, latest, true};
        // Each depth flatters the side that moves last in it, so the score is the mean of two.
        found.score = (previous + latest) / 2;
        previous = latest;
    }
}

/// The best move, if it is plain to see or the table has it.
std::optional<Cell> expectedMove(const Board& board, const Table& table) {
    if (const Cells wins = board.playable() & board.threats(board.turn()); wins != 0) return firstOf(wins);
    if (const Cells blocks = board.playable() & board.threats(other(board.turn())); blocks != 0) return firstOf(blocks);
    const Cells safe = board.safeMoves();
    if (safe == 0) return firstOf(board.playable());
    if (std::has_single_bit(safe)) return firstOf(safe);
    const auto known = table.find(board.key());
    return known ? std::optional(firstOf(OrderedMoves(board, safe, known->move).all().front())) : std::nullopt;
}

}  // namespace

Search::Search(rules::GridShape shape, std::uint64_t seed, std::size_t maxBytes) : table_(maxBytes), salt_(seed) {
    invariant(shape == kShape, "the only game with gravity is four in a row on 6 rows and 7 columns");
}

Finding Search::run(const rules::Grid& position, Meter& meter, Barred barred) {
    Finding found = choose(position, meter, barred);
    found.continuation = grid::continuationAfter(position, found.move, [&, board = Board(position)](Cell move) mutable {
        board = board.after(bitOf(move));
        return expectedMove(board, table_);
    });
    return found;
}

Finding Search::choose(const rules::Grid& position, Meter& meter, Barred barred) {
    const Board board(position);
    Cells allowed = board.playable();
    for (const Cell move : barred) allowed &= ~bitOf(move);
    if (const Cells wins = allowed & board.threats(board.turn()); wins != 0) return {firstOf(wins), 1, true};

    const bool opening = position.ply() == 0 && barred.empty();
    const Cells safe = opening ? kOpening : allowed & board.safeMoves();
    if (safe == 0) {
        // The game is lost, but a block leaves the other side a chance to go wrong.
        const Cells blocks = allowed & board.threats(other(board.turn()));
        return {firstOf(blocks != 0 ? blocks : allowed), 0, true};
    }
    if (std::has_single_bit(safe) && barred.empty()) meter.hurry();
    return deepen(board, safe, Lookahead(table_, meter, salt_), meter);
}

}  // namespace noughts::ai::drop
