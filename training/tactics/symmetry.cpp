#include "training/tactics/symmetry.hpp"

#include <algorithm>
#include <utility>

#include "common/text.hpp"

namespace noughts::tactics {

namespace {

char symbolAt(const rules::MarkingBoard auto& board, Cell cell) {
    if (const auto mark = board.at(cell)) return mark == board.turn() ? 'm' : 't';
    return board.isLegal(cell) ? '.' : '-';
}

/// The three bits of `turn` say whether to flip left and right, top and bottom, and rows and columns.
std::string pictureOf(const rules::MarkingBoard auto& board, unsigned turn) {
    std::string picture;
    for (int row = 0; row < board.rows(); ++row) {
        for (int col = 0; col < board.cols(); ++col) {
            Cell cell{(turn & 2U) != 0 ? board.rows() - 1 - row : row, (turn & 1U) != 0 ? board.cols() - 1 - col : col};
            if ((turn & 4U) != 0) std::swap(cell.row, cell.col);
            picture += symbolAt(board, cell);
        }
    }
    // Gomoku's board is so large that the same marks in another place make the same tactic.
    return board.rows() == 15 ? std::string(trimmed(picture, ".")) : picture;
}

}  // namespace

std::string shapeOf(const rules::Position& position) {
    const auto ofMarks = [](const rules::MarkingBoard auto& board) {
        // Drop's board is the only one that is not square, and its marks cannot fall upwards.
        const unsigned turns = board.rows() == board.cols() ? 8 : 2;
        std::string least = pictureOf(board, 0);
        for (unsigned turn = 1; turn < turns; ++turn) least = std::min(least, pictureOf(board, turn));
        return least;
    };
    const auto ofPuzzle = [](const rules::Missile&) -> std::string { brokenInvariant("the game has tactics"); };
    return position.visit(Overloaded{ofMarks, ofPuzzle});
}

}  // namespace noughts::tactics
