// The parts of the command line that need no process.

#include <gmock/gmock.h>

#include "client/cli/match/openings.hpp"
#include "client/cli/play/board.hpp"
#include "client/cli/play/notation.hpp"
#include "client/cli/system/line_reader.hpp"
#include "client/cli/system/terminal.hpp"
#include "client/cli/text.hpp"

namespace noughts::cli {
namespace {

using testing::HasSubstr;

TEST(Notation, ReadsAMoveAsPeopleTypeIt) {
    for (const char* text : {"c2", "C2", " c 2 ", "2c", "c,2", "2 3", "2,3", "2, 3", "2\t3"}) {
        EXPECT_EQ(parseCell(text), (Cell{1, 2})) << text;
    }
    EXPECT_EQ(parseCell("t20"), (Cell{19, 19}));
    for (const char* text : {"", ",", "b", "2", "22", "bb", "b-2", "b2b", "1 2 3", "2.5 1", "b99999999999", "draw"}) {
        EXPECT_EQ(parseCell(text), std::nullopt) << text;
    }
}

TEST(Notation, WithGravityAColumnIsAMove) {
    const proto::Position position{.board = {"x..o..xo.", 3}, .legal = {{1, 1}, {2, 2}}};
    for (const char* text : {"b", " B ", "2", "b2"})
        EXPECT_EQ(parseMark(text, position, true).value(), Move(1, 1)) << text;
    for (const char* text : {"a", "a2"}) EXPECT_EQ(parseMark(text, position, true).error(), "Column a is full.");
    EXPECT_EQ(parseMark("c1", position, true).error(), "A mark cannot float at c1. Type c to drop it to c3.");
    EXPECT_EQ(parseMark("b3", position, true).error(), "b3 is taken.");
    for (const char* text : {"d", "0", "4"})
        EXPECT_THAT(parseMark(text, position, true).error(), HasSubstr("off the board"));
    EXPECT_THAT(parseMark("b", position, false).error(), HasSubstr("is no move"));
}

TEST(Notation, ReadsAClock) {
    EXPECT_EQ(parseTime("3+2").value(), proto::TimeControl(proto::Fischer{180, 2}));
    EXPECT_EQ(parseTime("5").value(), proto::TimeControl(proto::Fischer{300, 0}));
    EXPECT_EQ(parseTime("90s+1").value(), proto::TimeControl(proto::Fischer{90, 1}));
    EXPECT_EQ(parseTime("10/move").value(), proto::TimeControl(proto::Quick{10}));
    EXPECT_EQ(parseTime("250ms/move").value(), proto::TimeControl(proto::Strict{250}));
    for (const char* typed : {"3d", "3days", "3 Days", "3d/move"})
        EXPECT_EQ(parseTime(typed).value(), proto::TimeControl(proto::ByDays{3})) << typed;
    for (const char* typed : {"0d", "15days", "1.5d", "d", "3d+2"}) EXPECT_FALSE(parseTime(typed)) << typed;
    for (const char* text : {"19ms/move", "60001ms/move", "0.5ms/move", "ms/move", "100ms", "100ms/move+1"})
        EXPECT_FALSE(parseTime(text)) << text;
    for (const char* text : {"", "0", "181", "3+", "3+181", "1.5", "61/move", "5/move+1"})
        EXPECT_FALSE(parseTime(text)) << text;
}

TEST(Printable, KeepsEveryScriptAndNothingThatATerminalObeys) {
    EXPECT_EQ(printable("Zoë 李 😀"), "Zoë 李 😀");
    EXPECT_EQ(printable("a\033[2Jb\r\n\a\x7f"), "a?[2Jb????");
    EXPECT_EQ(printable("\xc2\x9b|\x9b|\xc0\x9b|\xe2\x82"), "?|?|??|??");
    EXPECT_EQ(printable(std::string{'\xe2', '\x80', '\xae'}), "?");
}

TEST(Quote, NeitherEndsAMessageNorCutsACharacter) {
    EXPECT_EQ(cli::quote(std::string_view("4\0 \0", 4)), R"("4? ?")");
    EXPECT_EQ(cli::quote(std::string(59, 'a') + "ë"), '"' + std::string(59, 'a') + "...\"");
}

TEST(Board, ShowsTheLastMoveAndTheWinningLine) {
    proto::Game game{.moves = {{1, 1}}, .position = {.board = {"xxx.o.o..", 3}}};
    EXPECT_THAT(drawBoard(game, {}, false), HasSubstr("  2  . [O] . \n"));
    game.result = {{Side::X, Reason::Line}, {{0, 0}, {0, 1}, {0, 2}}};
    EXPECT_THAT(drawBoard(game, {}, false), HasSubstr("     a  b  c\n  1 (X)(X)(X)\n"));
}

TEST(Board, ShowsClosedSmallBoardsAndWhereToPlay) {
    const proto::Game game{
        .position = {.board = {std::string(81, '.'), 9}, .legal = {{1, 7}, {4, 0}}, .boards = {{"xo...=...", 3}}}};
    EXPECT_THAT(drawBoard(game, {}, false), HasSubstr("  2     X    |  | O |  | .  *  . \n"));
    EXPECT_THAT(drawBoard(game, {}, false), HasSubstr("  5  *  .  . | .  .  . |  drawn  \n"));
}

TEST(LineReader, TakesAnyLineEndAtOnceAndOnlyOnce) {
    std::array<int, 2> ends{};
    ASSERT_EQ(::pipe(ends.data()), 0);
    const Descriptor readEnd(ends[0]);
    const Descriptor writeEnd(ends[1]);
    LineReader reader(readEnd.number());
    const auto after = [&](std::string_view text) {
        EXPECT_EQ(::write(writeEnd.number(), text.data(), text.size()), std::ssize(text));
        return reader.next().value();
    };
    EXPECT_EQ(after("a\r"), "a");
    EXPECT_EQ(after("\nb\r\n"), "b");
    EXPECT_EQ(after("\n"), "");
    EXPECT_EQ(after("c\n"), "c");
}

TEST(Opening, IsFixedByTheSeedAndLeavesTheGameUnfinished) {
    std::mt19937_64 one(5);
    std::mt19937_64 another(5);
    for (int round = 0; round < 100; ++round) {
        const auto moves = randomOpening({}, 8, one);
        EXPECT_EQ(moves, randomOpening({}, 8, another));
        rules::Position position;
        for (const Cell move : moves) position = position.play(move).value();
        EXPECT_EQ(position.legalMoves().size(), 1);
    }
    EXPECT_THROW(std::ignore = randomOpening({}, 9, one), Failure);
}

}  // namespace
}  // namespace noughts::cli
