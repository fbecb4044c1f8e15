#include "client/device/tactics.hpp"

#include <array>

#include "client/device/studying.hpp"
#include "common/rating/glicko2.hpp"
#include "common/tactics/games.hpp"
#include "common/tactics/mistakes.hpp"
#include "views/games.hpp"

namespace noughts::device {

namespace {

/// Lower than a player's first rating, so that a child's first tactics are short ones.
constexpr double kFirstSolversRating = 900;

/// A tactic's rating is an estimate, which no solver's result corrects.
constexpr double kDeviationOfATactic = 100;

Checked<Studied> withTactics(Fields& fields) {
    if (tactics::hasTactics(fields.text("variant"))) return studiedIn(fields);
    return tl::unexpected(
        proto::Error{proto::ErrorCode::BadVariant, phrase("no_tactics", "This game has no tactics.")});
}

}  // namespace

Checked<JudgedMove> judgeTacticMove(Fields& fields) {
    const std::vector<Move> move = fields.moves("move");
    if (move.size() != 1) fields.blame("move");
    const auto studied = withTactics(fields);
    if (!studied) return tl::unexpected(studied.error());
    const auto next = studied->position.play(move.front());
    if (!next) return tl::unexpected(views::errorOf(match::refusalOf(next.error())));

    tactics::Prover prover(studied->variant, tactics::kPlayNodes);
    switch (prover.judge(studied->position, move.front().cell())) {
        case tactics::Verdict::Unknown:
            return JudgedMove{};
        case tactics::Verdict::Fails:
            return JudgedMove{false};
        case tactics::Verdict::Wins:
            break;
    }
    if (next->outcome()) return JudgedMove{true};
    prover.allow(tactics::kPlayNodes);
    const tactics::Defence defence = prover.bestDefence(*next);
    return JudgedMove{true, defence.move, defence.movesLeft};
}

Checked<WinningMove> solveTactic(Fields& fields) {
    const auto studied = withTactics(fields);
    if (!studied) return tl::unexpected(studied.error());
    if (!studied->position.turn()) return tl::unexpected(views::errorOf(match::kGameOver));
    const auto win = tactics::Prover(studied->variant, tactics::kPlayNodes).quickestWin(studied->position);
    if (win) return WinningMove{studied->position.ply(), win->move, win->moves};
    return tl::unexpected(proto::Error{proto::ErrorCode::NotFound,
                                       phrase("no_short_win", "No short way to win is left. Try your own move.")});
}

Checked<MissedWins> findMissedWins(Fields& fields) {
    const auto side = fields.named<Side>("side");
    if (!side) fields.blame("side");
    const int firstPly = fields.number("start_ply").value_or(0);
    const auto studied = withTactics(fields);
    if (!studied) return tl::unexpected(studied.error());
    MissedWins found;
    for (const auto& [ply, win] : tactics::findMistakes(studied->variant, fields.moves("moves"), *side, firstPly)) {
        found.missed.push_back({ply, win.move, win.moves});
    }
    return found;
}

Checked<SolversRating> rateSolver(Fields& fields) {
    const std::vector<int> numbers = fields.numbers("tries");
    if (numbers.size() % 3 != 0) fields.blame("tries");
    if (fields.fault()) return tl::unexpected(*fields.fault());
    rating::Glicko solver{.rating = kFirstSolversRating};
    int before = solver.rounded();
    for (std::size_t at = 0; at < numbers.size(); at += 3) {
        const rating::Glicko tactic{static_cast<double>(numbers[at]), kDeviationOfATactic};
        const std::array tried{rating::Encounter{tactic, numbers[at + 1] == 0 ? 0.0 : 1.0}};
        before = solver.rounded();
        solver = rating::afterGames(rating::afterIdling(solver, numbers[at + 2]), tried);
    }
    return SolversRating{solver.rounded(), solver.rounded() - before};
}

}  // namespace noughts::device
