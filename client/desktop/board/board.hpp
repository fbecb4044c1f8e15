// The board. It knows no rules: it is given a position with its legal moves, and reports a choice.
#pragma once

#include <functional>
#include <optional>

#include "client/desktop/board/appearance.hpp"
#include "client/desktop/play/shown_position.hpp"

namespace noughts::desktop {

struct Board {
    proto::BoardShape shape;
    ShownPosition shown;
    Appearance appearance;
    std::optional<Side> mover;  ///< Who may choose a move here now.
    std::vector<Move> hints;
    std::optional<Cell> picked;        ///< The piece in hand, in the puzzle.
    std::function<void(Cell)> choose;  ///< With gravity it gets the landing cell. Unset in a mere picture.
};

/// Where the cells of a board are.
struct BoardLayout {
    Rect face;
    double pitch = 0;
    double gutter = 0;  ///< Between small boards.

    [[nodiscard]] Rect cell(Cell at) const;
    [[nodiscard]] Rect tile(Cell at) const { return cell(at).inset(std::max(0.4, pitch * 0.035)); }
    [[nodiscard]] Rect smallBoard(Cell at) const {
        return cell({at.row * 3, at.col * 3}).joined(cell({at.row * 3 + 2, at.col * 3 + 2}));
    }
    [[nodiscard]] Rect column(int col) const { return {cell({0, col}).x, face.y, pitch, face.h}; }
    [[nodiscard]] double ring() const { return std::clamp(pitch * 0.045, 2.0, 4.0); }
};

/// Whether the mover can do something by choosing this cell.
[[nodiscard]] bool isPlayable(const Board& board, Cell cell);

/// The largest box of this board's shape that fits.
[[nodiscard]] Size fitted(const proto::Rows& board, Size room);
void drawBoard(Scene& scene, Rect box, const Board& board);
/// The part of drawBoard that is the puzzle's own.
void drawPuzzle(Scene& scene, const BoardLayout& layout, const Board& board, std::optional<Cell> pointedAt);
/// `S`, `C` or `P`.
void drawPiece(Scene& scene, Rect box, char piece, double opacity = 1);

View thumbnail(const proto::BoardShape& shape, const proto::Position& position, double side,
               const Appearance& appearance = {});
/// A few marks that suggest the game.
View sampleOf(const proto::BoardShape& shape, double side, const Appearance& appearance = {});
/// The board as large as it can be, with `panel` beside it, or below in an upright window.
View boardBeside(Board board, View panel, Size room);

}  // namespace noughts::desktop
