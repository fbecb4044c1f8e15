// What seeded searches chose, and how many nodes that took, when these values were recorded. A refactoring must keep
// them. Record new ones only with a change that is meant to alter the computer's play.

#include "common/ai/engine.hpp"
#include "common/ai/review.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

constexpr std::uint64_t kRecordedSeed = 2026;

std::string spelt(Cell cell) {
    return std::to_string(cell.row) + ',' + std::to_string(cell.col);
}

/// The last ten searches of a game that one engine plays alone, each as move:nodes, and the nodes of the whole game.
std::string searchesOf(std::string_view name, std::size_t maxBytes = ai::Engine::kDefaultBytes) {
    ai::Engine engine(named(name), kRecordedSeed, maxBytes);
    std::vector<std::string> searches;
    std::uint64_t nodes = 0;
    for (rules::Position position(named(name)); position.turn();) {
        const ai::Analysis found = engine.analyse(position, {.nodes = 2000});
        searches.push_back(spelt(found.best) + ':' + std::to_string(found.nodes) + ' ');
        nodes += found.nodes;
        position = position.play(found.best).value();
    }
    std::string text;
    for (const auto& each : std::span(searches).last(std::min<std::size_t>(searches.size(), 10))) text += each;
    return text + "of " + std::to_string(nodes);
}

/// The first eight moves that a level plays against itself.
std::string openingOf(std::string_view name, ai::Level level) {
    ai::Engine engine(named(name), kRecordedSeed);
    std::string text;
    for (rules::Position position(named(name)); position.turn() && position.ply() < 8;) {
        const Cell move = engine.choose(position, level, {.nodes = 2000});
        text += (text.empty() ? "" : " ") + spelt(move);
        position = position.play(move).value();
    }
    return text;
}

