#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using Queue = CoreTest;
using Challenges = CoreTest;
using Lobby = CoreTest;

Json classic() {
    return {{"variant", "classic"}};
}

TEST_F(Queue, NobodyIsPairedWithThemselvesAndTheReplacedConnectionIsTold) {
    Client& laptop = guest();
    Client& phone = resume(laptop);
    laptop.ok("queue.join", classic());
    phone.ok("queue.join", classic());
    EXPECT_EQ(laptop.last("queue.ended")["reason"], "replaced");
    EXPECT_TRUE(phone.take("game.started").empty());
    EXPECT_TRUE(phone.take("queue.ended").empty());
}

TEST_F(Queue, ResumingTheSameAccountKeepsThePlaceAndAnotherSignInEndsIt) {
    Client& ada = guest();
    ada.ok("queue.join", classic());
    ada.signIn("auth.resume", {{"token", ada.token}});
    EXPECT_EQ(ada.ok("queue.leave")["left"], true);
    ada.ok("queue.join", classic());
    ada.signIn("auth.guest");
    Client& bea = guest();
    bea.ok("queue.join", classic());
    EXPECT_TRUE(bea.take("game.started").empty());
}

TEST_F(Queue, WhoHadXLastIsRememberedAcrossARestart) {
    for (int round = 0; round < 6; ++round) {
        const Table table = seatGuests();
        table.play(kDraw);
        restart();
        Client& hadX = resume(*table.x);
        hadX.ok("queue.join", classic());
        resume(*table.o).ok("queue.join", classic());
        EXPECT_EQ(hadX.last("game.started")["you"][0], "o");
    }
}

TEST_F(Queue, The100thUnfinishedGameEndsThePlaceAndStopsEveryWayToAnother) {
    Client& ada = guest();
    const Table finished = seat(ada, guest());
    finished.play(kXWins);
    const Json code{{"code", ada.ok("challenge.create", classic())["code"]}};
    ada.ok("queue.join", classic());
    for (int game = 0; game < 100; ++game) seatAtDevice(ada);

    EXPECT_EQ(ada.last("queue.ended")["reason"], "too_many");
    EXPECT_EQ(ada.outcome("queue.join", classic()), "too_many");
    EXPECT_EQ(finished.o->outcome("game.rematch", finished.key()), "too_many");
    EXPECT_EQ(guest().outcome("challenge.accept", code), "too_many");
    EXPECT_EQ(
        guest().outcome("game.create", {{"variant", "classic"}, {"x", Json::object()}, {"o", {{"token", ada.token}}}}),
        "too_many");
}

TEST_F(Challenges, LookingTakesNothingAndATakenCodeLeadsToItsGame) {
    Client& ada = person("Ada");
    const Json code{{"code", ada.ok("challenge.create", {{"variant", "super"}, {"side", "o"}})["code"]}};
    const Json seen = connect().ok("challenge.get", code)["challenge"];
    EXPECT_EQ(seen, (Json{{"code", code["code"]},
                          {"creator", {{"name", "Ada"}, {"kind", "person"}}},
                          {"yours", false},
                          {"variant", "super"},
                          {"time", nullptr},
                          {"rated", false},
                          {"side", "o"},
                          {"to", nullptr},
                          {"moves", Json::array()},
                          {"expires_at", "2026-01-21T12:00:00Z"}}));
    EXPECT_EQ(ada.ok("challenge.list")["challenges"][0]["yours"], true);

    const Json id = guest().ok("challenge.accept", code)["game_id"];
    EXPECT_EQ(ada.last("game.started")["code"], code["code"]);
    EXPECT_TRUE(ada.ok("challenge.list")["challenges"].empty());
    restart();
    EXPECT_EQ(connect().ok("challenge.get", code)["game_id"], id);
}

TEST_F(Challenges, LastAWeek) {
    Client& ada = guest();
    const Json code{{"code", ada.ok("challenge.create", classic())["code"]}};
    runFor(24h * 7 - 1s);
    EXPECT_EQ(guest().outcome("challenge.get", code), "ok");
    skip(1s);
    EXPECT_EQ(guest().outcome("challenge.accept", code), "not_found");
    EXPECT_TRUE(ada.ok("challenge.list")["challenges"].empty());
    runFor(1h);
    EXPECT_EQ(count("SELECT count(*) FROM challenges"), 0);
}

TEST_F(Challenges, OfTwoWhoAcceptWhileItIsLoadedOneGetsTheSeat) {
    const Json code{{"code", guest().ok("challenge.create", classic())["code"]}};
    restart();
    Client& bea = guest();
    Client& cy = guest();
    bea.send("challenge.accept", code);
    cy.send("challenge.accept", code);
    settle();
    EXPECT_EQ(bea.take("game.started").size(), 1);
    EXPECT_EQ(cy.last("error")["code"], "not_found");
}

TEST_F(Lobby, ShowsWhoIsOnlineAndWaitingForWhat) {
    seatGuests();
    person("Ada").ok("queue.join", {{"variant", "grid-3x3-3"}, {"rated", true}});
    const Json lobby = connect().ok("lobby.watch")["lobby"];
    EXPECT_EQ(lobby["online"], 3);
    EXPECT_EQ(lobby["playing"], 2);
    EXPECT_EQ(lobby["players"][0]["name"], "Ada");
    EXPECT_EQ(lobby["waiting"], Json::parse(R"([{"user":{"name":"Ada","kind":"person"},"variant":"classic",
                                                 "time":{"initial_s":180,"increment_s":2},"rated":true}])"));
}

TEST_F(Lobby, ASavedGameIsNotBeingPlayed) {
    Client& visitor = connect();
    visitor.ok("lobby.watch");
    const auto playing = [&] {
        wait(1s);
        return visitor.last("lobby.changed")["lobby"]["playing"];
    };
    Client& ada = person("Ada");
    const Table saved = seatAtDevice(ada);
    EXPECT_EQ(playing(), 1);
    ada.ok("game.look");
    EXPECT_EQ(playing(), 0);
    ada.ok("game.look", saved.key());
    EXPECT_EQ(playing(), 1);

    // An online game with a clock goes on wherever its players look.
    ada.ok("game.look");
    seat(ada, guest(), fischer(60, 0));
    EXPECT_EQ(playing(), 2);
}

TEST_F(Lobby, TellsAtMostTwiceASecondAndEndsUpToDate) {
    Client& visitor = connect();
    visitor.ok("lobby.watch");
    for (int arrival = 0; arrival < 30; ++arrival) {
        guest();
        wait(100ms);
    }
    wait(500ms);
    const auto told = visitor.take("lobby.changed");
    EXPECT_THAT(told.size(), testing::AllOf(testing::Ge(6), testing::Le(7)));
    EXPECT_EQ(told.back()["lobby"]["online"], 30);
    EXPECT_EQ(told.back()["lobby"]["players"].size(), 20);

    visitor.ok("lobby.unwatch");
    guest();
    wait(1s);
    EXPECT_TRUE(visitor.take("lobby.changed").empty());
}

}  // namespace
}  // namespace noughts::test
