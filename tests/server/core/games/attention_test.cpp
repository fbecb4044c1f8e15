#include <gmock/gmock.h>

#include "tests/server/core/games/time_rig.hpp"

namespace noughts::test {
namespace {

using Looking = TimeRig;

TEST_F(Looking, AnInvitationWaitsUntilBothLookAtOnceAndSaysForWhom) {
    Client& x = hiddenGuest();
    Client& o = hiddenGuest();
    const Table table = seat(x, o, quick(1));
    EXPECT_EQ(o.last("game.started")["game"]["clock"]["waits_for"], "both");
    x.ok("game.look", table.key());
    EXPECT_EQ(o.last("game.presence")["clock"]["waits_for"], "o");
    x.ok("game.look");
    o.ok("game.look", table.key());
    const Json presence = o.last("game.presence");
    EXPECT_EQ(presence["clock"], (Json{{"x_ms", 1000}, {"o_ms", 1000}, {"running", false}, {"waits_for", "x"}}));
    EXPECT_EQ(presence["players"]["x"]["present"], true);
    EXPECT_EQ(presence["players"]["x"]["looking"], false);
    EXPECT_EQ(presence["players"]["o"]["looking"], true);
    wait(10min);
    EXPECT_EQ(table.game()["position"]["ply"], 0);

    x.ok("game.look", table.key());
    x.ok("game.look");
    wait(1s);
    EXPECT_EQ(o.last("game.moved")["auto"], true);
}

TEST_F(Looking, OneWhoseLinkHasGoneSilentDoesNotLookUntilItAnswers) {
    Client& x = hiddenGuest();
    Client& o = hiddenGuest();
    const Table table = seat(x, o, quick(1));
    x.ok("game.look", table.key());
    wait(1min);
    EXPECT_EQ(o.last("game.presence")["players"]["x"]["looking"], true);
    x.roundTrip.reset();
    wait(7s);
    EXPECT_EQ(o.last("game.presence")["players"]["x"]["looking"], false);
    o.ok("game.look", table.key());
    wait(10min);
    EXPECT_EQ(o.last("game.presence")["clock"]["waits_for"], "x");
    x.answerLate(10min);
    EXPECT_EQ(o.last("game.presence")["clock"]["running"], true);
}

TEST_F(Looking, TheClockAtOneDeviceLosesNothingToASilentLink) {
    const Table table = seatAtDevice(guest(), fischer(30, 0));
    table.x->ok("game.look", table.key());
    table.play({{0, 0}, {1, 1}});
    wait(10s);
    table.x->ok("ping");
    table.x->roundTrip.reset();
    wait(10min);
    table.x->answerLate(10min);
    EXPECT_EQ(table.x->last("game.presence")["clock"], (Json{{"x_ms", 20'000}, {"o_ms", 30'000}, {"running", true}}));
}

TEST_F(Looking, ARematchWaitsUntilBothLook) {
    const Table table = seatGuests(fischer(60, 0));
    table.play(kXWins);
    for (Client* each : {table.x, table.o}) each->ok("game.look", table.key());
    for (Client* each : {table.x, table.o}) each->ok("game.rematch", table.key());
    const Json next{{"game_id", table.game()["rematch_id"]}};
    table.o->take("game.over");
    table.o->ok("game.look", next);
    wait(10min);
    EXPECT_EQ(ending(*table.o), "running");
    table.x->ok("game.look", next);
    wait(30s);
    EXPECT_EQ(ending(*table.o), "- aborted");
}

TEST_F(Looking, NobodyEscapesTheClockByMovingWithoutLooking) {
    const Table table = seat(hiddenGuest(), guest(), fischer(10, 0));
    table.play({{0, 0}, {1, 1}});
    restart();
    Client& o = resume(*table.o);
    wait(60s + 10s);
    EXPECT_EQ(ending(o), "o timeout");
}

TEST_F(Looking, QuickModeMakesNoFirstMoveForOneWhoHasNotLooked) {
    const Table table = queue(hiddenGuest(), hiddenGuest(), quick(1));
    wait(29s);
    table.x->ok("game.look", table.key());
    wait(1s);
    EXPECT_EQ(table.x->last("game.moved")["clock"]["abort_ms"], 30'000);
    wait(29'999ms);
    EXPECT_EQ(ending(*table.x), "running");
    wait(1ms);
    EXPECT_EQ(ending(*table.x), "- aborted");
    EXPECT_EQ(table.game()["position"]["ply"], 1);
}

TEST_F(Looking, AGameThatIsUnderWayDoesNotWaitForOneWhoLooksAway) {
    const Table table = underWay(10);
    table.x->ok("game.look");
    wait(10s);
    EXPECT_EQ(ending(*table.o), "o timeout");
}

TEST_F(Looking, TheClockAtOneDeviceRunsOnlyWhileAConnectionShowsTheGame) {
    const Table table = seatAtDevice(guest(), fischer(10, 0));
    table.play({{0, 0}, {1, 1}});
    Client& otherTab = resumeHidden(*table.x);
    wait(4s);
    table.x->disconnect();
    EXPECT_EQ(otherTab.last("game.presence")["clock"]["waits_for"], "x");
    wait(10min);
    otherTab.ok("game.look", table.key());
    EXPECT_EQ(otherTab.last("game.presence")["clock"], (Json{{"x_ms", 6000}, {"o_ms", 10'000}, {"running", true}}));
}

TEST_F(Looking, AnOpponentSeesThatOneHasLeftAFinishedGameAndAnOfferReachesANewConnection) {
    const Table table = seatGuests();
    table.play(kXWins);
    table.x->ok("game.rematch", table.key());
    table.x->ok("game.look", {{"game_id", "no such game"}});
    EXPECT_EQ(table.o->last("game.presence")["players"]["x"]["looking"], false);
    table.o->disconnect();
    EXPECT_EQ(resume(*table.o).last("game.offered")["offer"], (Json{{"kind", "rematch"}, {"by", "x"}}));
}

TEST_F(Looking, AGameThatWasNeverSeenHoldsNoPlaceOfAHouseBot) {
    Client& ada = hiddenGuest();
    Json terms = fischer(60, 0);
    terms.update({{"variant", "classic"}, {"to", "House Bot Easy"}, {"side", "x"}});
    ada.ok("challenge.create", terms);
    wait(10min);
    EXPECT_EQ(ending(ada), "running");
    ada.disconnect();
    settle();
    EXPECT_THAT(resume(ada).signedIn["games"], testing::IsEmpty());
}

using OneClock = TimeRig;

TEST_F(OneClock, ATimedGameEndsAPlaceInTheQueueAndOffersOfARematch) {
    const Table earlier = seatGuests();
    earlier.play(kXWins);
    Client& ada = *earlier.x;
    ada.ok("game.rematch", earlier.key());
    ada.ok("queue.join", {{"variant", "gomoku"}});
    seat(ada, guest());
    seatAtDevice(ada, fischer(60, 0));
    EXPECT_EQ(ada.last("queue.ended"), Json());
    EXPECT_EQ(earlier.game()["offer"]["by"], "x");

    seat(resume(ada), guest(), quick(5));
    EXPECT_EQ(ada.last("queue.ended")["reason"], "playing");
    EXPECT_EQ(earlier.o->last("game.offered")["offer"], Json());
    EXPECT_EQ(ada.ok("queue.leave")["left"], false);
}

TEST_F(OneClock, ABotKeepsItsPlace) {
    Client& bot =
        connect().signIn("auth.resume", {{"token", person("Ada").ok("bot.create", {{"name", "Tin"}})["token"]}});
    bot.ok("queue.join", {{"variant", "gomoku"}});
    seat(bot, guest(), fischer(60, 0));
    EXPECT_EQ(bot.ok("queue.leave")["left"], true);
}

}  // namespace
}  // namespace noughts::test
