#include "common/ai/lines.hpp"

#include <algorithm>

namespace noughts::ai {

namespace {

/// The nodes that find a missing mark of a turn, when the line's own search needed next to none.
constexpr std::uint64_t kLeastNodesForAMark = 200;

/// Makes `more`, which was found at the end of `line`, the rest of it.
void extend(Analysis& line, const Analysis& more) {
    line.continuation.push_back(more.best);
    line.continuation.insert(line.continuation.end(), more.continuation.begin(), more.continuation.end());
    line.nodes += more.nodes;
}

/// A search returns early from a forced move, with only a rough score. The rest of the budget goes to what follows it.
Analysis searchPastForcedMoves(Search& search, const rules::Position& position, const Budget& budget, Barred barred) {
    Analysis line = search.run(position, budget, barred);
    rules::Position next = position.play(line.best).value();
    const auto hasBudget = [&] { return line.nodes < budget.nodes && !(budget.shouldStop && budget.shouldStop()); };
    for (std::size_t forced = 0; !line.certain && next.turn() && hasBudget(); ++forced) {
        const Analysis reply = search.run(next, {budget.nodes - line.nodes, budget.shouldStop});
        line.continuation.resize(forced);
        extend(line, reply);
        line.score = reply.score;
        line.certain = reply.certain;
        next = next.play(reply.best).value();
    }
    return line;
}

}  // namespace

std::vector<Cell> finishTurn(Search& search, const rules::Position& position, Analysis& line) {
    std::vector<Cell> rest;
    std::uint64_t nodes = line.nodes / 4;
    for (rules::Position next = position.play(line.best).value(); next.turn() == position.turn(); nodes /= 2) {
        if (rest.size() == line.continuation.size()) {
            extend(line, search.run(next, {.nodes = std::max(nodes, kLeastNodesForAMark)}));
        }
        rest.push_back(line.continuation[rest.size()]);
        next = next.play(rest.back()).value();
    }
    return rest;
}

std::vector<Analysis> bestLines(Search& search, const rules::Position& position, std::span<const Budget> budgets) {
    const Side mover = position.turn().value();
    const std::vector<Move> legal = position.legalMoves();
    std::vector<Analysis> lines;
    std::vector<Cell> barred;
    for (const Budget& budget : budgets) {
        if (std::ranges::all_of(legal, [&](const Move& move) { return isAmong(barred, move.cell()); })) break;
        Analysis line = searchPastForcedMoves(search, position, budget, barred);
        const std::vector<Cell> rest = finishTurn(search, position, line);
        // A turn's marks can come in any order, so none of them may begin another line.
        barred.push_back(line.best);
        for (const Cell mark : rest) {
            if (!isAmong(barred, mark)) barred.push_back(mark);
        }
        const auto worse = std::ranges::find_if(
            lines, [&](const Analysis& found) { return scoreFor(mover, found.score) < scoreFor(mover, line.score); });
        lines.insert(worse, std::move(line));
    }
    return lines;
}

}  // namespace noughts::ai
