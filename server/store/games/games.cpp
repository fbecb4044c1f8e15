#include "server/store/games/games.hpp"

#include <algorithm>

#include "proto/games/history.hpp"
#include "server/store/games/deadlines.hpp"
#include "views/games.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// Binds the columns from `moves` to `move_ms`. A move that goes from one cell to another is stored as both cells.
void bindProgress(Query& query, const Progress& progress) {
    const auto& outcome = progress.outcome;
    std::vector<Cell> cells;
    cells.reserve(progress.moves.size());
    for (const Move& move : progress.moves) {
        cells.push_back(move.cell());
        if (move.to) cells.push_back(*move.to);
    }
    query.bind(cells, progress.clocks, progress.begun, progress.drawOffer, outcome ? outcome->winner : std::nullopt,
               outcome ? std::optional(outcome->reason) : std::nullopt, progress.endedAt);
    for (const Side side : kSides) {
        if (const auto& ratings = progress.ratings) {
            query.bind((*ratings)[side].rating, (*ratings)[side].provisional, (*ratings)[side].change);
        } else {
            query.bind(std::nullopt, std::nullopt, std::nullopt);
        }
    }
    query.bind(progress.movedAt, progress.worth, progress.moveTimes);
}

void readProgress(Query& query, const rules::Variant& variant, Progress& progress) {
    const bool hasTwoCellsAMove = std::visit(
        Overloaded{[](rules::MarkingVariant auto) { return false; }, [](const rules::Puzzle&) { return true; }},
        variant);
    for (const Cell cell : query.take<std::vector<Cell>>()) {
        if (hasTwoCellsAMove && !progress.moves.empty() && !progress.moves.back().to) {
            progress.moves.back().to = cell;
        } else {
            progress.moves.emplace_back(cell);
        }
    }
    std::optional<Side> winner;
    std::optional<Reason> reason;
    query.read(progress.clocks, progress.begun, progress.drawOffer, winner, reason, progress.endedAt);
    BySide<proto::SeatRating> ratings;
    for (const Side side : kSides) query.read(ratings[side].rating, ratings[side].provisional, ratings[side].change);
    query.read(progress.movedAt, progress.worth, progress.moveTimes);
    if (ratings.x.change) progress.ratings = ratings;
    if (reason) progress.outcome = Outcome{winner, *reason};
}

}  // namespace

void write(Database& database, const GameRow& row) {
    const Setup& setup = row.setup;
    Query insert = database.query(
        R"(INSERT INTO games (number, rated, scored, host, series_x, series_o, series_draws, code, started_at, start_ply,
                              listed, previous, swapped, from_device, opening_plies, variant, time_s, increment_s,
                              x_account, x_typed_name, x_token, x_computer, o_account, o_typed_name, o_token, o_computer,
                              moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at,
                              x_rating, x_provisional, x_change, o_rating, o_provisional, o_change, moved_at, worth,
                              move_ms)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,
                   ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
        setup.number, setup.rated, setup.scored, setup.host, setup.seriesBefore.wins, setup.seriesBefore.draws,
        nullIfEmpty(setup.code), setup.startedAt, setup.startPly, setup.listed, setup.previous, setup.swapped,
        setup.fromDevice, setup.openingPlies, setup.terms);
    for (const Side side : kSides) {
        const Seat& seat = setup.seats[side];
        insert.bind(seat.account, nullIfEmpty(seat.typedName), seat.token, seat.computer);
    }
    bindProgress(insert, row.progress);
    insert.next();
}

void write(Database& database, const SaveProgress& save) {
    Query update = database.query(R"(UPDATE games SET moves = ?, x_ms = ?, o_ms = ?, begun = ?, draw_offer = ?,
                                         winner = ?, reason = ?, ended_at = ?, x_rating = ?, x_provisional = ?,
                                         x_change = ?, o_rating = ?, o_provisional = ?, o_change = ?, moved_at = ?,
                                         worth = ?, move_ms = ?
                                     WHERE number = ?)");
    bindProgress(update, save.progress);
    update.bind(save.game);
    update.next();
}

