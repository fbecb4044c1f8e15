// A position of any variant.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "common/rules/grid.hpp"
#include "common/rules/nested.hpp"
#include "common/rules/variant.hpp"

namespace noughts::rules {

/// Why a move is not allowed.
enum class MoveError : std::uint8_t { GameOver, OffTheBoard, Taken, WrongSmallBoard, NotOneCell, NoSuchStep };

/// A small value that is copied freely. A search calls visit() once and then works on the concrete type.
class Position {
public:
    /// The start of a game.
    explicit Position(const Variant& variant = {});

    /// The puzzle; null in a game for two.
    [[nodiscard]] const Missile* puzzle() const { return std::get_if<Missile>(&board_); }

    /// Calls `use` with the Grid or the Nested of a game for two.
    template <class Use>
    decltype(auto) visit(Use&& use) const {  // NOLINT(modernize-use-nodiscard): `use` may return nothing.
        if (const auto* grid = std::get_if<Grid>(&board_)) return std::forward<Use>(use)(*grid);
        return std::forward<Use>(use)(std::get<Nested>(board_));
    }

    [[nodiscard]] int ply() const;

    /// Who moves next; nobody once the game is over.
    [[nodiscard]] std::optional<Side> turn() const;

    [[nodiscard]] std::optional<Outcome> outcome() const;

    /// The cells that can be marked in a game for two.
    [[nodiscard]] std::vector<Cell> legalMoves() const;

    /// Every cell of the winner's lines, in row order; small boards on the 9x9 games.
    [[nodiscard]] std::vector<Cell> winningLine() const;

    /// The position after `move`, or why it is not allowed.
    [[nodiscard]] Result<Position, MoveError> play(const Move& move) const;

private:
    std::variant<Grid, Nested, Missile> board_;
};

/// The number of move sequences of exactly this length.
[[nodiscard]] std::uint64_t perft(const Position& position, int depth);

}  // namespace noughts::rules
