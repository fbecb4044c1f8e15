// Friends, and who may challenge whom.

#include <set>

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Friendship : public CoreTest {
protected:
    using Names = std::vector<std::string>;

    static Json named(const Client& player) { return {{"name", player.name}}; }

    static void befriend(Client& one, Client& another) {
        one.ok("friend.add", named(another));
        another.ok("friend.add", named(one));
    }

    static Names listed(Client& viewer, const char* part = "friends") {
        const Json list = viewer.ok("friend.list");
        Names names;
        for (const Json& each : list[part]) names.push_back(each["name"].get<std::string>());
        return names;
    }

    static Json firstFriendOf(Client& viewer) { return viewer.ok("friend.list")["friends"].at(0); }

    static std::string challenge(Client& from, const Client& to) {
        return from.outcome("challenge.create", {{"variant", "classic"}, {"to", to.name}});
    }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(Friendship, ARequestWaitsThroughARestartForOneWhoIsAway) {
    bea.disconnect();
    wait(5s);
    ada.ok("friend.add", named(bea));
    restart();
    Client& back = resume(bea);
    EXPECT_EQ(back.last("friend.asked")["requests"], 1);
    EXPECT_EQ(listed(back, "received"), Names{"Ada"});
    EXPECT_EQ(listed(back), Names{});
    back.ok("friend.add", named(ada));
    EXPECT_EQ(back.last("friend.asked")["requests"], 0);
    EXPECT_EQ(firstFriendOf(back), (Json{{"name", "Ada"}, {"kind", "person"}, {"online", false}}));
    EXPECT_EQ(listed(resume(ada), "sent"), Names{});
}

TEST_F(Friendship, AskingAgainAfterWithdrawingAlertsNobody) {
    ada.ok("friend.add", named(bea));
    ada.ok("friend.remove", named(bea));
    EXPECT_EQ(listed(bea, "received"), Names{});
    bea.take("friend.asked");
    ada.ok("friend.add", named(bea));
    EXPECT_TRUE(bea.take("friend.asked").empty());
    EXPECT_TRUE(resume(bea).take("friend.asked").empty());
    EXPECT_EQ(listed(bea, "received"), Names{"Ada"});
}

TEST_F(Friendship, NoKindOfRefusalShowsOrCanBeWornDown) {
    Client& declined = guest();
    Client& removed = guest();
    Client& blocked = guest();
    declined.ok("friend.add", named(ada));
    listed(declined);
    ada.ok("friend.remove", named(declined));
    EXPECT_TRUE(declined.take("friend.changed").empty());
    EXPECT_EQ(listed(declined, "sent"), Names{"Ada"});
    befriend(removed, ada);
    ada.ok("friend.remove", named(removed));
    EXPECT_EQ(listed(removed), Names{});
    ada.ok("block.add", named(blocked));

    restart();
    Client& back = resume(ada);
    listed(back);
    for (const Client* each : {&declined, &removed, &blocked}) {
        Client& asker = resume(*each);
        for (const char* type : {"friend.add", "friend.remove", "friend.add"}) asker.ok(type, named(ada));
        EXPECT_EQ(listed(asker, "sent"), Names{"Ada"});
    }
    EXPECT_TRUE(back.take("friend.asked").empty());
    EXPECT_TRUE(back.take("friend.changed").empty());
    EXPECT_EQ(listed(back, "received"), Names{});

    EXPECT_EQ(back.outcome("friend.add", named(blocked)), "forbidden");
    back.ok("friend.add", named(declined));
    EXPECT_EQ(listed(back), Names{declined.name});
}

TEST_F(Friendship, FiftyNewPlayersCanBeAskedInADay) {
    for (int count = 0; count < 50; ++count) {
        const Json other = named(guest());
        ada.ok("friend.add", other);
        ada.ok("friend.remove", other);
    }
    EXPECT_EQ(ada.outcome("friend.add", named(bea)), "too_many");
    Client& asker = guest();
    befriend(asker, ada);
    skip(25h);
    EXPECT_EQ(ada.outcome("friend.add", named(bea)), "ok");
}

TEST_F(Friendship, AHundredRequestsCanBeOpen) {
    Json latest;
    for (int day = 0; day < 2; ++day) {
        for (int count = 0; count < 50; ++count) ada.ok("friend.add", latest = named(guest()));
        skip(25h);
    }
    EXPECT_EQ(ada.outcome("friend.add", named(bea)), "too_many");
    ada.ok("friend.remove", latest);
    EXPECT_EQ(ada.outcome("friend.add", named(bea)), "ok");
}

TEST_F(Friendship, NobodyGetsMoreThanTwoHundredFriends) {
    ada.ok("friend.add", named(bea));
    Json latest;
    for (int count = 0; count < 200; ++count) {
        Client& other = guest();
        befriend(other, ada);
        latest = named(other);
    }
    EXPECT_EQ(ada.outcome("friend.add", named(guest())), "too_many");
    EXPECT_EQ(bea.outcome("friend.add", named(ada)), "too_many");
    Client& merging = guest();
    befriend(merging, bea);
    merging.signIn("auth.login", {{"name", "Ada"}, {"password", kPassword}});
    EXPECT_EQ(listed(ada).size(), 200);
    ada.ok("friend.remove", latest);
    EXPECT_EQ(bea.outcome("friend.add", named(ada)), "ok");
}

TEST_F(Friendship, NobodyBefriendsThemselvesOrABot) {
    Client& bot = connect().signIn("auth.resume", {{"token", ada.ok("bot.create", {{"name", "Tin"}})["token"]}});
    EXPECT_EQ(ada.outcome("friend.add", named(ada)), "forbidden");
    EXPECT_EQ(bea.outcome("friend.add", named(bot)), "forbidden");
    EXPECT_EQ(bot.outcome("friend.add", named(bea)), "forbidden");
}

TEST_F(Friendship, OnlyFriendsHearOfPresenceAndOnceForEachList) {
    befriend(ada, bea);
    Client& stranger = guest();
    stranger.ok("friend.add", named(bea));
    listed(ada);
    listed(stranger);
    bea.disconnect();
    resume(bea).disconnect();
    settle();
    EXPECT_EQ(ada.take("friend.changed").size(), 1);
    EXPECT_TRUE(stranger.take("friend.changed").empty());
    EXPECT_EQ(firstFriendOf(ada)["online"], false);
    resume(bea);
    EXPECT_EQ(ada.take("friend.changed").size(), 1);
}

TEST_F(Friendship, TheListLeadsToMyTurnAndToGamesThatAreNotPrivate) {
    befriend(ada, bea);
    Client& cy = person("Cy");
    const Table invited = seat(bea, cy);
    EXPECT_EQ(firstFriendOf(ada)["playing"], true);
    EXPECT_FALSE(firstFriendOf(ada).contains("watch"));
    befriend(ada, cy);
    EXPECT_EQ(firstFriendOf(ada)["watch"], invited.id);
    ada.ok("friend.remove", named(cy));
    const Table rated = seat(bea, cy, {{"rated", true}});
    EXPECT_EQ(firstFriendOf(ada)["watch"], rated.id);

    const Table ours = seat(bea, ada);
    EXPECT_FALSE(firstFriendOf(ada).contains("your_turn"));
    ours.play({{0, 0}});
    bea.ok("game.look");
    EXPECT_EQ(firstFriendOf(ada),
              (Json{{"name", "Bea"}, {"kind", "person"}, {"online", true}, {"your_turn", ours.id}}));
}

TEST_F(Friendship, AGuestKeepsFriendsBySigningUpOrIn) {
    Client& first = guest();
    Client& second = guest();
    befriend(first, ada);
    befriend(second, ada);
    first.signIn("auth.register", {{"name", "Cy"}, {"password", kPassword}});
    restart();
    Client& merged = resume(second).signIn("auth.login", {{"name", "Bea"}, {"password", kPassword}});
    EXPECT_EQ(listed(merged), Names{"Ada"});
    EXPECT_EQ(listed(resume(ada)), (Names{"Bea", "Cy"}));
}

TEST_F(Friendship, AGuestTakesOpenRequestsToTheAccount) {
    Client& cy = person("Cy");
    Client& di = person("Di");
    Client& ed = person("Ed");
    Client& merging = guest();
    for (const Client* asked : {&ada, &bea, &di, &ed}) merging.ok("friend.add", named(*asked));
    cy.ok("friend.add", named(merging));
    di.ok("friend.remove", named(merging));
    ed.ok("friend.add", named(bea));
    restart();
    Client& merged = resume(merging).signIn("auth.login", {{"name", "Bea"}, {"password", kPassword}});
    EXPECT_THAT(listed(merged, "sent"), testing::UnorderedElementsAre("Ada", "Di"));
    EXPECT_EQ(listed(merged, "received"), Names{"Cy"});
    EXPECT_EQ(merged.last("friend.asked")["requests"], 1);
    EXPECT_EQ(listed(merged), Names{"Ed"}) << "each had asked the other";
    EXPECT_EQ(listed(resume(ada), "received"), Names{"Bea"});
    EXPECT_EQ(listed(resume(cy), "sent"), Names{"Bea"});
    EXPECT_EQ(listed(resume(di), "received"), Names{}) << "a refusal stays with the request";
}

TEST_F(Friendship, AGuestLeavesNoTraceInTheListOfTheAccountThatItSignsInTo) {
    Client& merging = guest();
    befriend(merging, ada);
    merging.signIn("auth.login", {{"name", "Ada"}, {"password", kPassword}});
    EXPECT_EQ(listed(ada), Names{});
}

TEST_F(Friendship, BothEndsOfARequestHearOfANewNameABanAndADeletion) {
    Client& changing = guest();
    Client& close = guest();
    changing.ok("friend.add", named(ada));
    bea.ok("friend.add", named(changing));
    befriend(close, changing);
    Client& host = operatorsCommand();
    const auto expectTold = [&](Client& by, const char* type, const Json& fields) {
        for (Client* each : {&ada, &bea, &close}) {
            listed(*each);
            each->take("friend.changed");
        }
        by.ok(type, fields);
        for (Client* each : {&ada, &bea, &close}) {
            EXPECT_EQ(each->take("friend.changed").size(), 1) << each->name << " after " << type << fields.dump();
        }
    };
    expectTold(changing, "auth.register", {{"name", "Cy"}, {"password", kPassword}});
    expectTold(host, "admin.rename", {{"name", "Cy"}, {"new_name", "Di"}});
    expectTold(host, "admin.ban", {{"name", "Di"}, {"banned", true}});
    expectTold(host, "admin.ban", {{"name", "Di"}, {"banned", false}});
    expectTold(host, "admin.delete", {{"name", "Di"}});
}

TEST_F(Friendship, AGuestIsNoWayAroundARemoval) {
    befriend(ada, bea);
    ada.ok("friend.remove", named(bea));
    Client& disguised = guest();
    befriend(disguised, ada);
    disguised.signIn("auth.login", {{"name", "Bea"}, {"password", kPassword}});
    EXPECT_EQ(listed(bea), Names{});
}

TEST_F(Friendship, ItFollowsARenameABanAndADeletion) {
    befriend(ada, bea);
    Client& host = operatorsCommand();
    listed(ada);
    host.ok("admin.rename", {{"name", "Bea"}, {"new_name", "Bee"}});
    EXPECT_EQ(ada.take("friend.changed").size(), 1);
    EXPECT_EQ(ada.ok("account.export")["account"]["friends"]["friends"].at(0)["name"], "Bee");
    host.ok("admin.ban", {{"name", "Bee"}, {"banned", true}});
    EXPECT_EQ(listed(ada), Names{});
    host.ok("admin.ban", {{"name", "Bee"}, {"banned", false}});
    EXPECT_EQ(listed(ada), Names{"Bee"});
    host.ok("admin.delete", {{"name", "Bee"}});
    EXPECT_EQ(listed(ada), Names{});
    EXPECT_EQ(count("SELECT count(*) FROM friend_links"), 0);
}

TEST_F(Friendship, TheLeaderboardRanksFriendsAmongThemselves) {
    Client& cy = person("Cy");
    befriend(ada, bea);
    seat(cy, ada).play(kXWins);
    seat(cy, bea).play(kXWins);
    seat(bea, ada).play(kXWins);
    const Json page = ada.ok("leaderboard.get", {{"board", "points"}, {"friends", true}});
    EXPECT_EQ(page["entries"], Json::parse(R"([{"rank":1,"name":"Bea","score":2,"wins":1,"draws":0,"losses":1},
                                               {"rank":2,"name":"Ada","score":0,"wins":0,"draws":0,"losses":2}])"));
}

TEST_F(Friendship, TheSettingEndsTheOpenChallengesThatItWouldRefuse) {
    Client& cy = person("Cy");
    Client& stranger = guest();
    befriend(ada, bea);
    befriend(ada, cy);
    for (Client* each : {&bea, &cy, &stranger, &guest(), &botOf(ada, "Tin")}) EXPECT_EQ(challenge(*each, ada), "ok");
    restart();
    Client& back = resume(ada);
    Client& present = resume(stranger);
    const auto challengers = [&] {
        const Json list = back.ok("challenge.list");
        std::set<std::string> names;
        for (const Json& each : list["received"]) names.insert(each["creator"]["name"].get<std::string>());
        return names;
    };
    back.ok("settings.set", {{"challenges", "friends"}});
    EXPECT_EQ(present.last("challenge.ended")["reason"], "declined");
    EXPECT_THAT(challengers(), testing::ElementsAre("Bea", "Cy", "Tin"));
    back.ok("friend.remove", named(cy));
    EXPECT_THAT(challengers(), testing::ElementsAre("Bea", "Tin"));
    back.ok("settings.set", {{"challenges", "nobody"}});
    EXPECT_THAT(challengers(), testing::IsEmpty());
    EXPECT_EQ(resume(bea).ok("challenge.list")["challenges"], Json::array());
}

TEST_F(Friendship, TheSettingKeepsOutChallengesAndLateRematches) {
    befriend(ada, bea);
    ada.ok("settings.set", {{"challenges", "friends"}});
    restart();
    Client& stranger = guest();
    Client& close = resume(bea);
    EXPECT_EQ(challenge(stranger, ada), "forbidden");
    EXPECT_EQ(challenge(close, ada), "ok");
    Client& back = resume(ada);
    back.ok("settings.set", {{"challenges", "nobody"}});
    EXPECT_EQ(challenge(close, ada), "forbidden");

    const Table table = seat(back, stranger);
    table.play(kXWins);
    EXPECT_EQ(stranger.outcome("game.rematch", table.key()), "ok");
    back.ok("game.decline", table.key());
    wait(11min);
    EXPECT_EQ(stranger.outcome("game.rematch", table.key()), "forbidden");
    back.ok("game.rematch", table.key());
    EXPECT_EQ(stranger.outcome("game.rematch", table.key()), "ok");
}

}  // namespace
}  // namespace noughts::test
