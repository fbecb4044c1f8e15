#include "common/games/nested/search/search.hpp"

#include <algorithm>
#include <cstdlib>

namespace noughts::ai::nested {

namespace {

/// How much deeper each search is than the one before.
constexpr int kStep = 16;

/// The most that the table can hold. No game is long enough to use it up.
constexpr int kGreatestDepth = 30'000;

constexpr std::size_t kLongestContinuation = 11;

/// The logistic function, which is 0 or 1 only for a proven result. Libraries' exp() differ in their last digits.
double expectationOf(int worth) {
    if (std::abs(worth) >= kWin) return worth > 0 ? 1 : 0;
    constexpr int kSquarings = 12;
    double odds = 1 + (static_cast<double>(worth) / (kValueScale << kSquarings));
    for (int squared = 0; squared < kSquarings; ++squared) odds *= odds;
    return odds / (1 + odds);
}

}  // namespace

Finding Search::run(const rules::Nested& position, Meter& meter, Barred barred) {
    const Board board(position);
    if (path_.empty()) path_.resize(82, Node(board));
    Node& root = path_.front();
    root.become(board, position.ply(), nullptr);
    root.prepare(*network_, nullptr, salt_);
    std::span<Child> moves = root.judgeMoves(*network_);
    const auto isBarred = [&](const Child& child) { return isAmong(barred, child.move.cell()); };
    moves = moves.first(moves.size() - std::ranges::remove_if(moves, isBarred).size());

    if (const auto known = table_.find(root.key()); known && known->value >= kWin) {
        for (Child& child : moves) {
            if (numberOf(child.move) == known->move && !child.solved)
                child = {static_cast<std::int16_t>(kWin), true, child.move};
        }
    }
    std::swap(moves.front(), *std::ranges::max_element(moves, {}, &Child::worth));
    const auto isSensible = [](const Child& child) { return child.worth > -kWin; };
    if (barred.empty() && std::ranges::count_if(moves, isSensible) == 1) meter.hurry();

    const Value value = deepen(moves, meter);
    const Move best = moves.front().move;
    return {best.cell(), expectationOf(value.worth), value.solved, continuationAfter(best)};
}

Value Search::deepen(std::span<Child> moves, Meter& meter) {
    AlphaBeta search(*network_, path_, table_, meter, salt_);
    Value best{moves.front().worth, std::ranges::all_of(moves, &Child::solved) || moves.front().worth >= kWin};
    int step = kStep;
    std::uint64_t lastCost = 0;
    for (int depth = kPly; !best.solved && depth < kGreatestDepth; depth += step) {
        const std::uint64_t before = meter.nodes();
        const auto value = search.chooseAmong(moves, depth);
        if (!value) break;
        best = *value;
        // Near the end of a game, a little more depth shows nothing new.
        const std::uint64_t cost = meter.nodes() - before;
        step = cost > lastCost ? kStep : step + kStep;
        lastCost = std::max(lastCost, cost);
    }
    return best;
}

std::vector<Cell> Search::continuationAfter(Move move) {
    std::vector<Cell> line;
    Board board = path_.front().board();
    for (Node& node = path_[1]; line.size() < kLongestContinuation && board.play(move) == Fate::Open;) {
        node.become(board, 0, nullptr);
        const auto known = table_.find(node.key());
        if (!known && !board.winsAtOnce()) break;
        bool isFound = false;
        board.forEachMove([&](Move each) {
            if (isFound || !(known ? numberOf(each) == known->move : Board(board).play(each) == Fate::Win)) return;
            move = each;
            isFound = true;
        });
        if (!isFound) break;
        line.push_back(move.cell());
    }
    return line;
}

}  // namespace noughts::ai::nested
