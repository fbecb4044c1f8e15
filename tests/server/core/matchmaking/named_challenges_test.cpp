#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class NamedChallenges : public CoreTest {
protected:
    static Json to(const std::string& name) { return {{"variant", "classic"}, {"to", name}}; }
    static Json challenge(Client& sender, const std::string& name) {
        return {{"code", sender.ok("challenge.create", to(name))["code"]}};
    }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(NamedChallenges, ReachThePlayerNowOrLaterAndNobodyElseCanTakeThem) {
    const Json code = challenge(ada, " BEA ");
    const Json received = bea.last("challenge.received")["challenge"];
    EXPECT_EQ(received["creator"]["name"], "Ada");
    EXPECT_EQ(received["to"]["name"], "Bea");
    restart();

    Client& stranger = guest();
    EXPECT_EQ(stranger.outcome("challenge.accept", code), "forbidden");
    EXPECT_EQ(stranger.outcome("challenge.decline", code), "not_found");
    Client& back = resume(bea);
    EXPECT_EQ(back.ok("challenge.list")["received"], Json::array({received}));
    back.ok("challenge.accept", code);
    EXPECT_EQ(back.ok("challenge.list")["received"].size(), 0);
}

TEST_F(NamedChallenges, BothEndsHearHowOneEnds) {
    const auto heardByBoth = [&] {
        Json ended = ada.last("challenge.ended");
        EXPECT_EQ(bea.last("challenge.ended"), ended);
        return ended["reason"];
    };
    bea.ok("challenge.decline", challenge(ada, "Bea"));
    EXPECT_EQ(heardByBoth(), "declined");
    ada.ok("challenge.cancel", challenge(ada, "Bea"));
    EXPECT_EQ(heardByBoth(), "cancelled");
    challenge(ada, "Bea");
    ada.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(bea.last("challenge.ended")["reason"], "cancelled");
}

TEST_F(NamedChallenges, OneThatCannotWorkIsRefusedAndAPersonGetsAtMostThreeFromOneSender) {
    EXPECT_EQ(ada.outcome("challenge.create", to("Nobody")), "not_found");
    EXPECT_EQ(ada.outcome("challenge.create", to("Ada")), "forbidden");
    Json rated = to(guest().name);
    rated["rated"] = true;
    EXPECT_EQ(ada.outcome("challenge.create", rated), "forbidden");

    bea.ok("bot.create", {{"name", "Robo"}});
    for (int number = 0; number < 4; ++number) {
        EXPECT_EQ(ada.outcome("challenge.create", to("Bea")), number < 3 ? "ok" : "too_many");
        challenge(ada, "Robo");
    }
    runFor(std::chrono::days(7));
    EXPECT_EQ(bea.ok("challenge.list")["received"].size(), 0);
    challenge(ada, "Bea");
}

TEST_F(NamedChallenges, ABlockEndsAndRefusesThoseOfAPlayerAndTheirBotsUntilItIsLifted) {
    Client& bot = connect().signIn("auth.resume", {{"token", ada.ok("bot.create", {{"name", "Robo"}})["token"]}});
    challenge(ada, "Bea");
    challenge(bot, "Bea");
    restart();
    EXPECT_EQ(resume(bea).outcome("block.add", {{"name", "Bea"}}), "forbidden");
    resume(bea).ok("block.add", {{"name", "ada"}});
    restart();

    Client& back = resume(bea);
    const Json blocked = Json::parse(R"([{"name":"Ada","kind":"person"}])");
    EXPECT_EQ(back.ok("block.list")["blocked"], blocked);
    EXPECT_EQ(back.ok("account.export")["account"]["blocked"], blocked);
    EXPECT_EQ(back.ok("challenge.list")["received"].size(), 0);
    for (Client* sender : {&ada, &bot}) EXPECT_EQ(resume(*sender).outcome("challenge.create", to("Bea")), "forbidden");
    back.ok("block.remove", {{"name", "Ada"}});
    restart();
    challenge(resume(ada), "Bea");
}

TEST_F(NamedChallenges, ABlockedPlayerCannotOfferARematchButMayTakeOne) {
    const Table table = seat(ada, bea);
    ada.ok("game.resign", table.key());
    bea.ok("block.add", {{"name", "Ada"}});
    EXPECT_EQ(ada.outcome("game.rematch", table.key()), "forbidden");
    EXPECT_EQ(bea.take("game.offered").size(), 0);
    bea.ok("game.rematch", table.key());
    EXPECT_EQ(bea.take("game.offered").size(), 1);
    ada.ok("game.rematch", table.key());
    EXPECT_EQ(bea.last("game.started")["rematch_of"], table.id);
}

TEST_F(NamedChallenges, TheQueueKeepsBlockedPlayersApartAndABlockGoesWithItsAccount) {
    bea.ok("block.add", {{"name", "Ada"}});
    for (Client* player : {&ada, &bea}) player->ok("queue.join", {{"variant", "classic"}});
    wait(20s);
    EXPECT_EQ(ada.take("game.started").size(), 0);
    bea.ok("block.remove", {{"name", "Ada"}});
    wait(1s);
    EXPECT_EQ(ada.take("game.started").size(), 1);

    bea.ok("block.add", {{"name", "Ada"}});
    ada.ok("block.add", {{"name", "Bea"}});
    bea.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(ada.ok("block.list")["blocked"].size(), 0);
    EXPECT_EQ(count("SELECT count(*) FROM blocks JOIN accounts ON id = account WHERE deleted"), 0);
}

}  // namespace
}  // namespace noughts::test
