#include "server/store/puzzles/puzzles.hpp"

namespace noughts::store {

using namespace core;

void writePuzzle(Database& database, const Setup& setup) {
    const PuzzleSetup* puzzle = puzzleIn(setup);
    const auto* played = std::get_if<rules::Puzzle>(&setup.terms.variant);
    invariant((puzzle == nullptr) == (played == nullptr), "a puzzle, and no other game, has a PuzzleSetup");
    if (puzzle == nullptr) return;
    database.run("INSERT INTO puzzles (game, layout, luck, par, day, ranked) VALUES (?, ?, ?, ?, ?, ?)", setup.number,
                 rules::Missile(*played).symbols(), played->luck, puzzle->par, puzzle->day, puzzle->ranked);
}

void attachPuzzle(Database& database, Setup& setup) {
    if (!std::holds_alternative<rules::Puzzle>(setup.terms.variant)) return;
    Query row = database.query("SELECT layout, luck, par, day, ranked FROM puzzles WHERE game = ?", setup.number);
    const auto layout = row.next() ? rules::Layout::parse(row.take<std::string>()) : std::nullopt;
    if (!layout) throwDamaged("a puzzle has no layout");
    setup.terms.variant = rules::Puzzle{*layout, row.take<std::uint32_t>()};
    PuzzleSetup& puzzle = setup.attachment.emplace<PuzzleSetup>();
    row.read(puzzle.par, puzzle.day, puzzle.ranked);
}

void write(Database& database, const PuzzlePlayedRow& row) {
    database.run("INSERT INTO puzzles_played (account, ended_at, game, secret_until) VALUES (?, ?, ?, ?)", row.account,
                 row.endedAt, row.game, row.secretUntil);
}

void write(Database& database, const DailyRow& row) {
    database.run(R"(REPLACE INTO daily_records (account, tried, moves, solved, streak, best_streak, streak_before)
                    VALUES (?, ?, ?, ?, ?, ?, ?))",
                 row.account, row.tried, row.moves, row.solved, row.streak, row.bestStreak, row.streakBefore);
}

void eraseDaily(Database& database, AccountId account) {
    database.run("DELETE FROM daily_records WHERE account = ?", account);
}

DailyRow readDaily(Database& database, AccountId account) {
    constexpr Sql kFind =
        "SELECT account, tried, moves, solved, streak, best_streak, streak_before FROM daily_records WHERE account = ?";
    DailyRow row;
    database.query(kFind, account)
        .next(row.account, row.tried, row.moves, row.solved, row.streak, row.bestStreak, row.streakBefore);
    return row;
}

}  // namespace noughts::store
