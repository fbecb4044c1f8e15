#include "server/core/puzzles/views.hpp"

#include "common/games/missile/search/generator.hpp"

namespace noughts::core {

std::optional<Timestamp> countsUntil(const Setup& setup) {
    const PuzzleSetup* puzzle = puzzleIn(setup);
    if (puzzle == nullptr || setup.startedAt >= puzzle->secretUntil()) return std::nullopt;
    return puzzle->secretUntil() + std::chrono::days(1);
}

std::optional<proto::Puzzle> puzzleOf(const Setup& setup, const std::vector<Move>& moves) {
    const PuzzleSetup* attempt = puzzleIn(setup);
    if (attempt == nullptr) return std::nullopt;
    const auto& played = std::get<rules::Puzzle>(setup.terms.variant);
    rules::Missile position(played);
    proto::Puzzle puzzle{.par = attempt->par,
                         .difficulty = ai::missile::difficultyOf(attempt->par),
                         .start = {position.symbols(), rules::Layout::kSide}};
    if (attempt->day) {
        puzzle.daily = {attempt->secretUntil(), attempt->ranked, countsUntil(setup)};
    } else {
        puzzle.seed = static_cast<int>(played.luck);
    }
    for (const Move& move : moves) {
        const auto before = position.launcher();
        position.place(move);
        if (const auto launcher = position.launcher(); launcher && !before) puzzle.launchers.push_back(*launcher);
    }
    return puzzle;
}

proto::DailyRecord dailyRecordOf(const DailyRow& daily, Timestamp now) {
    const Day today = std::chrono::floor<std::chrono::days>(now);
    return {today - daily.solved <= std::chrono::days(1) ? daily.streak : 0, daily.bestStreak, daily.tried >= today,
            daily.solved >= today};
}

}  // namespace noughts::core
