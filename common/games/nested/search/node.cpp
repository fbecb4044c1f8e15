#include "common/games/nested/search/node.hpp"

#include <algorithm>

#include "common/scramble.hpp"

namespace noughts::ai::nested {

namespace {

Nine changedBoards(const Board& before, const Board& after) {
    Nine changed = 0;
    for (unsigned place = 0; place < 9; ++place) {
        changed |= static_cast<Nine>(before.emptyIn(place) != after.emptyIn(place)) << place;
    }
    return changed;
}

Child resultOf(Move move, Fate fate, int ply) {
    const int worth = (static_cast<int>(fate) - 1) * (kWin + 81 - ply);
    return {static_cast<std::int16_t>(worth), true, move};
}

}  // namespace

void Node::become(const Board& board, int ply, const Node* earlier) {
    board_ = board;
    ply_ = ply;
    const Side own = other(board.turn());
    // A board that closes changes what the others are worth.
    if (earlier == nullptr || earlier->board_.open() != board.open()) {
        changed_ = kAllNine;
        features_ = table_->ofAll(board, own);
    } else {
        changed_ = changedBoards(earlier->board_, board);
        features_ = earlier->features_;
        for (Nine left = changed_; left != 0; left &= left - 1) {
            const unsigned place = std::countr_zero(left);
            features_[place] = table_->updated(features_[place], board, place, own);
        }
    }
    key_ = board.playable();
    for (unsigned place = 0; place < 9; ++place) {
        key_ += rules::scramble(features_[place] | (std::uint64_t{place} << feature::kOfABoard));
    }
}

void Node::prepare(const Network& network, const Node* earlier, std::uint64_t salt) {
    static constexpr Units kNoSums{};
    Difference difference;
    for (Nine left = changed_; left != 0; left &= left - 1) {
        const unsigned place = std::countr_zero(left);
        difference.note(place, earlier != nullptr ? earlier->features_[place] : 0, features_[place]);
    }
    sumsAfter(network, earlier != nullptr ? earlier->sums_ : kNoSums, difference, sums_);
    noise_ = rules::scramble(key_ ^ salt);
}

std::span<Child> Node::judgeMoves(const Network& network, int enough) {
    std::size_t count = 0;
    for (Nine boards = board_.playable(); boards != 0; boards &= boards - 1) {
        const auto place = static_cast<std::uint8_t>(std::countr_zero(boards));
        for (Nine squares = board_.emptyIn(place); squares != 0; squares &= squares - 1) {
            const Move move{place, static_cast<std::uint8_t>(std::countr_zero(squares))};
            const Child& child = children_[count++] = judge(network, move);
            if (child.worth >= enough) return {&children_[count - 1], 1};
        }
    }
    return {children_.data(), count};
}

Child Node::judge(const Network& network, Move move) const {
    Board next = board_;
    if (const Fate fate = next.play(move); fate != Fate::Open) return resultOf(move, fate, ply_ + 1);
    if (next.winsAtOnce()) return resultOf(move, Fate::Loss, ply_ + 2);

    Difference difference;
    if (next.open() == board_.open()) {
        const std::uint64_t before = features_[move.board];
        difference.note(move.board, before, table_->updated(before, next, move.board, next.turn()));
    } else {
        const Features after = table_->ofAll(next, next.turn());
        for (unsigned place = 0; place < 9; ++place) difference.note(place, features_[place], after[place]);
    }
    const unsigned row = destinationRowOf(next);
    difference.add(row);
    const std::uint64_t noise = std::rotr(noise_, (6 * move.board) + (2 * move.square));
    const int worth = static_cast<int>(noise % kNoise) - valueAfter(network, sums_, difference, destinationOf(row));
    return {static_cast<std::int16_t>(std::clamp(worth, -kMostEstimate, kMostEstimate)), false, move};
}

}  // namespace noughts::ai::nested
