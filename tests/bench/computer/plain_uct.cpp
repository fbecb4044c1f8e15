#include "tests/bench/computer/plain_uct.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <stdexcept>
#include <vector>

#include "common/ai/meter.hpp"
#include "common/games/nested/search/playout.hpp"

namespace noughts::bench {

namespace {

using ai::nested::Board;
using ai::nested::Fate;

/// UCB1's constant, for scores from 0 to 1. It beats both 0.3 and 0.75 at a few milliseconds a move.
constexpr float kExploration = 0.5F;

class PlainUct {
public:
    PlainUct(Milliseconds time, std::uint64_t seed) : time_(time), random_(seed) {}

    Cell operator()(const rules::Position& position) {
        const ai::Budget budget = budgetOf(time_);
        const auto refuse = [](const auto&) -> Board {
            throw std::invalid_argument("Plain UCT plays only the 9x9 games.");
        };
        const Board board =
            position.visit(Overloaded{[](const rules::Nested& nested) { return Board(nested); }, refuse});
        nodes_.assign(1, {});
        expand(0, board);
        for (ai::Meter meter(budget); meter.spend();) explore(board);
        return std::ranges::max_element(replies(0), {}, &Node::visits)->move.cell();
    }

private:
    struct Node {
        ai::nested::Move move;
        std::uint8_t replyCount = 0;
        std::uint32_t firstReply = 0;
        float visits = 0;
        float points = 0;
    };

    std::span<Node> replies(std::size_t node) {
        return std::span(nodes_).subspan(nodes_[node].firstReply, nodes_[node].replyCount);
    }

    void expand(std::size_t node, const Board& board) {
        const std::size_t first = nodes_.size();
        board.forEachMove([&](ai::nested::Move move) {
            nodes_.push_back({move});
            std::swap(nodes_.back(), nodes_[first + random_.below(nodes_.size() - first)]);
        });
        nodes_[node].firstReply = first;
        nodes_[node].replyCount = nodes_.size() - first;
    }

    std::size_t select(std::size_t node) {
        const float curiosity = kExploration * std::sqrt(std::log(nodes_[node].visits + 1));
        const Node* best = nullptr;
        float bestBound = -1;
        for (const Node& reply : replies(node)) {
            if (reply.visits == 0) return &reply - nodes_.data();
            const float bound = (reply.points + (curiosity * std::sqrt(reply.visits))) / reply.visits;
            if (bound > bestBound) {
                bestBound = bound;
                best = &reply;
            }
        }
        return best - nodes_.data();
    }

    void explore(Board board) {
        path_.assign(1, 0);
        Fate fate = Fate::Open;
        do {
            if (nodes_[path_.back()].replyCount == 0) expand(path_.back(), board);
            path_.push_back(select(path_.back()));
            fate = board.play(nodes_[path_.back()].move);
        } while (fate == Fate::Open && nodes_[path_.back()].visits > 0);

        if (fate == Fate::Open) fate = opposite(randomPlayout(board, random_));
        float points = 0.5F * static_cast<float>(fate);
        for (auto node = path_.rbegin(); node != path_.rend(); ++node, points = 1 - points) {
            ++nodes_[*node].visits;
            nodes_[*node].points += points;
        }
    }

    Milliseconds time_;
    ai::Random random_;
    std::vector<Node> nodes_;
    std::vector<std::size_t> path_;
};

}  // namespace

Entrant plainUct(Milliseconds time) {
    return [=](const rules::Variant&, std::uint64_t seed) -> Player { return PlainUct(time, seed); };
}

}  // namespace noughts::bench
