#include "common/rules/position.hpp"

namespace noughts::rules {

namespace {

std::variant<Grid, Nested, Missile> emptyBoard(const Variant& variant) {
    if (const auto* puzzle = std::get_if<Puzzle>(&variant)) return Missile(*puzzle);
    if (const auto* shape = std::get_if<GridShape>(&variant)) return Grid(*shape);
    return Nested(std::get<NestedScoring>(variant));
}

/// Plays a move, or says why not.
template <class Board>
std::optional<MoveError> tryPlacing(Board& board, const Move& move) {
    const Cell cell = move.cell();
    if (move.to) return MoveError::NotOneCell;
    if (board.isLegal(cell)) {
        board.place(cell);
        return std::nullopt;
    }
    if (cell.row < 0 || cell.row >= board.rows() || cell.col < 0 || cell.col >= board.cols()) {
        return MoveError::OffTheBoard;
    }
    return board.at(cell) ? MoveError::Taken : MoveError::WrongSmallBoard;
}

std::optional<MoveError> tryPlacing(Missile& board, const Move& move) {
    if (!board.isLegal(move)) return MoveError::NoSuchStep;
    board.place(move);
    return std::nullopt;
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
    return std::visit([](const auto& board) { return board.ply(); }, board_);
}

std::optional<Side> Position::turn() const {
    if (outcome()) return std::nullopt;
    return std::visit([](const auto& board) { return board.turn(); }, board_);
}

std::optional<Outcome> Position::outcome() const {
    return std::visit([](const auto& board) { return board.outcome(); }, board_);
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
    if (puzzle() != nullptr) return {};
    return visit([](const auto& board) { return board.winningLine(); });
}

Result<Position, MoveError> Position::play(const Move& move) const {
    if (outcome()) return tl::unexpected(MoveError::GameOver);
    Position next = *this;
    if (const auto error = std::visit([&](auto& board) { return tryPlacing(board, move); }, next.board_)) {
        return tl::unexpected(*error);
    }
    return next;
}

std::uint64_t perft(const Position& position, int depth) {
    if (depth <= 0) return 1;
    return position.visit([&](const auto& board) { return countSequences(board, depth); });
}

}  // namespace noughts::rules
