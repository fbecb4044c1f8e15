#include <gmock/gmock.h>

#include "tests/server/core/games/time_rig.hpp"

namespace noughts::test {
namespace {

using Stalls = TimeRig;
using core::StallCause;

TEST_F(Stalls, AShortFreezeIsLeftOut) {
    const Table table = underWay(10);
    wait(3s);
    skip(1500ms);
    wait(1s);
    EXPECT_EQ(clocks(table), std::pair(6000, 10'000));
    ASSERT_EQ(stalls.size(), 1);
    EXPECT_EQ(std::pair(stalls[0].cause, stalls[0].length), std::pair(StallCause::Frozen, 1500ms));
}

TEST_F(Stalls, AMoveThatWaitedThroughAFreezeIsInTime) {
    const Table table = underWay(5);
    wait(4s);
    skip(20s);
    table.x->ok("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}});
    EXPECT_EQ(clocks(table), std::pair(5000, 5000));
}

TEST_F(Stalls, AfterALongOneTheTurnStartsAgainWhenItsPlayerAnswers) {
    const Table answers = underWay(5);
    const Table silent = underWay(5);
    wait(4s);
    silent.x->roundTrip.reset();
    skip(2s);
    wait(1s);
    EXPECT_EQ(answers.o->last("game.presence")["clock"], (Json{{"x_ms", 5000}, {"o_ms", 5000}, {"running", true}}));
    EXPECT_EQ(clocks(answers).first, 4000);
    EXPECT_EQ(silent.o->last("game.presence")["clock"]["waits_for"], "x");
    wait(59s + 4999ms);
    EXPECT_EQ(ending(*silent.o), "running");
    wait(1ms);
    EXPECT_EQ(ending(*silent.o), "o timeout");
}

TEST_F(Stalls, AClockStartsWhenTheMoveBeforeItIsOnDisk) {
    const Table table = underWay(15);
    table.x->send("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}});
    waitForDisk(200ms);
    wait(1s);
    EXPECT_EQ(clocks(table), std::pair(15'000, 14'000));
    EXPECT_THAT(stalls, testing::IsEmpty());
}

TEST_F(Stalls, ASlowCommitCostsNobodyAGame) {
    const Table moving = underWay(15);
    const Table bystander = underWay(15);
    const Table opening = seatGuests(fischer(15, 0));
    moving.x->send("game.move", {{"game_id", moving.id}, {"ply", 2}, {"move", {2, 2}}});
    waitForDisk(40s);
    wait(1s);
    EXPECT_EQ(clocks(moving), std::pair(15'000, 14'000));
    EXPECT_EQ(clocks(bystander), std::pair(14'000, 15'000));
    EXPECT_EQ(opening.game()["clock"]["abort_ms"], 29'000);
    ASSERT_EQ(stalls.size(), 1);
    EXPECT_EQ(std::pair(stalls[0].cause, stalls[0].length), std::pair(StallCause::Disk, 40'000ms));
}

TEST_F(Stalls, AFreezeDuringACommitIsNotBlamedOnTheDisk) {
    const Table table = underWay(15);
    table.x->send("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}});
    startCommit();
    skip(8s);
    settle();
    ASSERT_EQ(stalls.size(), 1);
    EXPECT_EQ(stalls[0].cause, StallCause::Frozen);
}

TEST_F(Stalls, AfterARestartEachSidesClockWaitsUntilThatSideLooks) {
    const Table before = underWay(5);
    restart();
    const Table table{&resumeHidden(*before.x), &resumeHidden(*before.o), before.id};
    wait(20s);
    table.x->ok("game.look", table.key());
    wait(1s);
    table.play({{2, 2}});
    wait(20s);
    EXPECT_EQ(table.game()["clock"],
              (Json{{"x_ms", 4000}, {"o_ms", 5000}, {"running", false}, {"waits_for", "o"}, {"starts_ms", 19'000}}));
    table.o->ok("game.look", table.key());
    wait(5s);
    EXPECT_EQ(ending(*table.x), "x timeout");
}

TEST_F(Stalls, WhileTheServerIsClosedToTheNetworkAClockWaitsWithoutEnd) {
    const Table table = underWay(5);
    wait(4s);
    core().setReachable(false, now());
    table.x->disconnect();
    wait(10min);
    EXPECT_EQ(table.o->ok("game.get", table.key())["game"]["clock"],
              (Json{{"x_ms", 5000}, {"o_ms", 5000}, {"running", false}, {"waits_for", "x"}}));
    core().setReachable(true, now());
    wait(60s + 4999ms);
    EXPECT_EQ(ending(*table.o), "running");
    wait(1ms);
    EXPECT_EQ(ending(*table.o), "o timeout");
}

}  // namespace
}  // namespace noughts::test
