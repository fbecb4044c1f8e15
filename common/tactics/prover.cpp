#include "common/tactics/prover.hpp"

#include <algorithm>
#include <vector>

#include "common/tactics/drop_board.hpp"
#include "common/tactics/games.hpp"
#include "common/tactics/gomoku_board.hpp"
#include "common/tactics/nested_board.hpp"

namespace noughts::tactics {

namespace {

/// A search with no limit on moves can pass a short win by, so wins of up to this length are looked for first.
constexpr int kShortWin = 3;

}  // namespace

Prover::Prover(const rules::Variant& variant, std::uint64_t nodes) : kind_(kindOf(variant)), search_(nodes) {}

Prover::Kind Prover::kindOf(const rules::Variant& variant) {
    invariant(hasTactics(rules::nameOf(variant)), "the game has tactics");
    const auto* grid = std::get_if<rules::GridShape>(&variant);
    if (grid == nullptr) return Kind::Nested;
    return grid->gravity ? Kind::Drop : Kind::Gomoku;
}

Answer Prover::winsWithin(const rules::Position& position, Side side, int moves) {
    if (const auto outcome = position.outcome()) return outcome->winner == side ? Answer::Wins : Answer::Never;
    const bool isToMove = position.turn() == side;
    switch (kind_) {
        case Kind::Nested:
            return search_.run(NestedBoard(position.as<rules::Nested>()), isToMove, moves);
        case Kind::Drop:
            return search_.run(DropBoard(ai::drop::Board(position.as<rules::Grid>())), isToMove, moves);
        case Kind::Gomoku:
            break;
    }
    return search_.run(GomokuBoard(position.as<rules::Grid>()), isToMove, moves);
}

Verdict Prover::judge(const rules::Position& position, Cell move) {
    const Side mover = position.turn().value();
    const rules::Position next = position.play(move).value();
    if (const auto outcome = next.outcome()) return outcome->winner == mover ? Verdict::Wins : Verdict::Fails;
    for (int moves = 1; moves <= kLongestWin && !ranOut(); ++moves) {
        // Where the search is not exact, only a win of the other side shows that the move fails.
        const Answer theirs = isExact() ? Answer::Never : winsWithin(next, other(mover), moves);
        if (theirs == Answer::Wins) return Verdict::Fails;
        const Answer ours = winsWithin(next, mover, isExact() && moves > kShortWin ? kAnyLength : moves);
        if (ours == Answer::Wins) return Verdict::Wins;
        if (ours == Answer::Never && theirs == Answer::Never) return isExact() ? Verdict::Fails : Verdict::Unknown;
    }
    return Verdict::Unknown;
}

std::optional<Cell> Prover::moveThatWinsIn(const rules::Position& position, int moves) {
    const Side mover = position.turn().value();
    std::optional<Cell> found;
    for (const Move& move : position.legalMoves()) {
        const rules::Position next = position.play(move).value();
        // In Super a move can also win by leaving the other side only moves that lose at once, but that is slower.
        if (next.outcome() && next.outcome()->winner == mover) return move.cell();
        if (!found && winsWithin(next, mover, moves - 1) == Answer::Wins) found = move.cell();
        if (found && moves > 1) break;
    }
    return found;
}

std::optional<Win> Prover::quickestWin(const rules::Position& position, int mostMoves) {
    const Side mover = position.turn().value();
    for (int moves = 1; moves <= mostMoves && !ranOut(); ++moves) {
        if (isExact() && moves == kShortWin + 1 && winsWithin(position, mover, kAnyLength) != Answer::Wins) break;
        const Answer answer = winsWithin(position, mover, moves);
        if (answer == Answer::Never) break;
        if (answer != Answer::Wins) continue;
        if (const auto move = moveThatWinsIn(position, moves)) return Win{*move, moves};
    }
    return std::nullopt;
}

bool Prover::allOthersFail(const rules::Position& position, Cell move) {
    return std::ranges::all_of(position.legalMoves(), [&](const Move& each) {
        return each.cell() == move || judge(position, each.cell()) == Verdict::Fails;
    });
}

std::optional<Win> Prover::onlyWin(const rules::Position& position) {
    const auto win = quickestWin(position, kLongestTactic);
    return win && allOthersFail(position, win->move) ? win : std::nullopt;
}

Defence Prover::bestDefence(const rules::Position& position) {
    const Side winner = other(position.turn().value());
    std::vector<Cell> longest = marksOf(position.legalMoves());
    for (int moves = 0; moves <= kLongestWin; ++moves) {
        std::vector<Cell> longer = longest;
        std::erase_if(
            longer, [&](Cell move) { return winsWithin(position.play(move).value(), winner, moves) == Answer::Wins; });
        if (ranOut()) break;
        if (!longer.empty()) {
            longest = std::move(longer);
            continue;
        }
        // Among equals, a person would take the cell that the winner wants next.
        const auto wanted = moves > 0 ? moveThatWinsIn(position.play(longest.front()).value(), moves) : std::nullopt;
        const bool canTakeIt = wanted && std::ranges::find(longest, *wanted) != longest.end();
        return {canTakeIt ? *wanted : longest.front(), moves};
    }
    return {longest.front(), std::nullopt};
}

}  // namespace noughts::tactics
