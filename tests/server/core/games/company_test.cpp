// What players see of each other: live games, emotes and marks; and the settings that govern it.

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Company : public CoreTest {
protected:
    static Json markOf(const std::string& colour, std::size_t shapes = 1) {
        const Json shape{{"kind", "circle"}, {"colour", colour}, {"filled", true}, {"x1", 0},
                         {"y1", 10},         {"x2", 100},        {"y2", 90}};
        return {{"shapes", Json(shapes, shape)}};
    }

    static std::string queued(Client& one, Client& another) {
        for (Client* player : {&one, &another}) player->ok("queue.join", {{"variant", "classic"}});
        return one.last("game.started")["game"]["id"].get<std::string>();
    }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(Company, LiveGamesAreThePublicOnesWithProvenPlayersFirst) {
    seat(ada, bea, {{"rated", true}}).play(kDraw);
    const std::string proven = queued(ada, bea);
    const std::string guests = queued(guest(), guest());
    seatGuests(fischer(60, 0));
    seatAtDevice(ada, fischer(60, 0));
    restart();

    const auto listed = [&] {
        wait(1s);
        const Json reply = connect().ok("game.live");
        std::vector<std::string> ids;
        for (const Json& game : reply["games"]) ids.push_back(game["id"].get<std::string>());
        return ids;
    };
    EXPECT_THAT(listed(), testing::ElementsAre(proven, guests));
    resume(ada).ok("game.resign", {{"game_id", proven}});
    EXPECT_THAT(listed(), testing::ElementsAre(guests));
    for (int more = 0; more < 13; ++more) queued(guest(), guest());
    EXPECT_EQ(listed().size(), 12);
}

TEST_F(Company, EmotesAreFewAndDoNotReachWhoeverHasMutedOrBlocked) {
    const Table table = seat(ada, bea);
    const Json hello{{"game_id", table.id}, {"emote", "hello"}};
    for (int sent = 0; sent < 4; ++sent) EXPECT_EQ(ada.outcome("game.emote", hello), sent < 3 ? "ok" : "rate_limited");
    EXPECT_EQ(bea.take("game.emoted").size(), 3);
    EXPECT_EQ(bea.outcome("game.emote", {{"game_id", table.id}, {"emote", "any words"}}), "bad_request");
    EXPECT_EQ(guest().outcome("game.emote", hello), "not_a_player");

    wait(15s);
    bea.ok("settings.set", {{"emotes", false}});
    ada.ok("game.emote", hello);
    bea.ok("settings.set", {{"emotes", true}});
    bea.ok("block.add", {{"name", "Ada"}});
    ada.ok("game.emote", hello);
    EXPECT_EQ(bea.take("game.emoted").size(), 0);
    EXPECT_EQ(ada.take("game.emoted").size(), 5);
}

TEST_F(Company, AMarkReachesOnlyThoseWhoHaveOptedIn) {
    ada.ok("mark.set", {{"mark", markOf("red", 32)}});
    restart();
    const Table table = seat(resume(ada), resume(bea));
    const Json marks{{"x", markOf("red", 32)}, {"o", nullptr}};
    EXPECT_EQ(table.x->last("game.started")["marks"], marks);
    EXPECT_FALSE(table.o->last("game.started").contains("marks"));
    EXPECT_FALSE(connect().ok("game.watch", table.key()).contains("marks"));

    table.o->ok("settings.set", {{"custom_marks", true}});
    EXPECT_EQ(table.o->ok("game.get", table.key())["marks"], marks);
    table.o->ok("block.add", {{"name", "Ada"}});
    EXPECT_FALSE(table.o->ok("game.get", table.key()).contains("marks"));
    EXPECT_EQ(table.x->ok("game.get", seatAtDevice(*table.x).key())["marks"], marks) << "a typed name has no mark";
}

TEST_F(Company, AtOneDeviceTheHostsMarkGoesToTheirOwnNameOrElseToTheFirstTypedOne) {
    const Json mark = markOf("red");
    ada.ok("mark.set", {{"mark", mark}});
    bea.ok("settings.set", {{"custom_marks", true}});
    const auto marksFor = [&](Client& viewer, const Json& x, const Json& o) {
        return viewer.ok("game.get", seatAtDevice(ada, {{"x", x}, {"o", o}}).key()).value("marks", Json());
    };
    const Json sam{{"name", "Sam"}};
    const Json asX{{"x", mark}, {"o", nullptr}};
    const Json asO{{"x", nullptr}, {"o", mark}};
    EXPECT_EQ(marksFor(ada, sam, {{"name", "Kim"}}), asX);
    EXPECT_EQ(marksFor(ada, sam, {{"name", "Ada"}}), asO);
    EXPECT_EQ(marksFor(ada, sam, Json::object()), asO);
    EXPECT_EQ(marksFor(ada, {{"token", bea.token}}, sam), asO);
    EXPECT_TRUE(marksFor(bea, sam, {{"name", "Kim"}}).is_null());
}

TEST_F(Company, AMarkIsCheckedAndHoldsNothingButItsShapes) {
    const auto changed = [](const std::string& key, const Json& value) {
        Json mark = markOf("blue");
        mark["shapes"][0][key] = value;
        return mark;
    };
    ada.ok("mark.set", {{"mark", changed("onclick", "alert(1)")}});
    for (const Json& bad : {markOf("blue", 0), markOf("blue", 33), markOf("url(x)"), changed("x1", 101),
                            changed("y2", -1), changed("x2", 1.5), changed("kind", "text"), changed("filled", nullptr),
                            Json("<svg/>"), Json{{"shapes", {7}}}}) {
        const Json reply = ada.ask("mark.set", {{"mark", bad}});
        EXPECT_THAT(reply.value("message", ""), testing::HasSubstr("The field \"mark")) << bad;
    }
    EXPECT_EQ(resume(ada).signedIn["mark"], markOf("blue"));
    ada.ok("mark.set");
    EXPECT_TRUE(ada.last("mark.changed")["mark"].is_null());
}

TEST_F(Company, SettingsChangeOneByOneFollowTheAccountAndGoWithIt) {
    Client& phone = resume(ada);
    ada.ok("settings.set", {{"theme", "dark"}, {"sound", false}, {"language", "zh-Hans"}});
    ada.ok("settings.set", {{"music", true}});
    const Json settings = Json::parse(
        R"({"sound":false,"music":true,"vibration":true,"theme":"dark","emotes":true,"custom_marks":false,
            "challenges":"everyone","language":"zh-Hans"})");
    EXPECT_EQ(phone.last("settings.changed")["settings"], settings);
    restart();
    Client& back = resume(ada);
    EXPECT_EQ(back.signedIn["settings"], settings);
    EXPECT_EQ(back.ok("account.export")["account"]["settings"], settings);
    back.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(count("SELECT count(*) FROM preferences"), 0);
}

}  // namespace
}  // namespace noughts::test
