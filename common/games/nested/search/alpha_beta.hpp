// Looking ahead in a 9x9 game.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/ai/meter.hpp"
#include "common/ai/table.hpp"
#include "common/games/nested/search/node.hpp"

namespace noughts::ai::nested {

/// The depth that one ply costs. Reductions are parts of it.
inline constexpr int kPly = 24;

/// A move as the table stores it.
[[nodiscard]] constexpr std::int16_t numberOf(Move move) {
    return static_cast<std::int16_t>((move.board * 9) + move.square);
}

/// Principal-variation search in which the network orders the moves, and decides how deep each is searched.
class AlphaBeta {
public:
    /// `path` has a node for each ply that may follow, and the first has become the position to search.
    AlphaBeta(const Network& network, std::span<Node> path, Table& table, Meter& meter, std::uint64_t salt)
        : network_(network), path_(path), table_(table), meter_(meter), salt_(salt) {}

    /// The value of the best of the first node's `moves`, which it puts first. If the meter ends, there is none, but a
    /// move that has already beaten the first is put first.
    [[nodiscard]] std::optional<Value> chooseAmong(std::span<Child> moves, int depth);

private:
    struct Window {
        int alpha;
        int beta;
    };

    [[nodiscard]] Value search(std::size_t level, int depth, Window window);
    [[nodiscard]] Value estimate(std::size_t level, int beta);
    [[nodiscard]] Value searchFrom(std::size_t level, std::optional<Move> remembered, int depth, Window window,
                                   Move& best);
    [[nodiscard]] Value searchMoves(std::size_t level, std::span<Child> moves, int depth, Window window);
    [[nodiscard]] Value tryMove(std::size_t level, Move move, int depth, int reduction, Window window);
    [[nodiscard]] Value valueAfterMove(std::size_t level, Move move, int depth, Window window);
    [[nodiscard]] const Node* twoBefore(std::size_t level) const { return level >= 2 ? &path_[level - 2] : nullptr; }

    const Network& network_;
    std::span<Node> path_;
    Table& table_;
    Meter& meter_;
    std::uint64_t salt_;
};

}  // namespace noughts::ai::nested
