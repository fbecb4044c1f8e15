#include "views/games.hpp"

namespace noughts::views {

namespace {

char letterOf(rules::SmallBoard board) {
    switch (board) {
        case rules::SmallBoard::WonByX:
            return 'x';
        case rules::SmallBoard::WonByO:
            return 'o';
        case rules::SmallBoard::Drawn:
            return '=';
        case rules::SmallBoard::Open:
            break;
    }
    return '.';
}

proto::Rows rowsOf(int rows, int cols, auto letterAt) {
    proto::Rows text{std::string(static_cast<std::size_t>(rows) * cols, '.'), static_cast<std::size_t>(cols)};
    auto next = text.cells.begin();
    for (int row = 0; row < rows; ++row) {
        for (int col = 0; col < cols; ++col) *next++ = letterAt(Cell{row, col});
    }
    return text;
}

proto::Rows marksOn(const rules::MarkingBoard auto& board) {
    return rowsOf(board.rows(), board.cols(), [&](Cell cell) {
        const auto mark = board.at(cell);
        return mark ? letter(*mark) : '.';
    });
}

proto::Rows smallBoardsOf(const rules::Nested& board) {
    return rowsOf(3, 3, [&](Cell place) { return letterOf(board.smallBoard(place)); });
}

/// Where a missile flies, the cells that it entered on the way to this position.
std::optional<std::vector<Cell>> flightOf(const rules::Position& position) {
    using Flight = std::optional<std::vector<Cell>>;
    return position.visit(Overloaded{[](const rules::MarkingBoard auto&) { return Flight(); },
                                     [](const rules::Missile& board) { return Flight(board.flight()); }});
}

/// The marks alone, with no turn and no legal moves.
proto::Position boardOf(const rules::Position& position) {
    proto::Position shown{.ply = position.ply()};
    const auto showGrid = [&](const rules::Grid& board) { shown.board = marksOn(board); };
    const auto showNested = [&](const rules::Nested& board) {
        shown.board = marksOn(board);
        shown.boards = smallBoardsOf(board);
    };
    const auto showMissile = [&](const rules::Missile& board) {
        shown.board = {board.symbols(), rules::Layout::kSide};
        shown.launcher = board.launcher();
        shown.missile = board.missile();
    };
    position.visit(Overloaded{showGrid, showNested, showMissile});
    return shown;
}

proto::ReplayedMove replayedMove(Side by, const Move& move, const rules::Position& after) {
    proto::ReplayedMove replayed{.by = by, .move = move, .flight = flightOf(after)};
    after.visit(Overloaded{[](const rules::Grid&) {},
                           [&](const rules::Nested& board) { replayed.boards = smallBoardsOf(board); },
                           [&](const rules::Missile&) { replayed.position = boardOf(after); }});
    return replayed;
}

proto::ErrorCode errorCodeOf(match::Error error) {
    switch (error) {
        case match::Error::NotAPlayer:
            return proto::ErrorCode::NotAPlayer;
        case match::Error::GameOver:
            return proto::ErrorCode::GameOver;
        case match::Error::StalePly:
            return proto::ErrorCode::StalePly;
        case match::Error::NotYourTurn:
            return proto::ErrorCode::NotYourTurn;
        case match::Error::IllegalMove:
            return proto::ErrorCode::IllegalMove;
        case match::Error::TooMany:
            return proto::ErrorCode::TooMany;
        case match::Error::Forbidden:
            break;
    }
    return proto::ErrorCode::Forbidden;
}

}  // namespace

proto::Position positionOf(const match::Match& match) {
    proto::Position shown = boardOf(match.position());
    if (match.isOver()) return shown;
    shown.turn = match.toMove();
    shown.legal = match.position().legalMoves();
    return shown;
}

std::optional<proto::GameResult> resultOf(const match::Match& match) {
    if (!match.isOver()) return std::nullopt;
    return proto::GameResult{*match.state().outcome, match.position().winningLine(), match.state().worth};
}

proto::GameMoved lastMoveOf(std::string gameId, const match::Match& match, match::Instant now, bool automatic) {
    return {.gameId = std::move(gameId),
            .by = match.turns().sideAt(match.ply() - 1),
            .move = match.state().moves.back(),
            .position = positionOf(match),
            .clock = match.clockAt(now),
            .automatic = automatic,
            .canAbort = match.canAbort(),
            .flight = flightOf(match.position())};
}

proto::Series seriesAfter(proto::Series before, const match::Match& match) {
    const auto& outcome = match.state().outcome;
    if (match.counts()) ++(outcome->winner ? before.wins[*outcome->winner] : before.draws);
    return before;
}

proto::Round roundOf(std::string gameId, const match::State& state, const rules::Turns& turns) {
    const Outcome outcome = state.outcome.value();
    const auto plies = static_cast<int>(state.moves.size());
    return {std::move(gameId), outcome.winner, outcome.reason,
            outcome.winner ? turns.movesBy(*outcome.winner, plies) : 0};
}

proto::Replay replayOf(const rules::Variant& variant, std::span<const Move> moves) {
    proto::Replay replay;
    rules::Position position(variant);
    for (const Move& move : moves) {
        const Side by = position.turn().value();
        position = position.play(move).value();
        replay.moves.push_back(replayedMove(by, move, position));
    }
    return replay;
}

proto::Review reviewOf(const rules::Variant& variant, std::span<const Cell> moves, const ai::Review& found) {
    proto::Review review{.losingPly = found.losingPly};
    rules::Position position(variant);
    for (const ai::Standing& standing : found.standings) {
        proto::Position shown = boardOf(position);
        const std::size_t ply = review.plies.size();
        review.plies.push_back({standing.score, standing.certain, standing.better,
                                ply < moves.size() ? position.turn() : std::nullopt, std::move(shown.board),
                                std::move(shown.boards)});
        if (!standing.betterRest.empty()) review.plies.back().betterRest = standing.betterRest;
        if (ply < moves.size()) position = position.play(moves[ply]).value();
    }
    return review;
}

proto::Error errorOf(const match::Refusal& refusal) {
    return {errorCodeOf(refusal.error), refusal.advice};
}

}  // namespace noughts::views
