// The moves that a search of a 9x9 game has looked at.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/ai/meter.hpp"
#include "common/games/nested/search/board.hpp"

namespace noughts::ai::nested {

/// A move, and what is known of it from its player's side.
struct Node {
    /// The mean score of the playouts through this move.
    float score = 0;
    std::uint32_t visits = 0;
    std::uint32_t firstReply = 0;
    /// The move's share of the promise of all the moves beside it.
    float prior = 0;
    Move move;
    std::uint8_t replyCount = 0;
    /// The proven result.
    Fate fate = Fate::Open;
};

/// Nodes in one block of memory, with the replies to each side by side. They stay put until the root changes.
class Tree {
public:
    /// Takes no memory yet.
    explicit Tree(std::size_t maxBytes);

    /// Makes `board` the root, with its replies. What was known of it stays, if it follows the old root closely.
    void moveTo(const Board& board, Meter& meter);

    /// Makes the next root start from nothing.
    void forget() { board_.reset(); }

    /// The move that led to the position being searched.
    [[nodiscard]] Node& root() { return nodes_.front(); }

    /// The replies to a node; none until it is expanded.
    [[nodiscard]] std::span<Node> replies(const Node& node) {
        return {nodes_.data() + node.firstReply, node.replyCount};
    }

    /// Adds the replies to a node whose position is `board`, unless the tree is full.
    void expand(Node& node, const Board& board);

    /// Gives a node the fate that its replies prove, if they prove one.
    void prove(Node& node);

private:
    [[nodiscard]] const Node* find(const Node& node, const Board& board, const Board& wanted, int plies);
    void keepOnly(const Node& node, Meter& meter);

    std::size_t capacity_;
    std::vector<Node> nodes_;
    std::optional<Board> board_;
};

}  // namespace noughts::ai::nested
