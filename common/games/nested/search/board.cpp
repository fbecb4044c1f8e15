#include "common/games/nested/search/board.hpp"

namespace noughts::ai::nested {

Board::Board(const rules::Nested& position) : turn_(position.turn()), scoring_(position.scoring()) {
    Nine playable = 0;
    for (std::uint8_t board = 0; board < 9; ++board) {
        for (std::uint8_t square = 0; square < 9; ++square) {
            const Cell cell = Move{board, square}.cell();
            const auto mark = position.at(cell);
            (mark ? marks_[index(*mark)] : empty_)[board] |= only(square);
            if (position.isLegal(cell)) playable |= only(board);
        }
        const auto state = position.smallBoard({board / 3, board % 3});
        const bool forBoth = state == rules::SmallBoard::Drawn && drawnCounts();
        if (forBoth || state == rules::SmallBoard::WonByX) taken_[index(Side::X)] |= only(board);
        if (forBoth || state == rules::SmallBoard::WonByO) taken_[index(Side::O)] |= only(board);
        if (state == rules::SmallBoard::Open) {
            open_ |= only(board);
            noteTakeable(board);
        } else {
            empty_[board] = 0;
        }
    }
    if (std::has_single_bit(playable)) sentTo_ = std::countr_zero(playable);
}

bool Board::winsAtOnce() const {
    if ((decisive(turn_) & playable()) != 0) return true;
    if (scoring_ != rules::NestedScoring::MostBoardsBreaksTie || factsOf(open_).count > 1) return false;
    bool wins = false;
    forEachMove([&](Move move) { wins = wins || Board(*this).play(move) == Fate::Win; });
    return wins;
}

bool Board::playsLike(const Board& other) const {
    return marks_ == other.marks_ && playable() == other.playable() && scoring_ == other.scoring_;
}

Fate Board::fateWithoutLine(Side side) const {
    const int lead = factsOf(taken(side)).count - factsOf(taken(other(side))).count;
    if (scoring_ != rules::NestedScoring::MostBoardsBreaksTie || lead == 0) return Fate::Draw;
    return lead > 0 ? Fate::Win : Fate::Loss;
}

}  // namespace noughts::ai::nested
