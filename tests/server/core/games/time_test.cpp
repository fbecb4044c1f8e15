#include "tests/server/core/games/time_rig.hpp"

namespace noughts::test {
namespace {

using Time = TimeRig;

TEST_F(Time, RunsFromEachSidesSecondTurnAndEveryTurnGetsTheIncrement) {
    const Table table = seatGuests(fischer(60, 2));
    wait(10s);
    table.play({{0, 0}});
    wait(10s);
    EXPECT_EQ(table.game()["clock"],
              (Json{{"x_ms", 62'000}, {"o_ms", 60'000}, {"running", false}, {"abort_ms", 20'000}}));
    table.play({{1, 1}});
    wait(5500ms);
    EXPECT_EQ(table.game()["clock"], (Json{{"x_ms", 56'500}, {"o_ms", 62'000}, {"running", true}}));
    table.play({{2, 2}});
    EXPECT_EQ(clocks(table), std::pair(58'500, 62'000));
}

TEST_F(Time, WithSeveralMarksATurnTheIncrementComesOnceATurn) {
    Json terms = fischer(60, 5);
    terms["variant"] = "grid-7x7-5-2";
    const Table table = seatGuests(terms);
    for (const Cell move : {Cell{0, 0}, Cell{0, 1}, Cell{6, 0}, Cell{6, 1}, Cell{0, 2}}) {
        wait(1s);
        table.play({move});
    }
    EXPECT_EQ(clocks(table), std::pair(64'000, 65'000));
}

TEST_F(Time, ASideLosesAtExactlyZero) {
    const Table table = seatGuests(fischer(10, 0));
    table.play({{0, 0}, {1, 1}});
    wait(9999ms);
    EXPECT_EQ(ending(*table.o), "running");
    wait(1ms);
    EXPECT_EQ(ending(*table.o), "o timeout");
    restart();
    EXPECT_EQ(connect().ok("game.get", table.key())["game"]["clock"]["x_ms"], 0);
}

TEST_F(Time, AMoveThatBeatsOnlyTheTimerIsStillLate) {
    const Table table = seatGuests(fischer(10, 0));
    table.play({{0, 0}, {1, 1}});
    wait(9990ms);
    skip(10ms);
    EXPECT_EQ(table.x->outcome("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}}), "game_over");
}

TEST_F(Time, TheRoundTripIsGivenBackUpToHalfASecondAndNeverMoreThanTheMoveTook) {
    Client& x = guest();
    Client& o = guest();
    x.roundTrip = 300ms;
    o.roundTrip = 4s;
    const Table table = seat(x, o, fischer(60, 0));
    table.play({{0, 0}, {1, 1}});
    for (const auto& [move, time] : {std::pair{Cell{0, 1}, 1000ms}, {Cell{0, 2}, 1000ms}, {Cell{2, 0}, 100ms}}) {
        wait(time);
        table.play({move});
    }
    EXPECT_EQ(clocks(table), std::pair(59'300, 59'500));
}

TEST_F(Time, AMoveOnItsWayIsWaitedForAndLookingAgainBuysNoMoreTime) {
    Client& x = guest();
    x.roundTrip = 300ms;
    const Table table = seat(x, guest(), fischer(10, 0));
    table.play({{0, 0}, {1, 1}});
    wait(9900ms);
    x.ok("game.look");
    x.ok("game.look", table.key());
    wait(399ms);
    EXPECT_EQ(clocks(table).first, 0);
    EXPECT_EQ(ending(x), "running");
    wait(1ms);
    EXPECT_EQ(ending(x), "o timeout");
}

TEST_F(Time, ALinkThatHasSlowedDownIsCreditedInTheSameTurn) {
    const Table table = seatGuests(quick(5));
    table.play({{0, 0}});
    wait(4s);
    table.x->roundTrip = 400ms;
    table.play({{1, 1}});
    wait(5399ms);
    EXPECT_EQ(table.game()["position"]["ply"], 2);
    wait(1ms);
    EXPECT_EQ(table.o->last("game.moved")["auto"], true);
}

TEST_F(Time, EachSideHas30SecondsForItsFirstMove) {
    const Table table = seatGuests(fischer(600, 0));
    wait(29s);
    table.play({{0, 0}});
    wait(29'999ms);
    EXPECT_EQ(ending(*table.x), "running");
    wait(1ms);
    EXPECT_EQ(ending(*table.x), "- aborted");
}

TEST_F(Time, AwayFor60SecondsOfOnesOwnTurnLoses) {
    const Table table = seatGuests(fischer(600, 0));
    table.play({{0, 0}, {1, 1}});
    table.o->disconnect();
    wait(100s);
    table.play({{2, 2}});
    EXPECT_EQ(table.x->last("game.moved")["clock"]["abandon_ms"], 60'000);
    wait(59'999ms);
    EXPECT_EQ(ending(*table.x), "running");
    wait(1ms);
    EXPECT_EQ(ending(*table.x), "x abandoned");
}

TEST_F(Time, ComingBackStartsTheAbsenceAfresh) {
    const Table table = seatGuests(fischer(600, 0));
    table.play({{0, 0}, {1, 1}});
    table.x->disconnect();
    wait(59s);
    resume(*table.x).disconnect();
    wait(59s);
    EXPECT_EQ(ending(*table.o), "running");
    wait(1s);
    EXPECT_EQ(ending(*table.o), "o abandoned");
}

TEST_F(Time, ASecondConnectionKeepsAPlayerPresent) {
    const Table table = seatGuests(fischer(600, 0));
    table.play({{0, 0}, {1, 1}});
    resume(*table.x);
    table.x->disconnect();
    wait(120s);
    EXPECT_EQ(ending(*table.o), "running");
    EXPECT_TRUE(table.o->take("game.presence").empty());
}

TEST_F(Time, InQuickModeAbsenceAddsUpOverOnesOwnTurns) {
    Json terms = quick(25);
    terms["variant"] = "gomoku";
    const Table table = seatGuests(terms);
    table.x->disconnect();
    wait(109s);  // X's 25, O's 25, X's 25, O's 25, and 9 more of X's.
    EXPECT_EQ(table.o->take("game.moved").size(), 4);
    EXPECT_EQ(ending(*table.o), "running");
    wait(1s);
    EXPECT_EQ(ending(*table.o), "o abandoned");
}

TEST_F(Time, QuickModeMovesInsteadOfAborting) {
    const Table table = seatGuests(quick(60));
    wait(60s);
    EXPECT_EQ(table.o->last("game.moved")["auto"], true);
    EXPECT_EQ(ending(*table.o), "running");
}

TEST_F(Time, AGameWithoutAClockWaits) {
    const Table table = seatGuests();
    table.play({{0, 0}, {1, 1}});
    table.x->disconnect();
    wait(10min);
    EXPECT_EQ(ending(*table.o), "running");
}

TEST_F(Time, ADeviceThatIsAwayKeepsItsTimeEvenOutOfMemory) {
    const Table table = seatAtDevice(guest(), fischer(10, 0));
    wait(60s);
    table.play({{0, 0}, {1, 1}});
    wait(4s);
    table.x->disconnect();
    wait(5min);
    ASSERT_EQ(core().statistics().games, 0);
    Client& back = resume(*table.x);
    EXPECT_EQ(back.signedIn["games"][0]["game"]["clock"]["x_ms"], 6000);
    wait(6s);
    EXPECT_EQ(ending(back), "o timeout");
}

TEST_F(Time, AChallengesTimersStartForGoodOnceBothAreThere) {
    Client& ada = guest();
    Json terms = fischer(60, 0);
    terms["variant"] = "classic";
    const Json code = ada.ok("challenge.create", terms)["code"];
    ada.disconnect();
    Client& bea = guest();
    bea.ok("challenge.accept", {{"code", code}});
    restart();
    Client& beaAgain = resume(bea);
    wait(10min);
    EXPECT_EQ(ending(beaAgain), "running");

    resume(ada);
    EXPECT_EQ(beaAgain.last("game.presence")["clock"]["abort_ms"], 30'000);
    restart();
    wait(60s + 30s);
    EXPECT_EQ(resume(bea).signedIn["games"].size(), 0);
}

TEST_F(Time, AfterARestartTheInterruptedTurnAndTheAbsenceStartAgain) {
    const Table table = seatGuests(fischer(600, 0));
    table.play({{0, 0}, {1, 1}});
    wait(7s);
    table.play({{2, 2}});
    table.o->disconnect();
    wait(50s);
    skip(1h);
    restart();
    Client& x = resume(*table.x);
    EXPECT_EQ(
        x.signedIn["games"][0]["game"]["clock"],
        (Json{{"x_ms", 593'000}, {"o_ms", 600'000}, {"running", false}, {"waits_for", "o"}, {"starts_ms", 60'000}}));
    wait(60s);
    EXPECT_EQ(x.last("game.presence")["clock"],
              (Json{{"x_ms", 593'000}, {"o_ms", 600'000}, {"running", true}, {"abandon_ms", 60'000}}));
    wait(59'999ms);
    EXPECT_EQ(ending(x), "running");
    wait(1ms);
    EXPECT_EQ(ending(x), "x abandoned");
}

}  // namespace
}  // namespace noughts::test
