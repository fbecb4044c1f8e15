#include "server/store/standing/standing.hpp"

#include <algorithm>

namespace noughts::store {

using namespace core;

void write(Database& database, const StandingRow& row) {
    const Counters& count = row.counters;
    database.run(R"(INSERT INTO standings (account, games, wins, draws, losses, points, wins_as_x, wins_as_o, ties,
                                           new_game_presses, lean_to_x, stars, board_style, mark_style, sound_style)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15)
                    ON CONFLICT DO UPDATE SET games = ?2, wins = ?3, draws = ?4, losses = ?5, points = ?6,
                                              wins_as_x = ?7, wins_as_o = ?8, ties = ?9, new_game_presses = ?10,
                                              lean_to_x = ?11, stars = ?12, board_style = ?13, mark_style = ?14,
                                              sound_style = ?15)",
                 row.account, count.games, count.wins, count.draws, count.losses, count.points, count.winsAsX,
                 count.winsAsO, count.ties, count.newGamePresses, row.leanToX, row.stars, row.style.board,
                 row.style.marks, row.style.sounds);
}

void write(Database& database, const LadderRow& row) {
    database.run(R"(INSERT INTO ladders (account, variant, climbed, ahead) VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT DO UPDATE SET climbed = ?3, ahead = ?4)",
                 row.account, row.variant, row.climbed, row.ahead);
}

void write(Database& database, const UnlockRow& row) {
    database.run("INSERT INTO unlocks (account, achievement, unlocked_at) VALUES (?, ?, ?)", row.account,
                 row.achievement, row.at);
}

void write(Database& database, const RatingRow& row) {
    database.run(R"(REPLACE INTO ratings (account, variant, rating, deviation, volatility, games, played_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
                 row.account, row.variant, row.values.rating, row.values.deviation, row.values.volatility, row.games,
                 row.playedAt);
    // A point is never dated before the last one, so the history stays in order even if the clock was set back.
    database.run(R"(INSERT INTO rating_history (account, variant, played_at, games, rating) VALUES (?1, ?2,
                        max(?3, ifnull((SELECT max(played_at) FROM rating_history WHERE account = ?1 AND variant = ?2), 0)),
                        ?4, ?5))",
                 row.account, row.variant, row.playedAt, row.games, row.values.rounded());
}

void write(Database& database, const PreviousGameRow& row) {
    database.run(R"(INSERT INTO previous_games (account, variant, board, moves, ended_at) VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT DO UPDATE SET board = ?3, moves = ?4, ended_at = ?5)",
                 row.account, row.variant, row.fingerprint.board, row.fingerprint.moves, row.fingerprint.endedAt);
}

void write(Database& database, const OpponentCountRow& row) {
    invariant(row.account < row.opponent, "a pair's games of a day are stored under its lower id");
    // Only one day is kept. These are two ranges, because `day != ?` would walk all of today's rows.
    database.run("DELETE FROM meetings WHERE account = ? AND day < ?", row.account, row.day);
    database.run("DELETE FROM meetings WHERE account = ? AND day > ?", row.account, row.day);
    database.run("REPLACE INTO meetings (account, day, opponent, games) VALUES (?, ?, ?, ?)", row.account, row.day,
                 row.opponent, row.games);
}

void write(Database& database, const PlayedRow& row) {
    constexpr Sql kPlayed = "INSERT INTO played (account, ended_at, game) VALUES (?, ?, ?)";
    constexpr Sql kPractised = "INSERT INTO practice_played (account, ended_at, game) VALUES (?, ?, ?)";
    database.run(row.practice ? kPractised : kPlayed, row.account, row.endedAt, row.game);
}

void write(Database& database, const AddHeadToHead& add) {
    invariant(add.account < add.opponent, "a pair's results are stored under its lower id");
    database.run(R"(INSERT INTO head_to_head (account, opponent, wins, draws, losses) VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT DO UPDATE SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5)",
                 add.account, add.opponent, add.results);
}

