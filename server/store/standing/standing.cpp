#include "server/store/standing_writes.hpp"

namespace noughts::store {

using namespace core;

void write(Database& database, const StandingRow& row) {
    const Counters& count = row.counters;
    database.run(R"(INSERT INTO standings (account, games, wins, draws, losses, points, wins_as_x, wins_as_o, ties,
                                           new_game_presses, lean_to_x, stars, board_style, mark_style, sound_style,
                                           ladder)
                    VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16)
                    ON CONFLICT DO UPDATE SET games = ?2, wins = ?3, draws = ?4, losses = ?5, points = ?6,
                                              wins_as_x = ?7, wins_as_o = ?8, ties = ?9, new_game_presses = ?10,
                                              lean_to_x = ?11, stars = ?12, board_style = ?13, mark_style = ?14,
                                              sound_style = ?15, ladder = ?16)",
                 row.account, count.games, count.wins, count.draws, count.losses, count.points, count.winsAsX,
                 count.winsAsO, count.ties, count.newGamePresses, row.leanToX, row.stars, row.style.board,
                 row.style.marks, row.style.sounds, row.ladder);
}

void write(Database& database, const UnlockRow& row) {
    database.run("INSERT INTO unlocks (account, achievement, unlocked_at) VALUES (?, ?, ?)", row.account,
                 row.achievement, row.at);
}

void write(Database& database, const RatingRow& row) {
    const std::string variant = rules::nameOf(row.variant);
    database.run(R"(REPLACE INTO ratings (account, variant, rating, deviation, volatility, games, played_at)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
                 row.account, variant, row.values.rating, row.values.deviation, row.values.volatility, row.games,
                 row.playedAt);
    // Its time never goes back, so that the history stays in order after a wrong date.
    database.run(R"(INSERT INTO rating_history (account, variant, played_at, games, rating) VALUES (?1, ?2,
                        max(?3, ifnull((SELECT max(played_at) FROM rating_history WHERE account = ?1 AND variant = ?2), 0)),
                        ?4, ?5))",
                 row.account, variant, row.playedAt, row.games, row.values.rounded());
}

void write(Database& database, const PreviousGameRow& row) {
    database.run(R"(INSERT INTO previous_games (account, variant, board, moves) VALUES (?1, ?2, ?3, ?4)
                    ON CONFLICT DO UPDATE SET board = ?3, moves = ?4)",
                 row.account, rules::nameOf(row.variant), row.fingerprint.board, row.fingerprint.moves);
}

void write(Database& database, const OpponentCountRow& row) {
    const Day day = row.day;
    // Two ranges, because != would walk all of today's rows. The later one is for a clock that was put back.
    database.run("DELETE FROM meetings WHERE account = ? AND day < ?", row.account, day);
    database.run("DELETE FROM meetings WHERE account = ? AND day > ?", row.account, day);
    database.run("REPLACE INTO meetings (account, day, opponent, games) VALUES (?, ?, ?, ?)", row.account, day,
                 row.opponent, row.games);
}

void write(Database& database, const PlayedRow& row) {
    const auto insert = [&](Sql sql) { database.run(sql, row.account, row.endedAt, row.game); };
    if (row.practice) return insert("INSERT INTO practice_played (account, ended_at, game) VALUES (?, ?, ?)");
    insert("INSERT INTO played (account, ended_at, game) VALUES (?, ?, ?)");
}

void write(Database& database, const PuzzlePlayedRow& row) {
    database.run("INSERT INTO puzzles_played (account, ended_at, game, secret_until) VALUES (?, ?, ?, ?)", row.account,
                 row.endedAt, row.game, row.secretUntil);
}

void write(Database& database, const DailyRow& row) {
    database.run(
        R"(REPLACE INTO daily_records (account, tried, moves, solved, streak, best_streak, streak_before)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
        row.account, row.tried, row.moves, row.solved, row.streak, row.bestStreak, row.streakBefore);
}

void write(Database& database, const AddHeadToHead& add) {
    database.run(R"(INSERT INTO head_to_head (account, opponent, wins, draws, losses) VALUES (?1, ?2, ?3, ?4, ?5)
                    ON CONFLICT DO UPDATE SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5)",
                 add.account, add.opponent, add.results.wins, add.results.draws, add.results.losses);
}

}  // namespace noughts::store
