#include "server/store/puzzle_rows.hpp"

namespace noughts::store {

void readPuzzle(Database& database, core::Setup& setup) {
    if (!std::holds_alternative<rules::Puzzle>(setup.terms.variant)) return;
    Query row = database.query("SELECT layout, luck, par, day, ranked FROM puzzles WHERE game = ?", setup.number);
    const auto layout = row.next() ? rules::Layout::parse(row.take<std::string>()) : std::nullopt;
    if (!layout) throwDamaged("a puzzle has no layout");
    setup.terms.variant = rules::Puzzle{*layout, row.take<std::uint32_t>()};
    core::PuzzleSetup& puzzle = setup.attachment.emplace<core::PuzzleSetup>();
    row.read(puzzle.par, puzzle.day, puzzle.ranked);
}

void writePuzzle(Database& database, const core::Setup& setup) {
    const core::PuzzleSetup* puzzle = puzzleIn(setup);
    if (puzzle == nullptr) return;
    const auto& played = std::get<rules::Puzzle>(setup.terms.variant);
    database.run("INSERT INTO puzzles (game, layout, luck, par, day, ranked) VALUES (?, ?, ?, ?, ?, ?)", setup.number,
                 rules::Missile(played).symbols(), played.luck, puzzle->par, puzzle->day, puzzle->ranked);
}

}  // namespace noughts::store
