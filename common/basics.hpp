// The words that every game shares.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <tl/expected.hpp>

namespace noughts {

/// A value, or the reason why there is none.
template <class Value, class Error>
using Result = tl::expected<Value, Error>;

/// Lets lambdas handle the alternatives of a std::variant.
template <class... Cases>
struct Overloaded : Cases... {
    using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

/// X moves first.
enum class Side : std::uint8_t { X, O };

inline constexpr std::array kSides{Side::X, Side::O};

[[nodiscard]] constexpr Side other(Side side) {
    return side == Side::X ? Side::O : Side::X;
}

/// 'x' or 'o'.
[[nodiscard]] constexpr char letter(Side side) {
    return side == Side::X ? 'x' : 'o';
}

/// One value for each side.
template <class T>
struct BySide {
    T x{};
    T o{};

    constexpr T& operator[](Side side) { return side == Side::X ? x : o; }
    constexpr const T& operator[](Side side) const { return side == Side::X ? x : o; }
    constexpr void swapSides() { std::swap(x, o); }
    bool operator==(const BySide&) const = default;
};

/// A place on a board, counted from 0 at the top left. Cells compare in row order.
struct Cell {
    int row = 0;
    int col = 0;

    auto operator<=>(const Cell&) const = default;
};

/// A move of any game: the cell to mark, or in the puzzle the cell of a piece and where that piece goes.
/// A Cell converts to a Move, and a Move to its Cell, which drops `to`.
struct Move : Cell {
    constexpr Move() = default;
    constexpr Move(int atRow, int atCol) : Cell{atRow, atCol} {}
    // NOLINTNEXTLINE(google-explicit-constructor): a cell is a move.
    constexpr Move(Cell chosen, std::optional<Cell> target = std::nullopt) : Cell(chosen), to(target) {}

    std::optional<Cell> to;

    [[nodiscard]] constexpr Cell cell() const { return {row, col}; }

    bool operator==(const Move&) const = default;
    constexpr bool operator==(const Cell& marked) const { return !to && cell() == marked; }
};

/// The cells that these moves mark.
[[nodiscard]] inline std::vector<Cell> marksOf(const std::vector<Move>& moves) {
    return {moves.begin(), moves.end()};
}

/// Why a game is over. The first three happen on the board, and the last three in the puzzle.
enum class Reason : std::uint8_t {
    Line,
    Full,
    Count,
    Resign,
    Timeout,
    Abandoned,
    Agreed,
    Aborted,
    Reached,
    Hit,
    Stuck
};

/// How a game ended. A game with one seat names O as the winner when its player has lost.
struct Outcome {
    std::optional<Side> winner;
    Reason reason = Reason::Full;

    bool operator==(const Outcome&) const = default;
};

/// What a result is worth that came too early to count in full.
enum class Worth : std::uint8_t { NoPoints, Nothing };

/// What is proved about a game when both sides play perfectly.
enum class Fairness : std::uint8_t { FirstPlayerWins, Draw };

}  // namespace noughts
