// The search for five in a row: its patterns against the rules, and its proofs against the general search.

#include "common/ai/search.hpp"
#include "common/games/grid/search/five/threats.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

namespace five = ai::five;

constexpr rules::GridShape kSmallFive{.rows = 8, .cols = 9, .lineLength = 5};

/// Every unfinished position of a random game.
std::vector<rules::Grid> gridsOf(rules::GridShape shape, unsigned seed) {
    std::vector<rules::Grid> grids;
    rules::Grid grid(shape);
    for (const Cell move : randomGame(shape, seed)) {
        grids.push_back(grid);
        grid.place(move);
    }
    return grids;
}

rules::Grid with(rules::Grid grid, Cell move) {
    grid.place(move);
    return grid;
}

/// The cells on which `side` would complete a line that passes through `through`.
int completionsThrough(const rules::Grid& grid, Side side, Cell through) {
    five::CellSet cells;
    for (const Cell step : {Cell{0, 1}, Cell{1, 0}, Cell{1, 1}, Cell{1, -1}}) {
        for (int first = -4; first <= 0; ++first) {
            Moves gaps;
            int marks = 0;
            for (int index = first; index < first + 5; ++index) {
                const Cell cell{through.row + (index * step.row), through.col + (index * step.col)};
                if (cell.row < 0 || cell.row >= grid.rows() || cell.col < 0 || cell.col >= grid.cols()) break;
                if (grid.at(cell) == side) ++marks;
                if (!grid.at(cell)) gaps.push_back(cell);
            }
            if (marks == 4 && gaps.size() == 1) cells.add(five::numberOf(gaps.front()));
        }
    }
    return cells.size();
}

void expectThreatOfTheRules(const five::Board& board, const rules::Grid& grid, Cell move) {
    const five::Threat threat = board.threat(grid.turn(), five::numberOf(move));
    const rules::Grid next = with(grid, move);
    ASSERT_EQ(threat == five::Threat::Five, next.outcome() && next.outcome()->winner);
    if (threat == five::Threat::Five) return;
    const int completions = completionsThrough(next, grid.turn(), move);
    ASSERT_EQ(threat >= five::Threat::Four, completions >= 1);
    ASSERT_EQ(threat == five::Threat::Fork, completions >= 2);
}

/// All that a search reads from a board, apart from the latest marks.
std::vector<std::int64_t> fiveReadingsOf(const five::Board& board) {
    std::vector<std::int64_t> readings{static_cast<std::int64_t>(board.key()), board.estimate(), board.emptyCells()};
    board.near().forEach([&](int cell) { readings.push_back(cell); });
    for (const Side side : {board.turn(), other(board.turn())}) {
        board.empty().forEach([&](int cell) { readings.push_back(board.star(side, cell)); });
        for (int number = 1; number < five::kThreats; ++number) {
            const auto threat = static_cast<five::Threat>(number);
            readings.push_back(board.count(side, threat));
            EXPECT_EQ(board.cellsWith(side, threat).size(), board.count(side, threat));
        }
    }
    return readings;
}

TEST(FiveBoard, FollowsTheRulesThereAndBack) {
    for (const auto shape : {kSmallFive, rules::GridShape{20, 20, 5}, rules::GridShape{20, 8, 5}}) {
        const Moves moves = randomGame(shape, 1);
        rules::Grid grid(shape);
        five::Board board(grid, five::Evaluator::trained());
        for (const Cell move : moves) {
            grid.forEachLegal([&](Cell each) { expectThreatOfTheRules(board, grid, each); });
            const auto readings = fiveReadingsOf(five::Board(grid, five::Evaluator::trained()));
            {
                const five::Board::Trial trial(board, board.near().first());
            }
            ASSERT_EQ(fiveReadingsOf(board), readings);
            board.place(five::numberOf(move));
            grid.place(move);
        }
    }
}

template <class Search>
ai::Finding findWith(Search& search, const rules::Grid& grid, std::uint64_t nodes, ai::Barred barred = {}) {
    const ai::Budget budget{.nodes = nodes};
    ai::Meter meter(budget);
    return search.run(grid, meter, barred);
}

