#include "common/games/nested/search/search.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

#include "common/games/nested/search/playout.hpp"

namespace noughts::ai::nested {

namespace {

/// How much a move's promise counts against its score so far.
constexpr float kExploration = 0.85F;

/// A move gets its replies once it has had this many playouts.
constexpr std::uint32_t kVisitsToExpand = 2;

constexpr std::uint32_t kMostVisits = std::numeric_limits<std::uint32_t>::max();

float scoreOf(Fate fate) {
    return 0.5F * static_cast<float>(fate);
}

/// A move's score, drawn towards even while it has few playouts.
double expectation(const Node& node) {
    if (node.fate != Fate::Open) return scoreOf(node.fate);
    return ((static_cast<double>(node.score) * node.visits) + 1) / (node.visits + 2.0);
}

/// Orders the moves for the final choice: by what is proven, and then by how much the search has come to trust them.
double merit(const Node& node) {
    if (node.fate == Fate::Win) return 10;
    // The loss that took longest to prove is the likeliest to be overlooked.
    if (node.fate == Fate::Loss) return -10 - (1 / (1.0 + node.visits));
    if (node.fate == Fate::Draw) return 0.5;
    return expectation(node) - (1 / std::sqrt(1.0 + node.visits));
}

}  // namespace

Finding Search::run(const rules::Nested& position, Meter& meter, Barred barred) {
    const Board board(position);
    if (!barred.empty()) forget();
    tree_.moveTo(board, meter);
    Node& root = tree_.root();
    const auto moves = tree_.replies(root);
    for (std::size_t left = moves.size(); left > 1; --left) std::swap(moves[left - 1], moves[random_.below(left)]);
    for (const Cell move : barred) bar(move);

    const auto isSensible = [](const Node& move) { return move.fate != Fate::Loss; };
    while (root.fate == Fate::Open && root.visits < kMostVisits && meter.spend()) {
        if (barred.empty() && meter.nodes() % 64 == 1 && std::ranges::count_if(moves, isSensible) == 1) meter.hurry();
        explore(board);
    }
    return conclude();
}

/// Takes a move out of the root, whose tree is then of no use to another search.
void Search::bar(Cell move) {
    Node& root = tree_.root();
    const auto moves = tree_.replies(root);
    const auto found = std::ranges::find(moves, move, [](const Node& node) { return node.move.cell(); });
    if (found == moves.end()) return;
    *found = moves.back();
    --root.replyCount;
    tree_.prove(root);
    forget();
}

/// Walks down to a leaf, plays on from there, and credits the moves on the way with the result.
void Search::explore(Board board) {
    std::array<Node*, 82> path;  // NOLINT(*-member-init): filled as far as it is read.
    std::size_t length = 0;
    Node* node = path[length++] = &tree_.root();
    while (node->fate == Fate::Open) {
        if (node->replyCount == 0 && node->visits >= kVisitsToExpand) tree_.expand(*node, board);
        if (node->replyCount == 0 || node->fate != Fate::Open) break;
        node = path[length++] = &mostUrgent(*node);
        board.play(node->move);
    }

    bool proven = node->fate != Fate::Open;
    float score = scoreOf(proven ? node->fate : opposite(informedPlayout(board, random_)));
    for (; length > 0; score = 1 - score) {
        Node& step = *path[--length];
        if (proven && &step != node) {
            tree_.prove(step);
            proven = step.fate != Fate::Open;
        }
        step.score += (score - step.score) / static_cast<float>(++step.visits);
    }
}

/// The reply to try next, by the PUCT rule. A node that is still open has one that is not lost.
Node& Search::mostUrgent(const Node& node) {
    const float curiosity = kExploration * std::sqrt(static_cast<float>(node.visits + 1));
    const float untried = node.visits == 0 ? 0.5F : 1 - node.score;
    const auto replies = tree_.replies(node);
    Node* best = replies.data();
    float bestUrgency = -1;
    for (Node& reply : replies) {
        const float score = reply.visits == 0 ? untried : reply.score;
        float urgency = score + (curiosity * reply.prior / static_cast<float>(reply.visits + 1));
        if (reply.fate != Fate::Open) urgency = reply.fate == Fate::Draw ? 0.5F : -1;
        if (urgency > bestUrgency) {
            bestUrgency = urgency;
            best = &reply;
        }
    }
    return *best;
}

Finding Search::conclude() {
    const Node& best = *std::ranges::max_element(tree_.replies(tree_.root()), {}, merit);
    return {best.move.cell(), expectation(best), tree_.root().fate != Fate::Open};
}

}  // namespace noughts::ai::nested
