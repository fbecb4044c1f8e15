#include "common/games/position.hpp"

namespace noughts::rules {

namespace {

using AnyBoard = std::variant<Grid, Nested, Missile>;

AnyBoard emptyBoard(const Variant& variant) {
    return std::visit(Overloaded{[](const GridShape& shape) { return AnyBoard(Grid(shape)); },
                                 [](NestedScoring scoring) { return AnyBoard(Nested(scoring)); },
                                 [](const Puzzle& puzzle) { return AnyBoard(Missile(puzzle)); }},
                      variant);
}

/// `ifEmpty` is why this kind of board refuses an empty cell.
std::optional<MoveError> markingError(const MarkingBoard auto& board, const Move& move, MoveError ifEmpty) {
    const Cell cell = move.cell();
    if (move.to) return MoveError::NotOneCell;
    if (board.isLegal(cell)) return std::nullopt;
    if (cell.row < 0 || cell.row >= board.rows() || cell.col < 0 || cell.col >= board.cols()) {
        return MoveError::OffTheBoard;
    }
    return board.at(cell) ? MoveError::Taken : ifEmpty;
}

template <MarkingBoard Board>
std::uint64_t countSequences(const Board& board, int depth) {
    if (depth == 1) return static_cast<std::uint64_t>(board.legalCount());
    std::uint64_t count = 0;
    board.forEachLegal([&](Cell move) {
        Board next = board;
        next.place(move);
        count += countSequences(next, depth - 1);
    });
    return count;
}

std::uint64_t countSequences(const Missile& board, int depth) {
    const auto moves = board.legalMoves();
    if (depth == 1) return moves.size();
    std::uint64_t count = 0;
    for (const Move& move : moves) {
        Missile next = board;
        next.place(move);
        count += countSequences(next, depth - 1);
    }
    return count;
}

}  // namespace

Position::Position(const Variant& variant) : board_(emptyBoard(variant)) {}

int Position::ply() const {
    return std::visit([](const auto& board) { return board.ply(); }, board_);
}

std::optional<Side> Position::turn() const {
    if (outcome()) return std::nullopt;
    return std::visit([](const auto& board) { return board.turn(); }, board_);
}

std::optional<Outcome> Position::outcome() const {
    return std::visit([](const auto& board) { return board.outcome(); }, board_);
}

std::vector<Move> Position::legalMoves() const {
    const auto marks = [](const MarkingBoard auto& board) {
        std::vector<Move> moves;
        moves.reserve(static_cast<std::size_t>(board.legalCount()));
        board.forEachLegal([&](Cell cell) { moves.emplace_back(cell); });
        return moves;
    };
    return visit(Overloaded{marks, [](const Missile& board) { return board.legalMoves(); }});
}

std::vector<Cell> Position::winningLine() const {
    return visit(Overloaded{[](const MarkingBoard auto& board) { return board.winningLine(); },
                            [](const Missile&) { return std::vector<Cell>(); }});
}

std::optional<MoveError> Position::errorOf(const Move& move) const {
    if (outcome()) return MoveError::GameOver;
    return visit(Overloaded{[&](const Grid& board) { return markingError(board, move, MoveError::NotTheLowest); },
                            [&](const Nested& board) { return markingError(board, move, MoveError::WrongSmallBoard); },
                            [&](const Missile& board) {
                                return board.isLegal(move) ? std::nullopt : std::optional(MoveError::NoSuchStep);
                            }});
}

Result<void, MoveError> Position::advance(const Move& move) {
    if (const auto error = errorOf(move)) return tl::unexpected(*error);
    std::visit(Overloaded{[&](MarkingBoard auto& board) { board.place(move.cell()); },
                          [&](Missile& board) { board.place(move); }},
               board_);
    return {};
}

Result<Position, MoveError> Position::play(const Move& move) const {
    Position next = *this;
    return next.advance(move).map([&] { return next; });
}

Result<Position, MoveError> positionAfter(const Variant& variant, std::span<const Move> moves) {
    Position position(variant);
    for (const Move& move : moves) {
        if (const auto played = position.advance(move); !played) return tl::unexpected(played.error());
    }
    return position;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    return position.visit([&](const auto& board) { return countSequences(board, depth); });
}

}  // namespace noughts::rules