void eraseStanding(Database& database, AccountId account) {
    database.run("DELETE FROM standings WHERE account = ?", account);
    database.run("DELETE FROM ladders WHERE account = ?", account);
    database.run("DELETE FROM unlocks WHERE account = ?", account);
    database.run("DELETE FROM ratings WHERE account = ?", account);
    database.run("DELETE FROM previous_games WHERE account = ?", account);
    database.run("DELETE FROM hidden_entries WHERE account = ?", account);
}

Standing readShownStanding(Database& database, AccountId account) {
    Standing standing{.row = {.account = account}};
    StandingRow& row = standing.row;
    Counters& count = row.counters;
    database
        .query(R"(SELECT games, wins, draws, losses, points, wins_as_x, wins_as_o, ties, new_game_presses, lean_to_x,
                         stars, board_style, mark_style, sound_style
                  FROM standings WHERE account = ?)",
               account)
        .next(count.games, count.wins, count.draws, count.losses, count.points, count.winsAsX, count.winsAsO,
              count.ties, count.newGamePresses, row.leanToX, row.stars, row.style.board, row.style.marks,
              row.style.sounds);
    Query unlocks = database.query("SELECT achievement, unlocked_at FROM unlocks WHERE account = ?", account);
    for (UnlockRow each{.account = account}; unlocks.next(each.achievement, each.at);) standing.unlocks.push_back(each);
    Query ratings = database.query(
        "SELECT variant, rating, deviation, volatility, games, played_at FROM ratings WHERE account = ?", account);
    for (RatingRow each{.account = account}; ratings.next(each.variant);) {
        ratings.read(each.values.rating, each.values.deviation, each.values.volatility, each.games, each.playedAt);
        standing.ratings.emplace(each.variant, each);
    }
    Query ladders = database.query("SELECT variant, climbed, ahead FROM ladders WHERE account = ?", account);
    for (LadderRow each{.account = account}; ladders.next(each.variant, each.climbed, each.ahead);) {
        standing.ladders.emplace(each.variant, each);
    }
    return standing;
}

Standing readStanding(Database& database, AccountId account) {
    Standing standing = readShownStanding(database, account);
    Query previous =
        database.query("SELECT variant, board, moves, ended_at FROM previous_games WHERE account = ?", account);
    for (PreviousGameRow row;
         previous.next(row.variant, row.fingerprint.board, row.fingerprint.moves, row.fingerprint.endedAt);) {
        standing.previousGames[row.variant] = row.fingerprint;
    }
    Query meetings = database.query("SELECT day, opponent, games FROM meetings WHERE account = ?", account);
    for (OpponentCountRow row; meetings.next(standing.opponentsDay, row.opponent, row.games);) {
        standing.opponents.add(row.opponent, row.games);
    }
    return standing;
}

proto::Tally readHeadToHead(Database& database, AccountId account, AccountId opponent) {
    constexpr Sql kFind = "SELECT wins, draws, losses FROM head_to_head WHERE account = ? AND opponent = ?";
    proto::Tally tally;
    database.query(kFind, std::min(account, opponent), std::max(account, opponent)).next(tally);
    if (account > opponent) std::swap(tally.wins, tally.losses);
    return tally;
}

/// The chart has a point for each of the latest games, and before those one for each day on which there was a game.
proto::Answer answerTo(Database& database, AccountId account, const RatingHistoryQuery& query) {
    constexpr int kGamesCharted = 100;
    constexpr int kDaysCharted = 365;
    proto::RatingHistory found;
    auto& points = found.history;
    const auto addLatest = [&](Timestamp before, int count) {
        const auto had = points.size();
        Query rows = database.query(R"(SELECT played_at, rating FROM rating_history
                                       WHERE account = ? AND variant = ? AND played_at < ?
                                       ORDER BY played_at DESC, games DESC LIMIT ?)",
                                    account, query.variant, before, count);
        while (rows.next()) {
            auto& point = points.emplace_back();
            rows.read(point.at, point.rating);
        }
        return points.size() > had;
    };
    bool more = addLatest(Timestamp::max(), kGamesCharted);
    for (int day = 0; more && day < kDaysCharted; ++day) {
        more = addLatest(std::chrono::floor<std::chrono::days>(points.back().at), 1);
    }
    std::ranges::reverse(points);
    return found;
}

}  // namespace noughts::store
