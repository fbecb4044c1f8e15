#include "common/ai/attention.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <utility>

namespace noughts::ai {

namespace {

/// How much a move catches the eye.
using Appeal = std::int64_t;

/// A win that is seen comes before a block that is seen, and that before any other move.
constexpr Appeal kAppealOfAWin = Appeal{1} << 40;
constexpr Appeal kAppealOfABlock = Appeal{1} << 24;

constexpr std::array kLineSteps{Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}};

int distanceBetween(Cell one, Cell another) {
    return std::max(std::abs(one.row - another.row), std::abs(one.col - another.col));
}

/// A rectangle on which lines are made: a grid, a small board, or the large board of a 9x9 game.
struct LineArea {
    Cell corner;
    int rows = 3;
    int cols = 3;
    int lineLength = 3;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= corner.row && cell.row < corner.row + rows && cell.col >= corner.col &&
               cell.col < corner.col + cols;
    }
};

/// Room for a winning line through an empty cell, with some marks of one side and none of the other.
struct BegunLine {
    Cell cell;
    Cell step;
    Side side = Side::X;
    int marks = 0;
    /// Whether `cell` lies between its marks.
    bool hasGap = false;
};

/// The line of which `cell` is at this index, if there is room for it and one side alone has begun it.
std::optional<BegunLine> begunLine(const LineArea& area, const auto& markAt, Cell cell, Cell step, int index) {
    const auto along = [&](int at) {
        return Cell{cell.row + ((at - index) * step.row), cell.col + ((at - index) * step.col)};
    };
    if (!area.contains(along(0)) || !area.contains(along(area.lineLength - 1))) return std::nullopt;
    BegunLine line{.cell = cell, .step = step};
    int before = 0;
    for (int at = 0; at < area.lineLength; ++at) {
        const std::optional<Side> mark = markAt(along(at));
        if (!mark) continue;
        if (line.marks > 0 && *mark != line.side) return std::nullopt;
        line.side = *mark;
        ++line.marks;
        if (at < index) ++before;
    }
    line.hasGap = before > 0 && before < line.marks;
    return line.marks > 0 ? std::optional(line) : std::nullopt;
}

/// The sum of `appealOf` each begun line through an empty cell.
Appeal sumOverLines(const LineArea& area, const auto& markAt, Cell cell, const auto& appealOf) {
    Appeal sum = 0;
    for (const Cell step : kLineSteps) {
        for (int index = 0; index < area.lineLength; ++index) {
            if (const auto line = begunLine(area, markAt, cell, step, index)) sum += appealOf(*line);
        }
    }
    return sum;
}

/// One look at a position, in which some lines go unseen.
struct Glance {
    Side mover = Side::X;
    /// Where the player looks first.
    Cell focus;
    int oversight = 0;
    std::uint64_t salt = 0;

    /// One side's marks along one row, column or diagonal share their luck, so both ends of a line are missed together.
    [[nodiscard]] bool sees(const BegunLine& line, bool isFar) const {
        const auto [down, right] = line.step;
        const int track = (((line.cell.row * right) - (line.cell.col * down)) * 16) + (down * 3) + right;
        const auto luck = rules::scramble(salt + static_cast<std::uint64_t>((track * 2) + static_cast<int>(line.side)));
        int odds = oversight;
        for (const bool isHarder : {line.side != mover, down != 0 && right != 0, line.hasGap, isFar}) {
            if (isHarder) odds *= 2;
        }
        return std::cmp_greater_equal(luck % static_cast<unsigned>(odds + (2 * (100 - oversight))), odds);
    }
};

int marksAround(const rules::Grid& grid, const LineArea& area, Cell cell) {
    int marks = 0;
    for (const Cell step : kLineSteps) {
        for (const int sign : {-1, 1}) {
            const Cell next{cell.row + (sign * step.row), cell.col + (sign * step.col)};
            if (area.contains(next) && grid.at(next)) ++marks;
        }
    }
    return marks;
}

