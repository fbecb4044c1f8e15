#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class HouseBots : public CoreTest {
protected:
    explicit HouseBots(bool on = true) : CoreTest({.rateLimits = false, .houseBots = on}) {}

    static Json challengeTo(const std::string& name) {
        Json fields = fischer(60, 0);
        fields.update({{"variant", "classic"}, {"to", name}, {"side", "o"}});
        return fields;
    }

    /// Waits in the queue for the 5 s, and gives the game that has come of it.
    Json queue(Client& client, Json fields = Json::object()) {
        fields["variant"] = "classic";
        client.ok("queue.join", fields);
        wait(4999ms);
        EXPECT_EQ(client.take("game.started").size(), 0);
        wait(1ms);
        return client.last("game.started");
    }

    static Json opponentIn(const Json& started) {
        return started["game"]["players"][started["you"][0] == "x" ? "o" : "x"];
    }

    void moveAndResign(const Json& started) {
        const Table table{&bot, &bot, started["game"]["id"].get<std::string>()};
        const Json position = table.game()["position"];
        bot.ok("game.move", {{"game_id", table.id}, {"ply", position["ply"]}, {"move", position["legal"][0]}});
        bot.ok("game.resign", table.key());
    }

    Client& ada = person("Ada");
    Client& bot = connect().signIn("auth.resume", {{"token", ada.ok("bot.create", {{"name", "Robo"}})["token"]}});
};

TEST_F(HouseBots, AnswerABotAfterFiveSecondsWithARatedGameAndTheClosestRating) {
    const Json first = queue(bot);
    EXPECT_EQ(opponentIn(first),
              (Json{{"name", "House Bot Easy"}, {"kind", "bot"}, {"present", true}, {"looking", true}}));
    EXPECT_EQ(first["game"]["rated"], true);
    moveAndResign(first);
    EXPECT_EQ(bot.ok("leaderboard.get", {{"board", "rating"}, {"variant", "classic"}, {"kind", "bot"}})["total"], 2);
    EXPECT_EQ(opponentIn(queue(bot))["name"], "House Bot Medium");
}

TEST_F(HouseBots, HaveStatsButNoProgressTowardsAchievements) {
    moveAndResign(queue(bot));
    const Json profile = ada.ok("user.get", {{"name", "House Bot Easy"}});
    EXPECT_EQ(profile["stats"]["wins"], 1);
    for (const Json& each : profile["achievements"]) EXPECT_EQ(each["progress"], 0) << each["id"];
}

TEST_F(HouseBots, JoinAPersonOnlyWhenAsked) {
    EXPECT_TRUE(queue(ada).is_null());
    EXPECT_TRUE(queue(ada, {{"bots", true}, {"rated", true}}).is_null());
    wait(1min);
    EXPECT_EQ(count("SELECT count(*) FROM games"), 0);
    EXPECT_EQ(queue(ada, {{"bots", true}})["game"]["rated"], false);
}

TEST_F(HouseBots, TakeAChallengeWithAClockAtOncePlayOnAfterARestartAndGiveARematch) {
    EXPECT_EQ(ada.outcome("challenge.create", {{"variant", "classic"}, {"to", "House Bot Hard"}}), "forbidden");
    thinks = false;
    const Json code = ada.ok("challenge.create", challengeTo("house bot hard"))["code"];
    const Json started = ada.last("game.started");
    EXPECT_EQ(started["code"], code);
    EXPECT_EQ(thinking.back().level, ai::Level::Hard);

    thinks = true;
    restart();
    settle();
    Client& back = resume(ada);
    const Json key{{"game_id", started["game"]["id"]}};
    EXPECT_EQ(back.signedIn["games"][0]["game"]["moves"].size(), 1);
    EXPECT_EQ(back.outcome("game.draw", key), "forbidden");
    EXPECT_EQ(back.outcome("game.hint", key), "forbidden");
    back.ok("game.resign", key);
    back.ok("game.rematch", key);
    EXPECT_EQ(back.last("game.started")["you"], Json::array({"x"}));
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE house_level IS NOT NULL"), 4);
}

TEST_F(HouseBots, HaveAProfileBeforeTheirFirstGame) {
    EXPECT_EQ(connect().ok("user.get", {{"name", "House Bot Tough"}})["user"]["kind"], "bot");
}

TEST_F(HouseBots, TheirNamesAndTheLaddersCannotBeTaken) {
    for (const char* name : {"House Bot Easy", "housebot 2", "Sly Fox"}) {
        EXPECT_EQ(ada.outcome("bot.create", {{"name", name}}), "bad_name") << name;
    }
}

class NoHouseBots : public HouseBots {
protected:
    NoHouseBots() : HouseBots(false) {}
};

TEST_F(NoHouseBots, NobodyAnswers) {
    EXPECT_TRUE(queue(bot).is_null());
    EXPECT_EQ(bot.outcome("challenge.create", challengeTo("House Bot Easy")), "not_found");
}

}  // namespace
}  // namespace noughts::test
