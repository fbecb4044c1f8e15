// A 9x9 position as its search sees it.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/games/nested/rules.hpp"
#include "common/games/nested/search/nine.hpp"

namespace noughts::ai::nested {

/// A small board, and a square within it.
struct Move {
    std::uint8_t board = 0;
    std::uint8_t square = 0;

    friend bool operator==(Move, Move) = default;

    /// The same move as a row and a column.
    [[nodiscard]] constexpr Cell cell() const {
        return {(board / 3 * 3) + (square / 3), (board % 3 * 3) + (square % 3)};
    }
};

/// How a game stands for one side. The three results are its points out of 2.
enum class Fate : std::uint8_t { Loss, Draw, Win, Open };

/// The same fate, for the other side.
[[nodiscard]] constexpr Fate opposite(Fate fate) {
    return fate == Fate::Open ? fate : static_cast<Fate>(2 - static_cast<int>(fate));
}

/// A position that is cheap to copy and to play on. It also knows where each side could take a small board.
class Board {
public:
    /// The same position as an unfinished one of the rules.
    explicit Board(const rules::Nested& position);

    /// Who moves next.
    [[nodiscard]] Side turn() const { return turn_; }
    /// Which of the three games is played.
    [[nodiscard]] rules::NestedScoring scoring() const { return scoring_; }
    /// The small boards that are neither won nor full.
    [[nodiscard]] Nine open() const { return open_; }
    /// The small boards in which the next move may be.
    [[nodiscard]] Nine playable() const { return mustPlayIn() ? only(sentTo_) : open_; }
    /// Whether the next move is confined to sentTo().
    [[nodiscard]] bool mustPlayIn() const { return has(open_, sentTo_); }
    /// The small board at the place of the last move's square.
    [[nodiscard]] unsigned sentTo() const { return sentTo_; }
    /// The empty squares of a small board; none once it is closed.
    [[nodiscard]] Nine emptyIn(unsigned board) const { return empty_[board]; }
    /// A side's marks in a small board.
    [[nodiscard]] Nine marksIn(Side side, unsigned board) const { return marks_[index(side)][board]; }
    /// The closed small boards that count towards a side's lines.
    [[nodiscard]] Nine taken(Side side) const { return taken_[index(side)]; }
    /// The open small boards that one mark would make count for a side.
    [[nodiscard]] Nine takeable(Side side) const { return (takeable_ >> (16 * index(side))) & kAllNine; }
    /// Those of the takeable boards that would complete a side's line.
    [[nodiscard]] Nine decisive(Side side) const { return takeable(side) & factsOf(taken(side)).completing; }

    /// The squares on which a side would win a small board.
    [[nodiscard]] Nine winningSquares(Side side, unsigned board) const {
        return factsOf(marksIn(side, board)).completing & emptyIn(board);
    }

    /// Whether the side to move has a move that wins the game.
    [[nodiscard]] bool winsAtOnce() const;

    /// Calls `visit` with each legal move.
    template <class Visit>
    void forEachMove(Visit visit) const {
        for (Nine boards = playable(); boards != 0; boards &= boards - 1) {
            const auto board = static_cast<std::uint8_t>(std::countr_zero(boards));
            for (Nine squares = emptyIn(board); squares != 0; squares &= squares - 1) {
                visit(Move{board, static_cast<std::uint8_t>(std::countr_zero(squares))});
            }
        }
    }

    /// Plays a legal move, and returns the fate of its player.
    [[gnu::always_inline]] Fate play(unsigned board, unsigned square) {
        const Side mover = turn_;
        turn_ = static_cast<Side>(index(mover) ^ 1U);
        sentTo_ = square;
        const bool wins = factsOf(marks_[index(mover)][board] |= only(square)).inLines != 0;
        const Nine empty = empty_[board] &= ~only(square);
        if (wins || empty == 0) return close(board, mover, wins);
        noteTakeable(board);
        return Fate::Open;
    }

    /// Plays a legal move, and returns the fate of its player.
    Fate play(Move move) { return play(move.board, move.square); }

    /// Whether the same moves would lead to the same results on both boards.
    [[nodiscard]] bool playsLike(const Board& other) const;

private:
    static constexpr unsigned kBothSides = 0x10001;

    static constexpr unsigned bit(bool set) { return static_cast<unsigned>(set); }
    static constexpr unsigned index(Side side) { return static_cast<unsigned>(side) & 1U; }
    [[nodiscard]] bool drawnCounts() const { return scoring_ == rules::NestedScoring::DrawnCountsForBoth; }

    [[gnu::always_inline]] void noteTakeable(unsigned board) {
        // Without branches, which would be mispredicted half of the time.
        const Nine empty = emptyIn(board);
        const unsigned fillable = bit(drawnCounts()) & bit((empty & (empty - 1)) == 0);
        const unsigned takers = bit(winningSquares(Side::X, board) != 0) |
                                (bit(winningSquares(Side::O, board) != 0) << 16) | (fillable * kBothSides);
        takeable_ = (takeable_ & ~(kBothSides << board)) | (takers << board);
    }

    [[gnu::always_inline]] Fate close(unsigned board, Side mover, bool wins) {
        empty_[board] = 0;
        open_ &= ~only(board);
        takeable_ &= ~(kBothSides << board);
        if (wins || drawnCounts()) taken_[index(mover)] |= only(board);
        if (!wins && drawnCounts()) taken_[index(turn_)] |= only(board);

        if (factsOf(taken(mover)).inLines != 0) return Fate::Win;
        if (factsOf(taken(turn_)).inLines != 0) return Fate::Loss;
        return open_ == 0 ? fateWithoutLine(mover) : Fate::Open;
    }

    [[nodiscard]] Fate fateWithoutLine(Side side) const;

    std::array<std::array<std::uint16_t, 9>, 2> marks_{};
    std::array<std::uint16_t, 9> empty_{};
    std::array<Nine, 2> taken_{};
    /// X's boards, and O's 16 bits higher.
    unsigned takeable_ = 0;
    Nine open_ = 0;
    /// 9, which is never open, where the move is free from the start.
    unsigned sentTo_ = 9;
    Side turn_;
    rules::NestedScoring scoring_;
};

}  // namespace noughts::ai::nested
