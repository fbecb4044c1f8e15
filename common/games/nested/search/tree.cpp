#include "common/games/nested/search/tree.hpp"

#include <algorithm>

#include "common/games/nested/search/promise.hpp"

namespace noughts::ai::nested {

namespace {

constexpr std::size_t kMostReplies = 81;

/// A new root is looked for this far below the old one.
constexpr int kReusePlies = 4;

/// The part of the tree that is kept is copied, and the copy may be one such part of a full tree.
constexpr std::size_t kKeptPart = 4;

constexpr std::size_t kCopiesBetweenAsking = 1024;

}  // namespace

Tree::Tree(std::size_t maxBytes)
    : capacity_(std::max(maxBytes / sizeof(Node) * kKeptPart / (kKeptPart + 1), 1 + kMostReplies)) {}

void Tree::moveTo(const Board& board, Meter& meter) {
    // Only address space: the system supplies each page when it is first written.
    nodes_.reserve(capacity_);
    if (const Node* known = board_ ? find(root(), *board_, board, kReusePlies) : nullptr) {
        keepOnly(*known, meter);
    } else {
        nodes_.assign(1, Node{});
    }
    board_ = board;
    if (root().replyCount == 0) {
        root() = {};
        expand(root(), board);
    }
}

const Node* Tree::find(const Node& node, const Board& board, const Board& wanted, int plies) {
    if (board.playsLike(wanted)) return &node;
    if (plies == 0) return nullptr;
    for (const Node& reply : replies(node)) {
        if (!has(wanted.marksIn(board.turn(), reply.move.board), reply.move.square)) continue;
        Board next = board;
        next.play(reply.move);
        if (const Node* found = find(reply, next, wanted, plies - 1)) return found;
    }
    return nullptr;
}

/// Copies level by level, so that it is the deepest nodes that are lost if room or time runs out.
void Tree::keepOnly(const Node& node, Meter& meter) {
    const std::size_t room = std::min(capacity_ / kKeptPart, nodes_.size());
    std::vector<Node> kept;
    kept.reserve(room);
    kept.push_back(node);
    for (std::size_t next = 0; next < kept.size(); ++next) {
        const auto old = replies(kept[next]);
        const bool stop = (next + 1) % kCopiesBetweenAsking == 0 ? meter.ask() : meter.ended();
        const bool fits = !stop && kept.size() + old.size() <= room;
        kept[next].firstReply = fits ? kept.size() : 0;
        kept[next].replyCount = fits ? old.size() : 0;
        if (fits) kept.insert(kept.end(), old.begin(), old.end());
    }
    nodes_.assign(kept.begin(), kept.end());
}

void Tree::expand(Node& node, const Board& board) {
    if (nodes_.size() + kMostReplies > capacity_) return;
    node.firstReply = nodes_.size();
    const Outlook outlook(board);
    float total = 0;
    board.forEachMove([&](Move move) {
        Board next = board;
        Node reply{.move = move, .fate = next.play(move)};
        if (reply.fate == Fate::Open && next.winsAtOnce()) reply.fate = Fate::Loss;
        if (reply.fate != Fate::Loss) total += reply.prior = promise(outlook.traitsOf(move, next));
        nodes_.push_back(reply);
    });
    node.replyCount = nodes_.size() - node.firstReply;
    if (total > 0) {
        for (Node& reply : replies(node)) reply.prior /= total;
    }
    prove(node);
}

void Tree::prove(Node& node) {
    Fate best = Fate::Loss;
    for (const Node& reply : replies(node)) {
        if (reply.fate == Fate::Win) {
            node.fate = Fate::Loss;
            return;
        }
        best = std::max(best, reply.fate);
    }
    node.fate = opposite(best);
}

}  // namespace noughts::ai::nested
