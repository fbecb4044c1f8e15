#include "common/games/missile/rules.hpp"

#include <set>

#include <gmock/gmock.h>

#include "common/games/position.hpp"

namespace noughts::rules {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

constexpr Outcome kSphereHit{Side::O, Reason::Hit};

/// A puzzle whose launchers the test places.
class Missiles : public testing::Test {
protected:
    void start(std::uint8_t sphere, std::uint8_t cube, std::uint8_t cylinder, const std::vector<Cell>& holes = {}) {
        Layout layout{.columns = {sphere, cube, cylinder}};
        for (const Cell hole : holes) layout.holes |= std::uint64_t{1} << Layout::indexOf(hole);
        now = Missile({layout});
    }

    void step(Piece piece, Cell to, int launcherCol = 2) {
        const Move move(now.cellOf(piece).value(), to);
        ASSERT_TRUE(now.isLegal(move)) << now.symbols();
        const auto ways = now.continuations(move);
        now = ways.size() == 1 ? ways.front() : *std::ranges::find(ways, Cell{0, launcherCol}, &Missile::launcher);
    }

    /// Moves the cube to and fro between the last two rows.
    void idle(int turns, int launcherCol = 2) {
        for (int turn = 0; turn < turns; ++turn) {
            const Cell cube = now.cellOf(Piece::Cube).value();
            step(Piece::Cube, {9 - cube.row, cube.col}, launcherCol);
        }
    }

    [[nodiscard]] std::vector<Cell> destinationsOf(Piece piece) const {
        std::vector<Cell> cells;
        for (const Move& move : now.legalMoves()) {
            if (move.cell() == now.cellOf(piece)) cells.push_back(move.to.value());
        }
        return cells;
    }