/// The first five better moves that a review finds in a random game, each as ply:move, and the ply that lost it.
std::string correctionsOf(std::string_view name) {
    const Moves moves = randomGame(named(name), kRecordedSeed);
    const auto review = ai::review(named(name), moves, after(name, moves).outcome()->winner, {.nodes = 20'000}).value();
    std::string text;
    for (std::size_t ply = 0, found = 0; ply < moves.size() && found < 5; ++ply) {
        if (!review.standings[ply].better) continue;
        text += std::to_string(ply) + ':' + spelt(*review.standings[ply].better) + ' ';
        ++found;
    }
    return text + "lost at " + std::to_string(review.losingPly.value_or(-1));
}

TEST(UnchangedSearch, ChoosesTheRecordedMovesWithTheRecordedNodes) {
    EXPECT_EQ(searchesOf("classic"), "2,0:0 1,1:0 0,1:0 0,0:0 2,2:0 2,1:0 0,2:0 1,2:0 1,0:0 of 0");
    EXPECT_EQ(searchesOf("grid-5x5-4"), "2,4:4 4,0:1 4,4:1 4,2:1 3,0:1 0,4:1 3,4:1 0,0:1 3,2:1 0,2:1 of 25221");
    EXPECT_EQ(searchesOf("grid-6x6-4"), "1,3:2 1,2:42 0,1:4 2,1:24 2,2:3 4,2:1 2,4:1 5,3:2 4,3:1 2,0:0 of 3478");
    EXPECT_EQ(searchesOf("gomoku"), "14,4:4 10,2:3 13,5:3 12,2:2 13,1:2 12,3:1 12,1:1 10,3:0 8,3:2 13,3:0 of 82425");
    EXPECT_EQ(searchesOf("grid-7x7-5-2"), "3,2:1 1,4:1 6,6:1 0,0:1 4,0:1 5,6:1 6,5:1 1,0:1 1,6:1 2,6:1 of 54397");
    EXPECT_EQ(searchesOf("super"),
              "1,0:2000 3,0:2000 0,1:2000 0,5:2000 1,6:2000 3,2:1120 2,6:26 7,0:26 1,1:2 7,8:10 of 95184");
    EXPECT_EQ(searchesOf("ultimate"), "4,3:14 5,0:0 5,7:8 6,4:0 1,4:2 5,4:0 7,4:2 3,3:0 3,0:0 5,5:0 of 83527");
    EXPECT_EQ(searchesOf("ultimate-count"), "3,4:11 2,3:0 6,0:5 1,5:0 3,3:8 3,5:0 7,1:5 2,4:0 2,5:0 6,1:0 of 81061");
}

TEST(UnchangedSearch, ChoosesTheRecordedMovesWhenItsMemoryIsFull) {
    constexpr std::size_t kLittleMemory = 5000;
    EXPECT_EQ(searchesOf("gomoku", kLittleMemory),
              "8,5:394 4,3:9 7,3:26 3,2:11 2,1:3 3,3:0 2,3:1 3,4:0 3,6:2 3,1:0 of 46505");
    EXPECT_EQ(searchesOf("drop", kLittleMemory),
              "4,6:1 3,6:12 2,6:1 1,6:16 0,6:6 4,4:5 3,4:4 2,4:3 1,4:2 0,4:1 of 43764");
    EXPECT_EQ(searchesOf("super", kLittleMemory),
              "6,8:4 0,6:0 1,1:58 5,4:0 0,2:6 1,7:0 3,4:2 7,1:0 3,3:0 4,3:0 of 77079");
}

TEST(UnchangedSearch, EachLevelPlaysItsRecordedOpening) {
    EXPECT_EQ(openingOf("classic", ai::Level::Easy), "2,2 1,1 1,2 0,2 1,0 0,1 2,0 2,1");
    EXPECT_EQ(openingOf("classic", ai::Level::Medium), "1,1 1,0 0,1 2,1 0,2 1,2 2,0");
    EXPECT_EQ(openingOf("classic", ai::Level::Hard), "2,0 1,1 0,1 0,0 2,2 2,1 0,2 1,2");
    EXPECT_EQ(openingOf("gomoku", ai::Level::Easy), "14,10 7,12 9,8 6,2 8,4 4,2 6,5 11,9");
    EXPECT_EQ(openingOf("gomoku", ai::Level::Medium), "7,12 6,3 4,3 7,4 3,7 6,8 5,2 6,5");
    EXPECT_EQ(openingOf("gomoku", ai::Level::Hard), "6,8 7,7 7,9 5,7 8,8 6,10 8,9 8,7");
    EXPECT_EQ(openingOf("super", ai::Level::Easy), "8,7 7,4 4,5 4,6 4,1 3,5 1,6 5,1");
    EXPECT_EQ(openingOf("super", ai::Level::Medium), "5,3 7,0 3,2 1,6 3,1 1,3 3,0 0,0");
    EXPECT_EQ(openingOf("super", ai::Level::Hard), "4,4 3,5 0,8 2,7 8,4 7,5 4,8 5,7");
    EXPECT_EQ(openingOf("drop", ai::Level::Step1), "5,3 5,2 5,4 4,3 4,4 3,3 4,2 3,4");
    EXPECT_EQ(openingOf("drop", ai::Level::Step5), "5,3 4,3 5,4 5,2 5,6 5,5 4,5 4,2");
    EXPECT_EQ(openingOf("drop", ai::Level::Step8), "5,3 5,1 5,5 5,4 4,4 3,4 4,3 3,3");
    EXPECT_EQ(openingOf("grid-7x7-5-2", ai::Level::Step5), "3,4 3,3 3,2 4,2 2,2 2,3 4,4 4,3");
}

TEST(UnchangedSearch, AReviewFindsTheRecordedBetterMoves) {
    EXPECT_EQ(correctionsOf("classic"), "1:1,1 2:1,1 6:2,2 7:2,2 lost at -1");
    EXPECT_EQ(correctionsOf("gomoku"), "0:7,8 1:7,7 4:6,10 5:10,9 6:7,10 lost at 100");
    EXPECT_EQ(correctionsOf("grid-7x7-5-2"), "0:4,3 2:4,2 3:4,4 5:4,2 6:3,4 lost at 37");
    EXPECT_EQ(correctionsOf("super"), "19:0,0 21:7,1 24:6,8 25:7,1 28:1,2 lost at 57");
}

}  // namespace
}  // namespace noughts::test
