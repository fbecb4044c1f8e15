// A strict limit for each move: who may play under it, and what is charged.

#include "tests/server/core/games/time_rig.hpp"

namespace noughts::test {
namespace {

class StrictLimit : public TimeRig {
protected:
    /// Each has 20 ms a move, and X's third move is due.
    Table pastTheFirstMoves() {
        const Table table = seat(marvin, eddie, strict(20));
        table.play(kOpening);
        return table;
    }

    static Json with(Json fields) {
        fields.update(strict(20));
        fields["variant"] = "classic";
        return fields;
    }

    Client& ada = person("Ada");
    Client& marvin = botOf(ada, "Marvin");
    Client& eddie = botOf(ada, "Eddie");
};

TEST_F(StrictLimit, AFirstMoveHasASecondMoreAndALateMoveLoses) {
    const Table table = seat(marvin, eddie, strict(100));
    for (const Cell move : kOpening) {
        wait(1099ms);
        table.play({move});
    }
    EXPECT_EQ(clocks(table), std::pair(100, 100));
    wait(99ms);
    table.play({{0, 1}});
    wait(99ms);
    EXPECT_EQ(ending(marvin), "running");
    wait(1ms);
    EXPECT_EQ(ending(marvin), "x timeout");
    EXPECT_EQ(table.game()["moves"].size(), 3U) << "no move is made for it";
}

TEST_F(StrictLimit, TheExtraSecondComesAfterGivenMovesAndAMissingFirstMoveLoses) {
    const Table table = seat(marvin, eddie, with({{"moves", {{0, 0}, {1, 1}, {2, 2}}}}));
    wait(1019ms);
    table.play({{0, 1}});
    wait(1019ms);
    EXPECT_EQ(ending(marvin), "running");
    wait(1ms);
    EXPECT_EQ(ending(marvin), "o timeout");
}

TEST_F(StrictLimit, TheCommitOfTheLastMoveIsNotCharged) {
    const Table table = pastTheFirstMoves();
    marvin.send("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {0, 1}}});
    waitForDisk(200ms);
    wait(19ms);
    EXPECT_EQ(ending(marvin), "running");
    wait(1ms);
    EXPECT_EQ(ending(marvin), "x timeout");
}

TEST_F(StrictLimit, AfterARestartTheMoveStartsWhenItsBotCanHaveHeardOfIt) {
    const Table table = pastTheFirstMoves();
    wait(15ms);
    restart();
    wait(30s);
    Client& back = connect();
    back.send("auth.resume", {{"token", marvin.token}});
    while (deliver() || finishJob()) {
    }
    ASSERT_THAT(back.inbox, testing::IsEmpty()) << "the reply waits for the disk";
    waitForDisk(200ms);
    wait(19ms);
    EXPECT_EQ(back.ok("game.get", table.key())["game"]["time"], strict(20)["time"]);
    EXPECT_EQ(ending(back), "running");
    wait(1ms);
    EXPECT_EQ(ending(back), "o timeout");
}

TEST_F(StrictLimit, ANewConnectionIsNotLateBeforeItsRoundTripIsKnown) {
    const Table table = pastTheFirstMoves();
    eddie.disconnect();
    Client& far = resume(eddie);
    far.roundTrip.reset();
    table.play({{0, 1}});
    wait(80ms);
    far.answerLate(80ms);
    wait(19ms);
    EXPECT_EQ(ending(marvin), "running");
    wait(1ms);
    EXPECT_EQ(ending(marvin), "x timeout");
}

TEST_F(StrictLimit, ABotThatDisconnectsLosesOnTime) {
    pastTheFirstMoves();
    marvin.disconnect();
    wait(20ms);
    EXPECT_EQ(ending(eddie), "o timeout");
}

TEST_F(StrictLimit, ABusyServerReadsAWaitingMoveBeforeItCallsItLate) {
    const Table table = pastTheFirstMoves();
    skip(60ms);
    EXPECT_EQ(marvin.outcome("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {0, 1}}}), "ok");
    skip(60ms);
    wait(4ms);
    EXPECT_EQ(ending(marvin), "running");
    skip(60ms);
    wait(1ms);
    EXPECT_EQ(ending(marvin), "x timeout") << "a move is put off only once";
}

TEST_F(StrictLimit, AHouseBotDoesNotLoseByWaitingForTheServersThreads) {
    thinks = false;
    marvin.ok("challenge.create", with({{"to", "House Bot Easy"}, {"side", "o"}}));
    wait(5s);
    EXPECT_EQ(marvin.take("game.started").size(), 1U);
    EXPECT_EQ(ending(marvin), "running");
}

TEST_F(StrictLimit, EveryWayToAGameRefusesPeople) {
    const auto refuses = [](Client& sender, const std::string& type, const Json& fields) {
        const Json reply = sender.ask(type, fields);
        EXPECT_EQ(reply.value("code", ""), "forbidden") << type << fields;
        EXPECT_THAT(reply.value("message", ""), testing::StartsWith("Only bots play under a strict limit")) << type;
    };
    const Json own = Json::object();
    const Json open{{"code", marvin.ok("challenge.create", with(own))["code"]}};
    for (Client* human : {&ada, &guest()}) {
        refuses(*human, "queue.join", with({{"bots", true}}));
        refuses(*human, "challenge.create", with({{"to", "Marvin"}}));
        refuses(*human, "challenge.accept", open);
        refuses(*human, "game.create", with({{"x", own}, {"o", {{"computer", "easy"}}}}));
        refuses(*human, "game.create", with({{"x", {{"token", marvin.token}}}, {"o", {{"token", eddie.token}}}}));
        refuses(marvin, "challenge.create", with({{"to", human->name}}));
        refuses(marvin, "game.create", with({{"x", own}, {"o", {{"token", human->token}}}}));
    }
    refuses(marvin, "game.create", with({{"x", own}, {"o", {{"name", "Friend"}}}}));
    EXPECT_EQ(eddie.outcome("challenge.accept", open), "ok") << "a refusal leaves the challenge open";
}

TEST_F(StrictLimit, BotsKeepItInTheQueueInARematchAndAgainstTheComputer) {
    const Table table = queue(marvin, eddie, strict(20));
    wait(1020ms);
    EXPECT_EQ(ending(marvin), "o timeout");
    for (Client* each : {&marvin, &eddie}) each->ok("game.rematch", table.key());
    const Json rematch = marvin.last("game.started")["game"];
    EXPECT_EQ(rematch["time"], strict(20)["time"]);
    EXPECT_EQ(rematch["clock"]["o_ms"], 1020);
    EXPECT_EQ(marvin.outcome("game.create", with({{"x", Json::object()}, {"o", {{"computer", "easy"}}}})), "ok");
}

}  // namespace
}  // namespace noughts::test