    Missile now{Puzzle{}};
};

TEST_F(Missiles, TheSphereStepsAnyWayTheCubeStraightAndTheCylinderDiagonally) {
    start(1, 3, 5);
    EXPECT_THAT(destinationsOf(Piece::Sphere),
                UnorderedElementsAre(Cell{5, 0}, Cell{4, 0}, Cell{4, 1}, Cell{4, 2}, Cell{5, 2}));
    EXPECT_THAT(destinationsOf(Piece::Cube), UnorderedElementsAre(Cell{5, 2}, Cell{4, 3}, Cell{5, 4}));
    EXPECT_THAT(destinationsOf(Piece::Cylinder), ElementsAre(Cell{4, 4}));
    step(Piece::Sphere, {4, 1});
    EXPECT_EQ(destinationsOf(Piece::Sphere).size(), 8);
}

TEST_F(Missiles, NoPieceStepsOntoAHoleOrAnotherPiece) {
    start(0, 1, 2, {{4, 1}});
    EXPECT_THAT(destinationsOf(Piece::Sphere), ElementsAre(Cell{4, 0}));
    EXPECT_THAT(destinationsOf(Piece::Cube), IsEmpty());
    EXPECT_THAT(destinationsOf(Piece::Cylinder), ElementsAre(Cell{4, 3}));
}

TEST_F(Missiles, PassingJumpingAndMarkingAreRefused) {
    const Position position(Puzzle{});
    constexpr int kFar = std::numeric_limits<int>::max();
    for (const Move move : {Move({5, 0}, Cell{5, 0}), Move({5, 0}, Cell{3, 0}), Move({4, 4}, Cell{3, 4}), Move(4, 0),
                            Move({5, 0}, Cell{5, -1}), Move({5, 0}, Cell{-kFar, kFar}), Move({-kFar, 0}, Cell{0, 0})}) {
        EXPECT_EQ(position.play(move).error(), MoveError::NoSuchStep);
    }
    EXPECT_EQ(Position().play(Move({0, 0}, Cell{0, 1})).error(), MoveError::NotOneCell);
}

TEST_F(Missiles, ALauncherAppearsAfterACalmTurnAndFiresInTheNext) {
    start(2, 0, 5);
    idle(1, 5);
    EXPECT_EQ(now.launcher(), (Cell{0, 5}));
    EXPECT_THAT(now.flight(), IsEmpty());
    idle(1);
    EXPECT_FALSE(now.launcher());
    EXPECT_THAT(now.flight(), ElementsAre(Cell{1, 4}, Cell{2, 3}));
    EXPECT_EQ(now.missile(), (Cell{2, 3}));
    idle(1);
    EXPECT_THAT(now.flight(), ElementsAre(Cell{3, 2}, Cell{4, 2}));
}

TEST_F(Missiles, TheMissileAimsAtWhereTheSphereHasGoneAndFliesOverHoles) {
    start(2, 0, 5, {{1, 3}, {2, 3}});
    idle(1);
    step(Piece::Sphere, {5, 3});
    EXPECT_THAT(now.flight(), ElementsAre(Cell{1, 3}, Cell{2, 3}));
    EXPECT_EQ(now.missile(), (Cell{2, 3}));
}

TEST_F(Missiles, AHitSphereLosesAndStaysOnTheBoard) {
    start(2, 0, 5);
    idle(4);
    EXPECT_THAT(now.flight(), ElementsAre(Cell{5, 2}));
    EXPECT_EQ(now.outcome(), kSphereHit);
    EXPECT_EQ(now.symbols().substr(30), "C.S..P");
    EXPECT_FALSE(now.missile());
    EXPECT_THAT(now.legalMoves(), IsEmpty());
}

TEST_F(Missiles, AHitCubeIsUnharmedAndTheNextLauncherWaitsATurn) {
    start(2, 1, 5);
    step(Piece::Cube, {4, 1});
    step(Piece::Cube, {4, 2});
    step(Piece::Cylinder, {4, 4});
    EXPECT_THAT(now.flight(), ElementsAre(Cell{3, 2}, Cell{4, 2}));
    EXPECT_EQ(now.cellOf(Piece::Cube), (Cell{4, 2}));
    EXPECT_FALSE(now.missile() || now.launcher() || now.outcome());
    step(Piece::Cylinder, {5, 5});
    EXPECT_TRUE(now.launcher());
}

TEST_F(Missiles, AHitCylinderIsDestroyedAndTheFlightEndsThere) {
    start(2, 0, 4);
    step(Piece::Cylinder, {4, 3});
    step(Piece::Cylinder, {3, 2});
    idle(1);
    EXPECT_THAT(now.flight(), ElementsAre(Cell{3, 2}));
    EXPECT_FALSE(now.cellOf(Piece::Cylinder) || now.missile() || now.outcome());
    EXPECT_EQ(now.symbols().find('P'), std::string::npos);
}

TEST_F(Missiles, APieceThatStepsOntoTheMissileIsHit) {
    for (const Piece piece : kPieces) {
        start(2, 1, 3);
        idle(3);
        step(piece, {4, 2});
        EXPECT_FALSE(now.missile() || now.launcher());
        EXPECT_THAT(now.flight(), IsEmpty());
        EXPECT_EQ(now.cellOf(piece).has_value(), piece != Piece::Cylinder);
        EXPECT_EQ(now.outcome(), piece == Piece::Sphere ? std::optional(kSphereHit) : std::nullopt);
    }
}

TEST_F(Missiles, PiecesKeepOffTheLauncherAndLaunchersOffThePieces) {
    start(2, 1, 3);
    for (const Cell to : {Cell{4, 1}, Cell{3, 1}, Cell{3, 2}, Cell{2, 2}, Cell{1, 2}}) step(Piece::Cube, to);
    ASSERT_FALSE(now.launcher() || now.missile());
    std::set<int> columns;
    for (const Missile& next : now.continuations({{1, 2}, Cell{0, 2}})) columns.insert(next.launcher().value().col);
    EXPECT_THAT(columns, ElementsAre(0, 1, 3, 4, 5));
    step(Piece::Cylinder, {4, 4});
    EXPECT_THAT(destinationsOf(Piece::Cube), UnorderedElementsAre(Cell{1, 1}, Cell{1, 3}, Cell{2, 2}));
}

TEST_F(Missiles, TheSphereWinsOnTheTopRowBeforeTheLauncherFires) {
    start(2, 1, 3);
    for (const Cell to : {Cell{4, 1}, Cell{3, 1}, Cell{3, 2}}) step(Piece::Cube, to);
    step(Piece::Sphere, {4, 2});
    step(Piece::Cube, {2, 2});
    step(Piece::Sphere, {3, 2});
    step(Piece::Cube, {1, 2});
    step(Piece::Sphere, {2, 1}, 3);
    step(Piece::Sphere, {1, 1});
    ASSERT_FALSE(now.outcome());
    step(Piece::Cylinder, {4, 4});
    step(Piece::Sphere, {0, 1});
    EXPECT_EQ(now.outcome(), (Outcome{Side::X, Reason::Reached}));
    EXPECT_THAT(now.flight(), IsEmpty());
}

TEST_F(Missiles, WithNoLegalMoveThePuzzleIsLost) {
    start(0, 1, 3, {{4, 0}, {4, 1}, {5, 2}});
    for (const Cell to : {Cell{4, 2}, Cell{3, 1}, Cell{2, 0}}) step(Piece::Cylinder, to, 0);
    EXPECT_EQ(now.outcome(), (Outcome{Side::O, Reason::Stuck}));
}

TEST_F(Missiles, ALayoutIsReadBackFromItsSymbolsAndNothingElseIs) {
    start(4, 0, 2, {{1, 0}, {4, 5}});
    const std::string symbols = "......#......................#C.P.S.";
    EXPECT_EQ(now.symbols(), symbols);
    EXPECT_EQ(Layout::parse(symbols), now.layout());
    for (const std::string& wrong : {symbols + '.', std::string(36, '.'), 'S' + symbols.substr(1)}) {
        EXPECT_FALSE(Layout::parse(wrong));
    }
    for (const char* lastRow : {"...SP.", "C..S..", "P..C.."}) {
        EXPECT_FALSE(Layout::parse(std::string(30, '.') + lastRow)) << "a piece is missing from " << lastRow;
    }
}

}  // namespace
}  // namespace noughts::rules