Appeal appealOnAGrid(const rules::GridShape& shape, const rules::Grid& grid, const Glance& glance, Cell move) {
    const LineArea area{.rows = shape.rows, .cols = shape.cols, .lineLength = shape.lineLength};
    const int distance = distanceBetween(move, glance.focus);
    const auto appealOf = [&](const BegunLine& line) -> Appeal {
        if (!glance.sees(line, distance >= shape.lineLength)) return 0;
        const bool isOwn = line.side == glance.mover;
        const int missing = shape.lineLength - line.marks;
        if (isOwn && missing <= grid.marksLeft()) return kAppealOfAWin;
        if (!isOwn && missing <= shape.marksPerTurn) return kAppealOfABlock;
        // By the marks that the line lacks besides those of one turn.
        constexpr std::array kAppeals{24, 24, 6, 1};
        const int appeal = kAppeals.at(std::clamp(missing - shape.marksPerTurn, 0, 3));
        return Appeal{std::max(appeal, line.marks)} * (isOwn ? 3 : 2);
    };
    const Appeal lines = sumOverLines(area, [&](Cell cell) { return grid.at(cell); }, move, appealOf);
    const int nearness = std::clamp(5 - distance, 2, 4);
    return (1 + lines + (Appeal{4} * marksAround(grid, area, move))) * nearness;
}

/// How much a small board matters, by the lines of won boards through it.
Appeal importanceOf(const rules::Nested& boards, Cell place) {
    const auto winnerAt = [&](Cell each) -> std::optional<Side> {
        const rules::SmallBoard state = boards.smallBoard(each);
        if (state == rules::SmallBoard::WonByX) return Side::X;
        return state == rules::SmallBoard::WonByO ? std::optional(Side::O) : std::nullopt;
    };
    return 3 + sumOverLines({}, winnerAt, place, [](const BegunLine& line) { return line.marks * line.marks; });
}

Appeal appealOnSmallBoards(const rules::Nested& boards, const Glance& glance, Cell move) {
    const Cell place{move.row / 3, move.col / 3};
    // The last move points at the board to play in. Without that help, every line has to be searched for.
    const bool isFar = place != Cell{glance.focus.row % 3, glance.focus.col % 3};
    const auto appealOf = [&](const BegunLine& line) -> Appeal {
        if (!glance.sees(line, isFar)) return 0;
        if (line.side != glance.mover) return line.marks == 2 ? 24 : 1;
        if (line.marks < 2) return 4;
        rules::Nested next = boards;
        next.place(move);
        return next.outcome() && next.outcome()->winner == glance.mover ? kAppealOfAWin : 48;
    };
    const LineArea area{.corner = {place.row * 3, place.col * 3}};
    const Appeal lines = sumOverLines(area, [&](Cell cell) { return boards.at(cell); }, move, appealOf);
    const bool isCentreOrCorner = ((move.row % 3) + (move.col % 3)) % 2 == 0;
    return ((isCentreOrCorner ? 4 : 3) + lines) * importanceOf(boards, place);
}

/// Where people look before anyone has moved.
Cell middleOf(const rules::Variant& variant) {
    const auto* shape = std::get_if<rules::GridShape>(&variant);
    if (shape == nullptr) return {rules::Nested::rows() / 2, rules::Nested::cols() / 2};
    return {shape->gravity ? shape->rows - 1 : shape->rows / 2, shape->cols / 2};
}

}  // namespace

std::vector<Cell> movesByAppeal(const rules::Variant& variant, const rules::Position& position,
                                std::optional<Cell> lastMove, int oversight, Random& random) {
    invariant(oversight >= 0 && oversight <= 100, "an oversight is a percentage");
    const Glance glance{position.turn().value(), lastMove.value_or(middleOf(variant)), oversight, random.bits()};
    const auto appealOf = [&](Cell move) {
        const Overloaded ofKind{
            [&](const rules::GridShape& shape) {
                return appealOnAGrid(shape, position.as<rules::Grid>(), glance, move);
            },
            [&](rules::NestedScoring) { return appealOnSmallBoards(position.as<rules::Nested>(), glance, move); },
            [](const rules::Puzzle&) -> Appeal { brokenInvariant("a puzzle has no opponent"); }};
        return std::visit(ofKind, variant);
    };

    std::vector<std::pair<Appeal, Cell>> ranked;
    for (const Move& move : position.legalMoves()) {
        // Chance makes a move up to three times as appealing, so a dull one never comes before a striking one.
        ranked.emplace_back(-appealOf(move.cell()) * (128 + random.below(256)), move.cell());
    }
    std::ranges::sort(ranked);
    std::vector<Cell> moves;
    moves.reserve(ranked.size());
    for (const auto& [rank, move] : ranked) moves.push_back(move);
    return moves;
}

}  // namespace noughts::ai
