#include "common/rules/position.hpp"

namespace noughts::rules {

namespace {

std::variant<Grid, Nested> emptyBoard(const Variant& variant) {
    if (const auto* shape = std::get_if<GridShape>(&variant)) return Grid(*shape);
    return Nested(std::get<NestedScoring>(variant));
}

template <class Board>
MoveError whyIllegal(const Board& board, Cell move) {
    if (board.outcome()) return MoveError::GameOver;
    if (move.row < 0 || move.row >= board.rows() || move.col < 0 || move.col >= board.cols()) {
        return MoveError::OffTheBoard;
    }
    return board.at(move) ? MoveError::Taken : MoveError::WrongSmallBoard;
}

template <class Board>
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

}  // namespace

Position::Position(const Variant& variant) : board_(emptyBoard(variant)) {}

int Position::ply() const {
    return visit([](const auto& board) { return board.ply(); });
}

std::optional<Side> Position::turn() const {
    return visit([](const auto& board) { return board.outcome() ? std::nullopt : std::optional(board.turn()); });
}

std::optional<Outcome> Position::outcome() const {
    return visit([](const auto& board) { return board.outcome(); });
}

std::vector<Cell> Position::legalMoves() const {
    return visit([](const auto& board) {
        std::vector<Cell> moves;
        moves.reserve(static_cast<std::size_t>(board.legalCount()));
        board.forEachLegal([&](Cell move) { moves.push_back(move); });
        return moves;
    });
}

std::vector<Cell> Position::winningLine() const {
    return visit([](const auto& board) { return board.winningLine(); });
}

Result<Position, MoveError> Position::play(Cell move) const {
    if (!visit([&](const auto& board) { return board.isLegal(move); })) {
        return tl::unexpected(visit([&](const auto& board) { return whyIllegal(board, move); }));
    }
    Position next = *this;
    std::visit([&](auto& board) { board.place(move); }, next.board_);
    return next;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    return position.visit([&](const auto& board) { return countSequences(board, depth); });
}

}  // namespace noughts::rules
