// A position of any variant.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <variant>
#include <vector>

#include "common/games/catalogue.hpp"
#include "common/invariant.hpp"

namespace noughts::rules {

/// Why a move is not allowed.
enum class MoveError : std::uint8_t {
    GameOver,
    OffTheBoard,
    Taken,
    NotTheLowest,
    WrongSmallBoard,
    NotOneCell,
    NoSuchStep
};

/// The kinds of board on which two sides mark cells.
template <class Board>
concept MarkingBoard = std::same_as<Board, Grid> || std::same_as<Board, Nested>;

/// A small value that is copied freely. A search takes the board out once, and then works on the concrete type.
class Position {
public:
    /// The start of a game.
    explicit Position(const Variant& variant = {});

    /// Calls `use` with the Grid, the Nested or the Missile.
    template <class Use>
    decltype(auto) visit(Use&& use) const {  // NOLINT(modernize-use-nodiscard): `use` may return nothing.
        return std::visit(std::forward<Use>(use), board_);
    }

    /// The board, for a caller that knows its kind.
    template <class Board>
    [[nodiscard]] const Board& as() const {
        invariant(std::holds_alternative<Board>(board_), "the position is of the expected kind of board");
        return std::get<Board>(board_);
    }

    [[nodiscard]] int ply() const;

    /// Who moves next; nobody once the game is over.
    [[nodiscard]] std::optional<Side> turn() const;

    [[nodiscard]] std::optional<Outcome> outcome() const;
    [[nodiscard]] std::vector<Move> legalMoves() const;

    /// Every cell of the winner's lines, in row order; small boards on the 9x9 games.
    [[nodiscard]] std::vector<Cell> winningLine() const;

    /// Why `move` is not allowed, if it is not.
    [[nodiscard]] std::optional<MoveError> errorOf(const Move& move) const;

    /// Plays `move`, or changes nothing and says why it is not allowed.
    [[nodiscard]] Result<void, MoveError> advance(const Move& move);

    /// The position after `move`, or why it is not allowed.
    [[nodiscard]] Result<Position, MoveError> play(const Move& move) const;

private:
    std::variant<Grid, Nested, Missile> board_;
};

/// The position after these moves from the start, or why one of them is not allowed.
[[nodiscard]] Result<Position, MoveError> positionAfter(const Variant& variant, std::span<const Move> moves);

/// The number of move sequences of exactly this length.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth);

}  // namespace noughts::rules
