#include "common/tactics/nested_board.hpp"

#include "common/invariant.hpp"
#include "common/scramble.hpp"

namespace noughts::tactics {

namespace {

namespace nested = ai::nested;

unsigned numberOf(nested::Move move) {
    return (16U * move.board) + move.square;
}

/// A proof is smallest after moves that leave few replies, take a small board, and give none away.
int priorityOf(const nested::Board& before, const nested::Board& after) {
    const Side mover = before.turn();
    const int replies = after.mustPlayIn() ? nested::factsOf(after.emptyIn(after.sentTo())).count : 16;
    return 128 - (3 * replies) + (after.taken(mover) != before.taken(mover) ? 30 : 0) +
           (after.decisive(mover) != 0 ? 20 : 0) + (after.takeable(mover) > before.takeable(mover) ? 6 : 0) -
           ((after.takeable(after.turn()) & after.playable()) != 0 ? 20 : 0);
}

}  // namespace

NestedBoard::NestedBoard(const rules::Nested& position) : board_(position) {
    invariant(position.scoring() != rules::NestedScoring::MostBoardsBreaksTie, "only a line wins a game with tactics");
}

std::uint64_t NestedBoard::key() const {
    // The marks in a closed board no longer matter, so positions that differ only there share a key.
    std::uint64_t key =
        rules::scramble(board_.taken(Side::X) | (board_.taken(Side::O) << 9) | (board_.playable() << 18) |
                        (static_cast<unsigned>(board_.turn()) << 27) | (std::uint64_t{board_.open()} << 28));
    for (unsigned first = 0; first < 9; first += 3) {
        std::uint64_t marks = 0;
        for (unsigned board = first; board < first + 3; ++board) {
            const unsigned both = board_.marksIn(Side::X, board) | (board_.marksIn(Side::O, board) << 9);
            marks = (marks << 18) | (nested::has(board_.open(), board) ? both : 0);
        }
        key = rules::scramble(key + marks);
    }
    return key;
}

NestedBoard NestedBoard::after(unsigned move) const {
    NestedBoard next = *this;
    next.board_.play(move / 16, move % 16);
    return next;
}

NestedBoard::Moves NestedBoard::attacks(int moves) const {
    Moves list;
    if ((moves == 1 && !mayForceADrawnBoard()) || !hasRoomForALine(board_.turn())) return list;
    board_.forEachMove([&](nested::Move move) {
        nested::Board next = board_;
        if (next.play(move) != nested::Fate::Open || next.winsAtOnce()) return;
        list.add(numberOf(move), priorityOf(board_, next));
    });
    return list;
}

std::optional<NestedBoard::Moves> NestedBoard::defences(int moves) const {
    Moves list;
    bool escapes = false;
    board_.forEachMove([&](nested::Move move) {
        if (escapes) return;
        nested::Board next = board_;
        const nested::Fate fate = next.play(move);
        if (fate == nested::Fate::Loss) return;
        escapes = fate != nested::Fate::Open || moves == 0;
        if (!escapes && !next.winsAtOnce()) list.add(numberOf(move), priorityOf(board_, next));
    });
    if (escapes) return std::nullopt;
    return list;
}

bool NestedBoard::hasRoomForALine(Side side) const {
    const bool drawnCounts = board_.scoring() == rules::NestedScoring::DrawnCountsForBoth;
    nested::Nine possible = board_.taken(side);
    for (unsigned board = 0; board < 9; ++board) {
        if (!nested::has(board_.open(), board)) continue;
        const nested::Nine usable = board_.marksIn(side, board) | board_.emptyIn(board);
        if (drawnCounts || nested::factsOf(usable).inLines != 0) possible |= nested::only(board);
    }
    return nested::factsOf(possible).inLines != 0;
}

bool NestedBoard::mayForceADrawnBoard() const {
    if (board_.scoring() != rules::NestedScoring::DrawnCountsForBoth) return false;
    for (unsigned board = 0; board < 9; ++board) {
        if (nested::has(board_.open(), board) && nested::factsOf(board_.emptyIn(board)).count <= 2) return true;
    }
    return false;
}

}  // namespace noughts::tactics