std::optional<GameRow> readGameRow(Database& database, GameNumber number) {
    Query row = database.query(
        R"(SELECT (SELECT number FROM games WHERE previous = ?1), rated, scored, host, series_x, series_o, series_draws,
                  code, started_at, start_ply, listed, previous, swapped, from_device, opening_plies,
                  variant, time_s, increment_s,
                  x_account, x_typed_name, x_token, x_computer, o_account, o_typed_name, o_token, o_computer,
                  moves, x_ms, o_ms, begun, draw_offer, winner, reason, ended_at,
                  x_rating, x_provisional, x_change, o_rating, o_provisional, o_change, moved_at, worth, move_ms
           FROM games WHERE number = ?1)",
        number);
    if (!row.next()) return std::nullopt;
    GameRow game{.setup = {.number = number}};
    Setup& setup = game.setup;
    row.read(game.progress.rematch, setup.rated, setup.scored, setup.host, setup.seriesBefore.wins,
             setup.seriesBefore.draws, setup.code, setup.startedAt, setup.startPly, setup.listed, setup.previous,
             setup.swapped, setup.fromDevice, setup.openingPlies, setup.terms);
    for (const Side side : kSides) {
        Seat& seat = setup.seats[side];
        row.read(seat.account, seat.typedName, seat.token, seat.computer);
    }
    readProgress(row, setup.terms.variant, game.progress);
    if (isByDays(setup.terms.time)) game.progress.deadline = readDeadline(database, number);
    Query takeBack = database.query("SELECT side, agreed FROM take_backs WHERE game = ?", number);
    if (TakeBack asked; takeBack.next(asked.by, asked.agreed)) game.progress.takeBack = asked;
    return game;
}

void write(Database& database, const TakeBackRow& row) {
    if (const auto& asked = row.takeBack) {
        database.run("REPLACE INTO take_backs (game, side, agreed) VALUES (?, ?, ?)", row.game, asked->by,
                     asked->agreed);
    } else {
        database.run("DELETE FROM take_backs WHERE game = ?", row.game);
    }
}

void write(Database& database, const GameNameRow& row) {
    if (row.name.empty()) {
        database.run("DELETE FROM game_names WHERE account = ? AND game = ?", row.account, row.game);
    } else {
        database.run("REPLACE INTO game_names (account, game, name) VALUES (?, ?, ?)", row.account, row.game, row.name);
    }
}

SavedGames readSavedGames(Database& database, AccountId account) {
    SavedGames saved;
    saved.unfinished = database.values<GameNumber>(
        R"(SELECT number FROM games WHERE reason IS NULL AND x_account = ?1
           UNION SELECT number FROM games WHERE reason IS NULL AND o_account = ?1
           UNION SELECT number FROM games WHERE reason IS NULL AND host = ?1 ORDER BY number)",
        account);
    saved.byDays =
        database
            .value<int>(
                R"(SELECT count(*) FROM deadlines WHERE game IN (SELECT number FROM games WHERE reason IS NULL AND x_account = ?1
                                         UNION ALL SELECT number FROM games WHERE reason IS NULL AND o_account = ?1))",
                account)
            .value();
    Query names = database.query("SELECT game, name FROM game_names WHERE account = ?", account);
    for (GameNameRow row; names.next(row.game, row.name);) saved.names[row.game] = row.name;
    return saved;
}

std::vector<GameNumber> readGamesWithRunningClocks(Database& database) {
    return database.values<GameNumber>(R"(SELECT number FROM games INDEXED BY games_with_running_clocks
        WHERE reason IS NULL AND host IS NULL AND time_s < 86400 AND begun = 1)");
}

bool isUnfinished(Database& database, GameNumber number) {
    // The plus sign stops SQLite from looking up the row by its number.
    constexpr Sql kFind = "SELECT 1 FROM games INDEXED BY unfinished_by_x WHERE reason IS NULL AND +number = ?";
    return database.query(kFind, number).next();
}

Digest readGameIdKey(Database& database) {
    const auto key = database.value<Digest>("SELECT game_id_key FROM server");
    if (!key) throwDamaged("the key of the game ids is missing");
    return *key;
}

GameIds readGameIds(Database& database) {
    const Digest key = readGameIdKey(database);
    return GameIds(key, database.value<GameNumber>("SELECT first_wordless_game FROM server").value());
}

GameNumbering readGameNumbering(Database& database) {
    GameNumbering numbering{.idKey = readGameIdKey(database)};
    database
        .query(R"(SELECT max(first_new_game, (SELECT ifnull(max(number), 0) + 1 FROM games)), first_wordless_game
                  FROM server)")
        .next(numbering.next, numbering.firstWordless);
    return numbering;
}

proto::Answer answerTo(Database& database, const SeriesQuery& query) {
    constexpr int kGamesOfASeries = 200;
    const GameIds ids = readGameIds(database);
    proto::Rounds series;
    bool swapped = false;
    std::optional<GameNumber> number = query.last;
    for (int count = 0; number && count < kGamesOfASeries; ++count) {
        const auto game = readGameRow(database, *number);
        if (!game) break;  // An aborted game can be removed while it is on a screen, and then get a rematch.
        if (game->counts()) {
            proto::Round round = views::roundOf(ids.idOf(*number), game->progress, game->turns());
            if (swapped && round.winner) round.winner = other(*round.winner);
            series.rounds.push_back(std::move(round));
        }
        swapped = swapped != game->setup.swapped;
        number = game->setup.previous;
    }
    std::ranges::reverse(series.rounds);
    return series;
}

}  // namespace noughts::store
