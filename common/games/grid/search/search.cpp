#include "common/games/grid/search/search.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/games/grid/search/alpha_beta.hpp"
#include "common/games/grid/search/continuation.hpp"
#include "common/games/grid/search/moves.hpp"
#include "common/games/grid/search/value.hpp"

namespace noughts::ai::grid {

Finding Search::run(const rules::Grid& grid, Meter& meter, Barred barred) {
    board_.load(grid);
    Finding found = choose(meter, barred);
    found.continuation = continuationAfter(grid, found.move, [&](Cell move) {
        board_.place(board_.numberOf(move));
        const auto reply = expectedCell();
        return reply ? std::optional(board_.cellAt(*reply)) : std::nullopt;
    });
    return found;
}

/// The best move on the board, if it is plain to see or the table has it.
std::optional<int> Search::expectedCell() const {
    if (const auto win = winningCell(board_)) return win;
    const bool mustBlock = !board_.threats(other(board_.turn())).empty();
    if (const auto fork = mustBlock ? std::nullopt : forkingCell(board_)) return fork;
    if (const auto known = table_.find(board_.key())) return known->move;
    Moves answers(board_, 0);
    answers.addAnswers();
    return answers.size() > 0 ? std::optional(answers.take()) : std::nullopt;
}

Finding Search::choose(Meter& meter, Barred barred) {
    if (const auto cell = winningCell(board_, barred)) return {board_.cellAt(*cell), 1, true};

    const auto salt = static_cast<unsigned>(random_.bits());
    std::vector<int> moves = candidates(barred, salt);
    if (moves.size() == 1 && barred.empty()) meter.hurry();
    return deepen(std::move(moves), meter, salt);
}

/// At least one move, and among them a best one. The first is the one to play if there is no time to think.
std::vector<int> Search::candidates(Barred barred, unsigned salt) {
    const auto parry = parryingCell(board_);
    const auto fork = board_.threats(other(board_.turn())).empty() ? forkingCell(board_) : std::nullopt;

    std::vector<int> cells;
    Moves moves(board_, salt);
    const auto collect = [&](std::size_t most) {
        if (const auto first = parry ? parry : fork) moves.prefer(*first);
        while (moves.size() > 0 && cells.size() < most) {
            if (const int cell = moves.take(); !isAmong(barred, board_.cellAt(cell))) cells.push_back(cell);
        }
    };
    // A barred move can still come later, so that other moves than the answers may hold: as a later mark of this turn,
    // or as a win that the other side has to block before it can fork.
    const auto need = moves.addAnswers();
    const bool canWait = board_.marksLeft() > 1 || (need == Moves::Need::StopAFork && winningCell(board_));
    if (need == Moves::Need::None || (canWait && !barred.empty())) moves.addAll(1);
    collect(kMaxCells);
    if (cells.empty()) {
        moves.addAll(0);
        collect(1);
    }
    return cells;
}

Finding Search::deepen(std::vector<int> moves, Meter& meter, unsigned salt) {
    AlphaBeta search(board_, table_, meter, salt);
    double score = expectation(estimate(board_));
    double previous = score;
    int depth = 1;
    while (const auto verdict = search.chooseAmong(moves, depth)) {
        if (std::abs(verdict->value) >= kWin || verdict->solved) {
            return {board_.cellAt(moves.front()), expectation(verdict->value), true};
        }
        // Each depth flatters the side that moves last in it, so the score is the mean of two.
        const double latest = expectation(verdict->value);
        const bool decided = std::abs(verdict->value) == kLikelyWin;
        score = decided ? latest : (previous + latest) / 2;
        previous = latest;
        // A likely result is looked at again, to prove it, before the search goes deeper.
        if (!decided || !search.beThorough()) depth = std::min(depth + 1, kMaxCells);
    }
    return {board_.cellAt(moves.front()), score, false};
}

}  // namespace noughts::ai::grid
