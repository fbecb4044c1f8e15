// What every game of the catalogue must pass, and some custom grids with them. A new descriptor needs no edit here.

#include <algorithm>
#include <random>

#include <gtest/gtest.h>

#include "common/ai/engine.hpp"
#include "common/match/match.hpp"
#include "tests/common/games/plain_referee.hpp"

namespace noughts::test {
namespace {

struct Conforming {
    std::string name;
    rules::Variant variant;
};

void PrintTo(const Conforming& game, std::ostream* out) {  // NOLINT(readability-identifier-naming): GoogleTest's name.
    *out << game.name;
}

std::vector<Conforming> gamesWithSeats(int least) {
    std::vector<Conforming> games;
    for (const rules::Descriptor& game : rules::catalogue()) {
        if (game.seats >= least) games.push_back({std::string(game.name), game.variant});
    }
    for (const char* name :
         {"grid-3x5-5", "grid-6x3-4", "grid-7x7-5-2", "grid-4x6-4-3", "grid-20x3-20-19", "grid-20x20-6"}) {
        games.push_back({name, rules::parseVariant(name).value()});
    }
    return games;
}

std::string testNameOf(const testing::TestParamInfo<Conforming>& info) {
    std::string name = info.param.name;
    std::ranges::replace(name, '-', '_');
    return name;
}

class EveryGame : public testing::TestWithParam<Conforming> {};

TEST_P(EveryGame, IsFoundByItsOneName) {
    EXPECT_EQ(rules::nameOf(GetParam().variant), GetParam().name);
    EXPECT_TRUE(rules::variantNamed(GetParam().name).value() == GetParam().variant);
}

TEST_P(EveryGame, IsPlayedToItsEndInAMatchThatCanBeRestored) {
    const match::Setup setup{.variant = GetParam().variant};
    match::Match played(setup);
    std::mt19937 random(1);
    while (!played.isOver()) {
        const Side mover = played.position().turn().value();
        const auto legal = played.position().legalMoves();
        const Move move = legal.at(random() % legal.size());
        ASSERT_TRUE(played.turns().hasSeat(mover));
        ASSERT_EQ(rules::perft(played.position(), 1), legal.size());
        ASSERT_EQ(played.judge({mover == Side::X, mover == Side::O}, played.ply(), move).value(), match::Verdict::Play);
        played.play(move, {});
    }
    EXPECT_TRUE(played.position().legalMoves().empty());
    EXPECT_EQ(match::Match::restore(setup, played.state()).value().position().outcome(), played.state().outcome);
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGame, testing::ValuesIn(gamesWithSeats(1)), testNameOf);

void expectSameCells(const rules::MarkingBoard auto& board, const PlainReferee& referee,
                     const std::vector<Cell>& legal) {
    Board marks(board.rows(), std::string(board.cols(), '.'));
    std::vector<Cell> accepted;
    for (int row = -1; row <= board.rows(); ++row) {
        for (int col = -1; col <= board.cols(); ++col) {
            if (board.isLegal({row, col})) accepted.push_back({row, col});
            const bool inside = row >= 0 && row < board.rows() && col >= 0 && col < board.cols();
            if (const auto mark = inside ? board.at({row, col}) : std::nullopt) marks[row][col] = letter(*mark);
        }
    }
    ASSERT_EQ(marks, referee.board);
    ASSERT_EQ(accepted, legal);
    ASSERT_EQ(board.legalCount(), std::ssize(legal));
}

void expectSameBoard(const rules::Position& position, const PlainReferee& referee) {
    const auto legal = referee.legal();
    auto moves = marksOf(position.legalMoves());
    std::ranges::sort(moves);
    ASSERT_EQ(moves, legal);
    ASSERT_EQ(position.ply(), referee.ply());
    ASSERT_EQ(position.outcome(), referee.outcome);
    ASSERT_EQ(position.turn(), referee.outcome ? std::nullopt : std::optional(referee.turn()));
    ASSERT_EQ(position.winningLine(), referee.line);
    position.visit(Overloaded{[&](const rules::MarkingBoard auto& board) { expectSameCells(board, referee, legal); },
                              [](const rules::Missile&) { FAIL() << "a game for two marks cells"; }});
}

class EveryGameForTwo : public EveryGame {};

TEST_P(EveryGameForTwo, AgreesWithThePlainRefereeInRandomGames) {
    constexpr int kCellsToCompare = 400'000;
    for (int seed = 0, compared = 0; compared < kCellsToCompare && seed < 200; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        PlainReferee referee = refereeFor(GetParam().name, GetParam().variant);
        rules::Position position(GetParam().variant);
        ASSERT_NO_FATAL_FAILURE(expectSameBoard(position, referee));
        while (!referee.outcome) {
            const auto legal = referee.legal();
            const Cell move = legal[random() % legal.size()];
            referee.play(move);
            position = position.play(move).value();
            ASSERT_NO_FATAL_FAILURE(expectSameBoard(position, referee));
            compared += referee.rows * referee.cols;
        }
    }
}

TEST_P(EveryGameForTwo, HasAComputerThatPlaysLegallyAtEveryLevel) {
    ai::Engine engine(GetParam().variant, 1);
    for (rules::Position position(GetParam().variant); position.turn();) {
        const auto level = static_cast<ai::Level>(position.ply() % std::ssize(ai::kLevelNames));
        const auto next = position.play(engine.choose(position, level, {.nodes = 20}));
        ASSERT_TRUE(next) << "at ply " << position.ply();
        position = *next;
    }
}

INSTANTIATE_TEST_SUITE_P(Conformance, EveryGameForTwo, testing::ValuesIn(gamesWithSeats(2)), testNameOf);

}  // namespace
}  // namespace noughts::test
