#include "training/tactics/rating.hpp"

#include <algorithm>
#include <cmath>

#include "training/tactics/casual_player.hpp"

namespace noughts::tactics {

namespace {

constexpr double kEasiest = 400;
constexpr double kForTwiceTheMoves = 380;
constexpr double kForTwiceTheLures = 130;
constexpr double kForTwiceTheChoice = 25;
constexpr double kForALaterTrap = 90;

/// The moves that look at least as good as this one, itself included.
double luresBeside(const std::vector<Appeal>& appeals, Cell move) {
    const int score = std::ranges::find(appeals, move, &Appeal::move)->score;
    return static_cast<double>(std::ranges::count_if(appeals, [&](Appeal each) { return each.score >= score; }));
}

/// The later turns of the solution in which the move that looks best is not proved to win.
int laterTraps(rules::Position position, Cell move, Prover& prover) {
    for (int traps = 0;;) {
        prover.allow(kPlayNodes);
        position = position.play(move).value();
        if (position.turn()) position = position.play(prover.bestDefence(position).move).value();
        if (!position.turn()) return traps;
        move = prover.quickestWin(position).value().move;
        const std::vector<Appeal> appeals = glanceAt(position);
        prover.allow(kProofNodes);
        if (prover.judge(position, std::ranges::max(appeals, {}, &Appeal::score).move) != Verdict::Wins) ++traps;
    }
}

}  // namespace

int ratingOf(const rules::Position& position, Win solution, Prover& prover) {
    const std::vector<Appeal> appeals = glanceAt(position);
    const double rating = kEasiest + (kForTwiceTheMoves * std::log2(solution.moves)) +
                          (kForTwiceTheLures * std::log2(luresBeside(appeals, solution.move))) +
                          (kForTwiceTheChoice * std::log2(appeals.size())) +
                          (kForALaterTrap * laterTraps(position, solution.move, prover));
    return 10 * static_cast<int>(std::lround(rating / 10));
}

}  // namespace noughts::tactics
