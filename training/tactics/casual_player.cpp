#include "training/tactics/casual_player.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>
#include <utility>

#include "common/ai/random.hpp"
#include "common/games/grid/search/drop/board.hpp"
#include "common/games/nested/search/board.hpp"
#include "common/tactics/games.hpp"

namespace noughts::tactics {

namespace {

constexpr int kWinning = 100'000;
constexpr int kLosing = -10'000;

/// Chance adds up to this much to each move's appeal, and a quarter of the appeal.
constexpr unsigned kWhim = 40;
constexpr unsigned kCarelessPercent = 4;

int nestedAppeal(const ai::nested::Board& board, Cell cell, bool careless) {
    using namespace ai::nested;
    const Side mover = board.turn();
    const unsigned small = (cell.row / 3 * 3) + (cell.col / 3);
    const unsigned square = (cell.row % 3 * 3) + (cell.col % 3);
    Board next = board;
    const Fate fate = next.play(small, square);
    if (fate != Fate::Open) return fate == Fate::Win ? kWinning : kLosing;

    int score = next.taken(mover) != board.taken(mover) ? 50 : 0;
    if (next.winningSquares(mover, small) > board.winningSquares(mover, small)) score += 18;
    if (has(board.winningSquares(other(mover), small), square)) score += 18;
    if (next.decisive(mover) > board.decisive(mover)) score += 25;
    if (careless) return score;
    if (next.winsAtOnce()) return kLosing;
    return score - (next.mustPlayIn() ? 0 : 25) - ((next.takeable(other(mover)) & next.playable()) != 0 ? 35 : 0);
}

int dropAppeal(const ai::drop::Board& board, Cell cell, bool careless) {
    const Side mover = board.turn();
    const ai::drop::Cells move = ai::drop::bitOf(cell);
    if ((board.threats(mover) & move) != 0) return kWinning;
    if (!careless && (board.safeMoves() & move) == 0) return kLosing;
    const int newThreats = std::popcount(board.after(move).threats(mover) & ~board.threats(mover));
    return (25 * newThreats) - (6 * std::abs(cell.col - 3));
}

using GomokuScores = std::array<std::array<int, 15>, 15>;

/// Adds what each run of five cells along one line of the board is worth to its cells.
void scoreLine(const rules::Grid& grid, Cell first, Cell step, bool careless, GomokuScores& scores) {
    // By the marks in the run. Two runs of three that overlap are an open three, and one alone is easily overlooked.
    constexpr std::array kToExtend{1, 12, 70, 60, kWinning};
    constexpr std::array kToBlock{0, 8, 35, 20, -kLosing};
    constexpr int kToExtendAnOpenThree = 2000;
    constexpr int kToBlockAnOpenThree = 900;
    const auto cellAt = [&](int place) { return Cell{first.row + (place * step.row), first.col + (place * step.col)}; };
    const auto add = [&](int from, int to, int worth) {
        for (int place = from; place <= to; ++place) scores[cellAt(place).row][cellAt(place).col] += worth;
    };
    BySide<int> marks;
    int lastCount = 0;
    for (int end = 0; cellAt(end).row < 15 && cellAt(end).col >= 0 && cellAt(end).col < 15; ++end) {
        if (const auto mark = grid.at(cellAt(end))) ++marks[*mark];
        if (end < 4) continue;
        const int own = marks[grid.turn()];
        const int others = marks[other(grid.turn())];
        if (const auto mark = grid.at(cellAt(end - 4))) --marks[*mark];
        const bool counts = others == 0 || (own == 0 && !careless);
        const int count = counts ? own - others : 0;
        if (counts) add(end - 4, end, others > 0 ? kToBlock.at(others) : kToExtend.at(own));
        if (std::exchange(lastCount, count) == count && std::abs(count) == 3) {
            add(end - 4, end - 1, own > 0 ? kToExtendAnOpenThree : kToBlockAnOpenThree);
        }
    }
}

GomokuScores gomokuScores(const rules::Grid& grid, bool careless) {
    GomokuScores scores{};
    for (int at = 0; at < 15; ++at) {
        scoreLine(grid, {at, 0}, {0, 1}, careless, scores);
        for (const int across : {-1, 0, 1}) scoreLine(grid, {0, at}, {1, across}, careless, scores);
        if (at == 0) continue;
        scoreLine(grid, {at, 0}, {1, 1}, careless, scores);
        scoreLine(grid, {at, 14}, {1, -1}, careless, scores);
    }
    return scores;
}

std::vector<Appeal> scoreEach(const rules::MarkingBoard auto& board, auto scoreOf) {
    std::vector<Appeal> appeals;
    board.forEachLegal([&](Cell move) { appeals.push_back({move, scoreOf(move)}); });
    return appeals;
}

Move moveNearTheMiddle(const rules::Position& position, ai::Random& random) {
    const auto line = [&] {
        const unsigned first = random.below(6);
        return static_cast<int>(2 + first + random.below(6));
    };
    for (;;) {
        const Move move = Cell{line(), line()};
        if (!position.errorOf(move)) return move;
    }
}

}  // namespace

std::vector<Appeal> glanceAt(const rules::Position& position, bool careless) {
    const auto atNested = [&](const rules::Nested& nested) {
        const ai::nested::Board board(nested);
        return scoreEach(nested, [&](Cell move) { return nestedAppeal(board, move, careless); });
    };
    const auto atGrid = [&](const rules::Grid& grid) {
        if (grid.cols() == ai::drop::kShape.cols) {
            const ai::drop::Board board(grid);
            return scoreEach(grid, [&](Cell move) { return dropAppeal(board, move, careless); });
        }
        const GomokuScores scores = gomokuScores(grid, careless);
        return scoreEach(grid, [&](Cell move) { return scores[move.row][move.col]; });
    };
    const auto atPuzzle = [](const rules::Missile&) -> std::vector<Appeal> { brokenInvariant("the game has tactics"); };
    return position.visit(Overloaded{atNested, atGrid, atPuzzle});
}

std::vector<Move> casualGame(const rules::Variant& variant, std::uint64_t seed) {
    // Super and Ultimate would otherwise begin alike, and share their tactics.
    const auto game = std::ranges::find(kGames, rules::nameOf(variant)) - kGames.begin();
    ai::Random random(seed + (static_cast<std::uint64_t>(game) << 32));
    std::vector<Move> moves;
    // With so much room, games of Gomoku would all take the same few courses without a scattered start.
    const int scattered = kGames.at(game) == "gomoku" ? 18 + static_cast<int>(random.below(28)) : 0;
    for (rules::Position position(variant); position.turn(); position = position.play(moves.back()).value()) {
        if (position.ply() < scattered) {
            moves.push_back(moveNearTheMiddle(position, random));
            continue;
        }
        std::vector<Appeal> appeals = glanceAt(position, random.below(100) < kCarelessPercent);
        for (Appeal& each : appeals) each.score += static_cast<int>(random.below(kWhim + (std::abs(each.score) / 4)));
        moves.emplace_back(std::ranges::max_element(appeals, {}, &Appeal::score)->move);
    }
    return moves;
}

}  // namespace noughts::tactics
