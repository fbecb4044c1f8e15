// What the network is told of a 9x9 position. Each feature is a bit, and selects one row of the network's weights.
#pragma once

#include <array>
#include <cstdint>

#include "common/games/nested/search/board.hpp"

namespace noughts::ai::nested {

/// Where each group of a small board's features begins. "Own" is the side for which the position is judged.
namespace feature {
/// Nine each, by square. A closed board has none of them.
inline constexpr unsigned kOwnMarks = 0;
inline constexpr unsigned kOtherMarks = 9;
inline constexpr unsigned kOwnWinningSquares = 18;
inline constexpr unsigned kOtherWinningSquares = 27;
/// One of sixteen: for each side, whether it needs one, two or three more marks to win the board, or cannot win it.
inline constexpr unsigned kMarksNeeded = 36;
/// One of three, for a closed board.
inline constexpr unsigned kOwnBoard = 52;
inline constexpr unsigned kOtherBoard = 53;
inline constexpr unsigned kDrawnBoard = 54;
/// Two each, own and other, for an open board: it would complete a line of boards, or it is in no line that is left.
inline constexpr unsigned kDecides = 55;
inline constexpr unsigned kUseless = 57;
inline constexpr unsigned kOfABoard = 59;
}  // namespace feature

/// The nine small boards that a side can be sent to, and a free move.
inline constexpr unsigned kDestinations = 10;

/// The small boards' rows, and then two for each destination: without and with a small board to take there.
inline constexpr unsigned kFirstDestinationRow = 9 * feature::kOfABoard;
inline constexpr unsigned kRows = kFirstDestinationRow + (2 * kDestinations);

/// The features of each small board.
using Features = std::array<std::uint64_t, 9>;

/// Finds features in a table of all small boards.
class FeatureTable {
public:
    /// The table is made at the first call.
    [[nodiscard]] static const FeatureTable& get();

    /// The features of all small boards.
    [[nodiscard]] Features ofAll(const Board& board, Side own) const;

    /// The features of an open board, given those that it had at some time since any board last closed.
    [[nodiscard]] std::uint64_t updated(std::uint64_t earlier, const Board& board, unsigned place, Side own) const {
        const unsigned number = inBaseThree_[board.marksIn(own, place) & kAllNine] +
                                (2U * inBaseThree_[board.marksIn(other(own), place) & kAllNine]);
        return (earlier >> feature::kDecides << feature::kDecides) | ofMarks_[number];
    }

private:
    FeatureTable();

    /// A set's bits, read as the digits of a number in base three.
    std::array<std::uint16_t, kAllNine + 1> inBaseThree_{};
    std::array<std::uint64_t, 19'683> ofMarks_{};
};

/// The row that says where the side to move must play, and whether it can take a small board there.
[[nodiscard]] inline unsigned destinationRowOf(const Board& board) {
    const unsigned destination = board.mustPlayIn() ? board.sentTo() : kDestinations - 1;
    const bool canTake = (board.takeable(board.turn()) & board.playable()) != 0;
    return kFirstDestinationRow + (2 * destination) + static_cast<unsigned>(canTake);
}

/// The destination that such a row stands for.
[[nodiscard]] constexpr unsigned destinationOf(unsigned row) {
    return (row - kFirstDestinationRow) / 2;
}

}  // namespace noughts::ai::nested
