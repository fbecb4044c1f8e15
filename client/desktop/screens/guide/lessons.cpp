#include "client/desktop/screens/guide/lessons.hpp"

#include <sstream>

#include "client/desktop/art/tables.hpp"
#include "client/sdk/variants.hpp"
#include "common/words.hpp"

namespace noughts::desktop {

namespace {

Cells cellsIn(std::string_view text) {
    std::istringstream numbers{std::string(text)};
    Cells cells;
    Cell cell;
    for (char comma = 0; numbers >> cell.row >> comma >> cell.col;) cells.push_back(cell);
    return cells;
}

void setBoards(proto::Position& position, std::string_view rows) {
    if (rows.empty() || !position.boards) return;
    position.boards->cells = rows;
    std::erase(position.boards->cells, ' ');
}

/// The legal moves. On a nested board they lie in the `open` small boards, or if none is given in any undecided one.
std::vector<Move> emptyCells(const proto::Position& position, const proto::BoardShape& shape, const Cells& open) {
    Cells cells = cellsOf(position.board);
    std::erase_if(cells, [&](Cell cell) {
        if (symbolAt(position.board, cell) != '.') return true;
        if (shape.gravity) return symbolAt(position.board, {cell.row + 1, cell.col}) == '.';
        return position.boards && (open.empty() ? symbolAt(*position.boards, smallBoardOf(cell)) != '.'
                                                : !among(open, smallBoardOf(cell)));
    });
    return {cells.begin(), cells.end()};
}

Cells lineBetween(const Cells& ends) {
    Cells line(ends.begin(), ends.begin() + std::min<std::ptrdiff_t>(1, std::ssize(ends)));
    while (!line.empty() && line.back() != ends.back()) {
        const Cell at = line.back();
        line.push_back({at.row + std::clamp(ends.back().row - at.row, -1, 1),
                        at.col + std::clamp(ends.back().col - at.col, -1, 1)});
    }
    return line;
}

Exercise exerciseOf(const LessonStep& step, const proto::BoardShape& shape) {
    ShownPosition start{emptyPosition(shape)};
    proto::Position& position = start.position;
    position.turn = Side::X;
    for (const Cell cell : cellsIn(step.x)) put(position.board, cell, 'x');
    for (const Cell cell : cellsIn(step.o)) {
        put(position.board, cell, 'o');
        start.move = cell;
    }
    setBoards(position, step.boards);
    position.legal = emptyCells(position, shape, cellsIn(step.sentTo));
    const Cells goals = cellsIn(step.goal);
    const auto after = [step, position, shape](Move move) {
        ShownPosition next{.position = position, .move = move, .line = lineBetween(cellsIn(step.line))};
        put(next.position.board, move.cell(), 'x');
        setBoards(next.position, step.boardsAfter);
        next.position.legal = next.line.empty()
                                  ? emptyCells(next.position, shape, destinationsOf(position, move.cell()))
                                  : std::vector<Move>();
        return next;
    };
    return {std::string(step.title),      std::string(step.ask),
            std::string(step.done),       start,
            {goals.begin(), goals.end()}, after};
}

Exercise exerciseOf(const PuzzleStep& step) {
    const auto layout = [](std::string_view board, std::string_view launcher, std::string_view missile) {
        const auto only = [](std::string_view cell) {
            return cell.empty() ? std::nullopt : std::optional(cellsIn(cell).front());
        };
        return proto::Position{.board = {std::string(board), 6}, .launcher = only(launcher), .missile = only(missile)};
    };
    const Move goal(cellsIn(step.move).front(), cellsIn(step.move).back());
    proto::Position before = layout(step.board, step.launcher, step.missile);
    for (const Cell to : cellsIn(step.allowed)) before.legal.emplace_back(goal.cell(), to);
    ShownPosition after{.position = layout(step.boardAfter, step.launcherAfter, step.missileAfter),
                        .move = goal,
                        .before = before,
                        .flight = cellsIn(step.flight)};
    return {std::string(step.title),        std::string(step.ask), std::string(step.done), {before}, {goal},
            [after](Move) { return after; }};
}

}  // namespace

std::vector<Lesson> lessons(const proto::Catalogue& catalogue) {
    std::vector<Lesson> all;
    for (const LessonStep& step : lessonSteps()) {
        const auto variant = sdk::findVariant(catalogue, step.variant);
        if (!variant) continue;
        if (all.empty() || all.back().variant.name != variant->name) all.push_back({*variant, std::string(step.about)});
        all.back().exercises.push_back(exerciseOf(step, variant->board));
    }
    const auto puzzle = sdk::findPuzzle(catalogue);
    if (!puzzle) return all;
    all.push_back({*puzzle, std::string(translatable("A game for one"))});
    for (const PuzzleStep& step : puzzleSteps()) all.back().exercises.push_back(exerciseOf(step));
    return all;
}

}  // namespace noughts::desktop
