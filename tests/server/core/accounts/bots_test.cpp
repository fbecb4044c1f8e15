#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Bots : public CoreTest {
protected:
    Client& ada = person("Ada");
};

TEST_F(Bots, AnOwnerHasAtMost20AndABotThatDeletesItselfMakesRoom) {
    Client& first = botOf(ada, "Bot 0");
    for (int number = 1; number < 20; ++number) botOf(ada, "Bot " + std::to_string(number));
    restart();
    EXPECT_EQ(resume(ada).outcome("bot.create", {{"name", "One more"}}), "too_many");
    restart();
    resume(first).ok("account.delete");
    Client& owner = resume(ada);
    botOf(owner, "One more");
    const Json bots = owner.ok("bot.list")["bots"];
    ASSERT_EQ(bots.size(), 20);
    EXPECT_EQ(bots[0], (Json{{"name", "Bot 1"}, {"kind", "bot"}}));
    EXPECT_EQ(owner.ok("account.export")["account"]["bots"], bots);
}

TEST_F(Bots, ProfilesLinkABotAndItsOwnerUnlessOneIsBannedOrDeleted) {
    for (const char* name : {"Marvin", "Eddie", "Hal"}) botOf(ada, name);
    Client& visitor = connect();
    const auto profile = [&](const char* name) { return visitor.ok("user.get", {{"name", name}}); };
    EXPECT_EQ(profile("Ada")["bots"], (Json{"Marvin", "Eddie", "Hal"}));
    EXPECT_FALSE(profile("Ada").contains("owner"));
    EXPECT_FALSE(profile("House Bot Easy").contains("owner"));

    operatorsCommand().ok("admin.rename", {{"name", "Ada"}, {"new_name", "Grace"}});
    operatorsCommand().ok("admin.ban", {{"name", "Hal"}, {"banned", true}});
    ada.ok("bot.delete", {{"name", "Eddie"}});
    EXPECT_EQ(profile("Marvin")["owner"], "Grace");
    EXPECT_EQ(profile("Grace")["bots"], Json::array({"Marvin"}));
}

TEST_F(Bots, OnlyTheOwnerCanReplaceATokenAndTheOldOneEnds) {
    Client& bot = botOf(ada, "Deep Nought");
    const Json name{{"name", "deep nought"}};
    EXPECT_EQ(person("Bea").outcome("bot.replace_token", name), "not_found");
    EXPECT_EQ(bot.outcome("bot.replace_token", name), "not_found");
    const Json token = ada.ok("bot.replace_token", name)["token"];
    EXPECT_EQ(bot.take("auth.signed_out").size(), 1);
    EXPECT_EQ(bot.outcome("auth.resume", {{"token", bot.token}}), "bad_credentials");
    EXPECT_EQ(bot.outcome("auth.resume", {{"token", token}}), "ok");
}

TEST_F(Bots, OnlyTheOwnerCanDeleteOneAndItsGamesAreResigned) {
    Client& rival = botOf(person("Bea"), "Rival");
    const Table open = seat(botOf(ada, "Deep Nought"), rival);
    restart();
    Client& owner = resume(ada);
    EXPECT_EQ(owner.outcome("bot.delete", {{"name", "Rival"}}), "not_found");
    owner.ok("bot.delete", {{"name", "Deep Nought"}});
    EXPECT_EQ(owner.ok("bot.list")["bots"].size(), 0);
    EXPECT_EQ(owner.ok("game.get", open.key())["game"]["result"]["winner"], "o");
}

TEST_F(Bots, GoWithTheirOwnerAndResignTheirGames) {
    Client& one = botOf(ada, "Bot One");
    Client& rival = botOf(person("Bea"), "Rival");
    seat(one, rival).play(kXWins);
    seat(one, botOf(ada, "Bot Two"));
    const Table open = seat(one, rival);
    restart();

    resume(ada).ok("account.delete", {{"password", kPassword}});
    Client& visitor = connect();
    EXPECT_EQ(visitor.outcome("auth.resume", {{"token", one.token}}), "bad_credentials");
    EXPECT_EQ(visitor.ok("game.get", open.key())["game"]["result"]["winner"], "o");
    const Json board = visitor.ok("leaderboard.get", {{"board", "points"}, {"kind", "bot"}});
    EXPECT_EQ(board["total"], 1);
    EXPECT_EQ(board["entries"][0]["name"], "Rival");
}

}  // namespace
}  // namespace noughts::test
