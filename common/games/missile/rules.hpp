// The missile puzzle: get the sphere to the top row, while the cube and the cylinder shield it.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/basics.hpp"

namespace noughts::rules {

enum class Piece : std::uint8_t { Sphere, Cube, Cylinder };

inline constexpr std::array kPieces{Piece::Sphere, Piece::Cube, Piece::Cylinder};

/// The board of a puzzle before its first move.
struct Layout {
    static constexpr int kSide = 6;
    static constexpr int kCells = kSide * kSide;

    std::uint64_t holes = 0;                       ///< A bit for each cell, in row order.
    std::array<std::uint8_t, 3> columns{0, 1, 2};  ///< Of each Piece, in the bottom row.

    /// Reads what Missile::symbols() gives at the start.
    [[nodiscard]] static std::optional<Layout> parse(std::string_view symbols);

    [[nodiscard]] static constexpr int indexOf(Cell cell) { return (cell.row * kSide) + cell.col; }
    [[nodiscard]] static constexpr Cell cellAt(int index) { return {index / kSide, index % kSide}; }
    [[nodiscard]] static constexpr bool contains(Cell cell) {
        return cell.row >= 0 && cell.row < kSide && cell.col >= 0 && cell.col < kSide;
    }
    [[nodiscard]] bool isHole(Cell cell) const { return ((holes >> indexOf(cell)) & 1U) != 0; }

    auto operator<=>(const Layout&) const = default;
};

/// Which puzzle is played.
struct Puzzle {
    Layout layout;
    std::uint32_t luck = 0;  ///< Decides where the launchers appear.

    auto operator<=>(const Puzzle&) const = default;
};

/// The rows and columns by which a piece can step.
[[nodiscard]] std::span<const Cell> stepsOf(Piece piece);

/// The next cell of a missile that flies at a target.
[[nodiscard]] Cell nearer(Cell missile, Cell target);

/// A position of the puzzle.
class Missile {
public:
    explicit Missile(const Puzzle& puzzle);

    [[nodiscard]] const Layout& layout() const { return puzzle_.layout; }
    [[nodiscard]] int ply() const { return ply_; }
    [[nodiscard]] static Side turn() { return Side::X; }
    [[nodiscard]] std::optional<Outcome> outcome() const { return outcome_; }

    /// Where a piece stands. Only the cylinder can be gone.
    [[nodiscard]] std::optional<Cell> cellOf(Piece piece) const { return pieces_[static_cast<std::size_t>(piece)]; }
    [[nodiscard]] std::optional<Piece> pieceOn(Cell cell) const;
    [[nodiscard]] std::optional<Cell> launcher() const { return launcher_; }
    [[nodiscard]] std::optional<Cell> missile() const { return missile_; }

    /// The cells that the missile entered in the last turn.
    [[nodiscard]] std::vector<Cell> flight() const { return {flight_.begin(), flight_.begin() + flown_}; }

    /// A character for each cell, in row order: a dot, # for a hole, S the sphere, C the cube or P the cylinder.
    [[nodiscard]] std::string symbols() const;

    [[nodiscard]] bool isLegal(const Move& move) const;
    [[nodiscard]] std::vector<Move> legalMoves() const;

    /// Plays the turn of a move that is known to be legal.
    void place(const Move& move);

    /// The positions to which a legal move could lead, whatever the luck: one for each cell on which a launcher may
    /// appear.
    [[nodiscard]] std::vector<Missile> continuations(const Move& move) const;

private:
    /// All of a turn that leaves nothing to luck. True if a launcher is to appear.
    bool advance(const Move& move);
    void fly();
    void strike(Piece piece);
    void finishTurn(std::optional<Cell> newLauncher);
    [[nodiscard]] std::vector<Cell> emptyTopCells() const;

    Puzzle puzzle_;
    std::array<std::optional<Cell>, 3> pieces_;
    std::optional<Cell> launcher_;
    std::optional<Cell> missile_;
    std::array<Cell, 2> flight_{};
    int flown_ = 0;
    int ply_ = 0;
    std::optional<Outcome> outcome_;
};

}  // namespace noughts::rules
