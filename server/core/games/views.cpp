#include "server/core/views.hpp"

#include "server/core/profile.hpp"
#include "server/core/puzzle_views.hpp"
#include "server/core/scoring.hpp"
#include "server/core/tournaments/lines.hpp"

namespace noughts::core {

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

std::optional<proto::GameTournament> tournamentOf(const Game& game, const Account* viewer) {
    const auto& tie = game.setup.tournament;
    if (!tie) return std::nullopt;
    const bool runsIt = viewer != nullptr && (viewer->row.admin || viewer->row.id == tie->organiser);
    const bool mayKnow = tie->isPublic || game.includes(viewer) || runsIt;
    return proto::GameTournament{mayKnow ? std::optional(shownCode(tie->code)) : std::nullopt, tie->round};
}

/// The seat with a typed name that wears the host's mark, where the host has no seat as themselves: the one that has
/// the host's name, or else the first.
std::optional<Side> typedSeatOf(const Game& game, const Account& host) {
    if (game.setup.host != host.row.id) return std::nullopt;
    std::optional<Side> found;
    for (const Side side : kSides) {
        const Seat& seat = game.setup.seats[side];
        if (seat.computer || seat.account != host.row.id) continue;
        if (seat.typedName.empty()) return std::nullopt;
        if (!found || seat.typedName == host.row.name) found = side;
    }
    return found;
}

}  // namespace

proto::User userOf(const Account& account) {
    return {account.row.name, account.row.kind};
}

BySide<proto::Player> playersOf(const Game& game) {
    BySide<proto::Player> players;
    for (const Side side : kSides) {
        if (!game.match.turns().hasSeat(side)) continue;
        const bool present = game.match.levelAt(side) || game.movers[side]->isConnected();
        players[side] = {sitterOf(game.setup.seats[side], game.seated[side]->row), present};
        players[side].looking = game.match.levelAt(side) || game.isLookedAt(side);
        const auto& tie = game.setup.tournament;
        if (tie && !tie->nicknames[side].empty() && !players[side].deleted)
            players[side].nickname = tie->nicknames[side];
    }
    return players;
}

proto::ReplayedMove replayedMove(Side by, const Move& move, const rules::Position& after) {
    proto::ReplayedMove replayed{.by = by, .move = move, .flight = flightOf(after)};
    after.visit(Overloaded{[](const rules::Grid&) {},
                           [&](const rules::Nested& board) { replayed.boards = smallBoardsOf(board); },
                           [&](const rules::Missile&) { replayed.position = boardOf(after); }});
    return replayed;
}

std::optional<std::vector<Cell>> flightOf(const rules::Position& position) {
    using Flight = std::optional<std::vector<Cell>>;
    return position.visit(Overloaded{[](const rules::MarkingBoard auto&) { return Flight(); },
                                     [](const rules::Missile& board) { return Flight(board.flight()); }});
}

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

proto::Position positionOf(const Game& game) {
    proto::Position shown = boardOf(game.match.position());
    if (game.isOver()) return shown;
    shown.turn = game.match.toMove();
    shown.legal = game.match.position().legalMoves();
    return shown;
}

std::optional<proto::GameResult> resultOf(const Game& game) {
    if (!game.match.state().outcome) return std::nullopt;
    return proto::GameResult{*game.match.state().outcome, game.match.position().winningLine(),
                             game.match.state().worth};
}

std::optional<proto::Offer> offerOf(const Game& game) {
    if (game.rematchOffer) return proto::Offer{proto::OfferKind::Rematch, game.rematchOffer->by};
    if (game.match.state().drawOffer) return proto::Offer{proto::OfferKind::Draw, *game.match.state().drawOffer};
    return std::nullopt;
}

proto::Series seriesOf(const Game& game) {
    proto::Series series = game.setup.seriesBefore;
    const auto& outcome = game.match.state().outcome;
    if (game.counts()) ++(outcome->winner ? series.wins[*outcome->winner] : series.draws);
    return series;
}

proto::OwnGame gameFor(const World& world, const Game& game, const Account* viewer) {
    proto::OwnGame own{.game = {.id = game.id,
                                .variant = rules::nameOf(game.setup.terms.variant),
                                .rated = game.setup.rated,
                                .time = game.setup.terms.time,
                                .players = playersOf(game),
                                .moves = game.match.state().moves,
                                .position = positionOf(game),
                                .clock = game.match.clockAt(world.now.instant),
                                .result = resultOf(game),
                                .series = seriesOf(game),
                                .online = game.isOnline(),
                                .canAbort = game.match.canAbort(),
                                .offer = offerOf(game),
                                .ratings = ratingsOf(game),
                                .scored = game.setup.scored,
                                .startPly = game.setup.startPly,
                                .movedAt = game.notes.movedAt,
                                .paused = game.match.isPaused(),
                                .puzzle = puzzleOf(game.setup, game.match.state().moves),
                                .tournament = tournamentOf(game, viewer)}};
    if (game.notes.rematch) own.game.rematchId = world.memory.idOf(*game.notes.rematch);
    for (const Side side : kSides) {
        if (game.sidesOf(viewer)[side]) own.you.push_back(side);
    }
    if (game.includes(viewer) && !game.isMovedBy(viewer)) own.host = userOf(*game.movers.x);
    if (viewer != nullptr && viewer->gameNames.contains(game.setup.number))
        own.name = viewer->gameNames.at(game.setup.number);
    return own;
}

proto::OwnGame gameWithMarksFor(const World& world, const Game& game, const Account* viewer) {
    proto::OwnGame own = gameFor(world, game, viewer);
    if (viewer == nullptr || !game.match.isForTwo()) return own;
    BySide<std::optional<proto::Mark>> marks;
    for (const Side side : kSides) {
        const Seat& seat = game.setup.seats[side];
        const Account& sitter = *game.seated[side];
        const bool wanted = viewer->preferences.settings.customMarks && !viewer->hasBlocked(sitter);
        if (seat.computer || !seat.typedName.empty()) continue;
        if (wanted || &sitter == viewer || game.movers[side] == viewer) marks[side] = sitter.preferences.mark;
    }
    if (const auto side = typedSeatOf(game, *viewer)) marks[*side] = viewer->preferences.mark;
    // One mark for both sides would make the board unreadable.
    if (game.seated.x == game.seated.o && marks.x) marks.o.reset();
    if (marks.x || marks.o) own.marks = std::move(marks);
    return own;
}

std::vector<proto::Challenge> openChallengesOf(const World& world, const Account& creator) {
    std::vector<proto::Challenge> open;
    for (const ChallengeRow& challenge : creator.challenges) {
        if (world.dateFor(limits::kChallengeLife) >= challenge.expiresAt) continue;
        open.push_back(challengeOf(challenge, creator.row, true));
    }
    return open;
}

std::vector<proto::OwnGame> unfinishedGamesOf(World& world, const Account& account) {
    std::vector<proto::OwnGame> games;
    games.reserve(account.unfinished.size());
    for (const GameNumber number : account.unfinished) {
        games.push_back(gameFor(world, world.memory.games().at(number), &account));
    }
    return games;
}

}  // namespace noughts::core
