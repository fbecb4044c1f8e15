// A position of the 9x9 search, and a first look at each of its moves.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "common/games/nested/search/network.hpp"

namespace noughts::ai::nested {

/// A win is worth this, and one more for each ply that it comes before the 81st.
inline constexpr int kWin = 30'000;
inline constexpr int kInfinity = kWin + 100;

/// The network's values are held within this, which is odds of about 400 to 1.
inline constexpr int kMostEstimate = 6 * kValueScale;

/// Up to this much, less one, is added to an estimate, so that games differ.
inline constexpr int kNoise = 4;

/// What a position or a move is worth to its mover.
struct Value {
    int worth = 0;
    /// Whether it rests on no estimate.
    bool solved = false;
};

/// A move and its first value: the network's, or the result if the move or an answer to it ends the game.
struct Child {
    std::int16_t worth = 0;
    bool solved = false;
    Move move;
};

/// An unfinished position. Its features are those of the side that is not to move, as its children are judged for
/// that side.
class Node {
public:
    /// Nothing is set until become() is called.
    explicit Node(const Board& board) : board_(board) {}

    /// Becomes `board`, at this ply of the game. `earlier` has the same side to move, and its sums are reused.
    void become(const Board& board, int ply, const Node* earlier);

    /// Adds up the network's rows, which judging needs. `earlier` is as for become(), and `salt` seeds the noise.
    void prepare(const Network& network, const Node* earlier, std::uint64_t salt);

    /// Judges a legal move.
    [[nodiscard]] Child judge(const Network& network, Move move) const;

    /// Judges every move, or gives only the first that is worth `enough`.
    [[nodiscard]] std::span<Child> judgeMoves(const Network& network, int enough = kInfinity);

    [[nodiscard]] const Board& board() const { return board_; }
    [[nodiscard]] int ply() const { return ply_; }

    /// Equal for positions that play alike, whichever marks their closed boards hold.
    [[nodiscard]] std::uint64_t key() const { return key_; }

private:
    Units sums_{};
    Features features_{};
    std::array<Child, 81> children_;
    const FeatureTable* table_ = &FeatureTable::get();
    Board board_;
    std::uint64_t key_ = 0;
    std::uint64_t noise_ = 0;
    int ply_ = 0;
    /// The small boards whose features may differ from those of the earlier node.
    Nine changed_ = 0;
};

}  // namespace noughts::ai::nested