/// Whether the general search, which shares no patterns with the one under test, proves that this move loses.
bool surelyLoses(ai::grid::Search& judge, const rules::Grid& grid, Cell move) {
    const rules::Grid next = with(grid, move);
    if (next.outcome()) return false;
    ai::Finding found = findWith(judge, next, 300'000);
    if (!found.certain) {
        // A search does not wait for a proof where it has one sensible move, unless some move is barred.
        Moves others;
        next.forEachLegal([&](Cell cell) { others.push_back(cell); });
        std::erase(others, found.move);
        found = findWith(judge, next, 300'000, std::span(others).first(1));
    }
    return found.certain && found.score == 1;
}

TEST(FiveThreats, EveryMoveOutsideTheDefencesLoses) {
    ai::grid::Search judge(kSmallFive, 1, ai::Engine::kDefaultBytes);
    std::map<five::Danger, int> seen;
    for (unsigned seed = 0; seed < 100; ++seed) {
        for (const rules::Grid& grid : gridsOf(kSmallFive, seed)) {
            const five::Board board(grid, five::Evaluator::trained());
            const auto defences = five::defences(board);
            if (!defences || five::plainWin(board)) continue;
            ++seen[five::dangerOn(board)];
            (board.empty() - *defences).forEach([&](int cell) {
                EXPECT_TRUE(surelyLoses(judge, grid, five::cellAt(cell))) << seed << ' ' << grid.ply();
            });
        }
    }
    EXPECT_GE(seen[five::Danger::Fork], 100);
    EXPECT_GE(seen[five::Danger::FourAndOpenThree], 20);
}

TEST(FiveSearch, AProvedWinHoldsAgainstEveryReply) {
    ai::grid::Search judge(kSmallFive, 1, ai::Engine::kDefaultBytes);
    five::Search search(kSmallFive, 1, ai::Engine::kDefaultBytes);
    int longWins = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        for (const rules::Grid& grid : gridsOf(kSmallFive, seed)) {
            const ai::Finding found = findWith(search, grid, 300);
            if (!found.certain || found.score != 1) continue;
            const rules::Grid next = with(grid, found.move);
            next.forEachLegal([&](Cell reply) { EXPECT_TRUE(surelyLoses(judge, next, reply)) << seed << reply; });
            longWins += found.continuation.size() > 4 ? 1 : 0;
            break;
        }
    }
    EXPECT_GE(longWins, 10);
}

TEST(FiveSearch, ProvesADrawnEnding) {
    five::Search search(kSmallFive, 1, ai::Engine::kDefaultBytes);
    rules::Grid grid(kSmallFive);
    int proofs = 0;
    while (!grid.outcome()) {
        const ai::Finding found = findWith(search, grid, 3000);
        proofs += found.certain && found.score == 0.5 ? 1 : 0;
        grid.place(found.move);
    }
    EXPECT_EQ(grid.outcome()->winner, std::nullopt);
    EXPECT_GE(proofs, 10);
}

TEST(FiveSearch, BeatsTheGeneralSearchFromBothSides) {
    const auto shape = std::get<rules::GridShape>(named("gomoku"));
    BySide<int> wins;
    for (int game = 0; game < 20; ++game) {
        const Side ours = game % 2 == 0 ? Side::X : Side::O;
        five::Search fitted(shape, game, ai::Engine::kDefaultBytes);
        ai::grid::Search general(shape, game, ai::Engine::kDefaultBytes);
        // A start at the edge takes away most of X's advantage.
        rules::Grid grid = with(rules::Grid(shape), {1, 2 + (game / 2)});
        while (!grid.outcome()) {
            grid.place((grid.turn() == ours ? findWith(fitted, grid, 2000) : findWith(general, grid, 2000)).move);
        }
        wins[ours] += grid.outcome()->winner == ours ? 1 : 0;
    }
    EXPECT_GE(wins.x, 7);
    EXPECT_GE(wins.o, 7);
}

TEST(FiveSearch, ScoresWhatIsLeftWhenTheBestMovesAreBarredWithFewNodes) {
    // X has an open three, which O stops only at one of its two ends.
    const auto position = after("gomoku", {{7, 6}, {6, 7}, {7, 7}, {8, 6}, {7, 8}});
    for (const std::uint64_t nodes : {10, 100, 1000}) {
        ai::Search search(named("gomoku"), 1, ai::Engine::kDefaultBytes);
        Moves barred;
        for (int rank = 0; rank < 3; ++rank) {
            const auto found = search.run(position, {nodes}, barred);
            EXPECT_EQ((found.best == Cell{7, 5} || found.best == Cell{7, 9}), rank < 2);
            EXPECT_EQ(found.score == 1, rank == 2);
            barred.push_back(found.best);
        }
    }
}

TEST(FiveSearch, ABarredFiveStillHasToBeBlocked) {
    // X could win on [0,4], so O has no time for its open three, and X is free to make one of its own.
    const auto position =
        after("gomoku",
              {{0, 0}, {7, 6}, {0, 1}, {7, 7}, {0, 2}, {7, 8}, {0, 3}, {14, 0}, {11, 5}, {14, 14}, {11, 6}, {0, 14}});
    ai::Search search(named("gomoku"), 1, ai::Engine::kDefaultBytes);
    const Moves barred{{0, 4}, {7, 5}, {7, 9}, {7, 4}, {7, 10}};
    const auto found = search.run(position, {.nodes = 3000}, barred);
    EXPECT_FALSE(ai::isAmong(barred, found.best));
    EXPECT_GT(found.score, 0);
}

}  // namespace
}  // namespace noughts::test
