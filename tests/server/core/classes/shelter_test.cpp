// A sheltered pupil in the features that everyone has. tests/e2e/access/school.js has the plain refusals.
#include "server/store/backup/restore.hpp"
#include "tests/server/core/classes/classroom.hpp"

namespace noughts::test {
namespace {

class Shelter : public Classroom {
protected:
    using Listed = std::vector<std::string>;

    void setSheltered(const Client& pupil, bool sheltered) {
        teacher.ok("class.edit_pupil", in({{"name", pupil.name}, {"sheltered", sheltered}}));
    }

    void moveAway(const Client& pupil) { teacher.ok("class.move", about(pupil, {{"to", classOf(teacher, "5B")}})); }

    static Listed namesAt(const Json& list, const std::string& pointer = "/name") {
        Listed names;
        for (const Json& each : list) names.push_back(each.at(Json::json_pointer(pointer)).get<std::string>());
        return names;
    }

    static std::string ranksIn(const Json& page) {
        std::string text = page["total"].dump() + ":";
        for (const Json& each : page["entries"])
            text += " " + each["rank"].dump() + " " + each["name"].get<std::string>();
        return text;
    }

    static bool hasHeardOf(const Client& client, const Client& pupil) {
        return Json(client.inbox).dump().find(pupil.name) != std::string::npos;
    }

    const Json anyGame{{"variant", "classic"}, {"time", fischer(60, 1)["time"]}};
    Client& olga = person("Olga");
    Client& otto = person("Otto");
};

TEST_F(Shelter, TheQueuePairsOnlyClassmatesAndHouseBots) {
    Json withBots = anyGame;
    withBots["bots"] = true;
    Client& bot = botOf(otto, "Robo");
    maya.ok("queue.join", anyGame);
    olga.ok("queue.join", anyGame);
    wait(15s);
    EXPECT_TRUE(maya.last("game.started").is_null());
    dick.ok("queue.join", anyGame);
    EXPECT_THAT(maya.last("game.started").dump(), testing::HasSubstr(dick.name));
    EXPECT_EQ(olga.ok("queue.leave")["left"], true);

    Client& third = holderOf(add({"Jo"})[0]);
    third.ok("queue.join", withBots);
    bot.ok("queue.join", anyGame);
    wait(20s);
    EXPECT_THAT(third.last("game.started").dump(), testing::HasSubstr("House Bot"));
    EXPECT_FALSE(hasHeardOf(bot, third));
}

TEST_F(Shelter, TheLobbyShowsEachWatcherThoseWhomTheyMayMeet) {
    using testing::ElementsAre;
    Client& visitor = connect();
    for (Client* each : {&visitor, &olga, &teacher, &dick}) each->ok("lobby.watch");
    maya.ok("queue.join", anyGame);
    otto.ok("queue.join", anyGame);
    wait(1s);
    const auto expectShown = [&](Client& watcher, const Listed& players, const Listed& waiting) {
        const Json lobby = watcher.last("lobby.changed")["lobby"];
        EXPECT_EQ(namesAt(lobby["players"]), players);
        EXPECT_EQ(lobby["online"], players.size());
        EXPECT_THAT(namesAt(lobby["waiting"], "/user/name"), testing::UnorderedElementsAreArray(waiting));
    };
    expectShown(visitor, {"Otto", "Olga", "Elena"}, {"Otto"});
    expectShown(olga, {"Otto", "Olga", "Elena"}, {"Otto"});
    expectShown(dick, {dick.name, maya.name, "Elena"}, {maya.name});
    expectShown(teacher, {"Otto", "Olga", dick.name, maya.name, "Elena"}, {maya.name, "Otto"});

    setSheltered(dick, false);
    EXPECT_THAT(namesAt(visitor.ok("lobby.watch")["lobby"]["players"]),
                ElementsAre("Otto", "Olga", dick.name, "Elena"));
    setSheltered(dick, true);
    EXPECT_THAT(namesAt(visitor.ok("lobby.watch")["lobby"]["players"]), ElementsAre("Otto", "Olga", "Elena"));
}

TEST_F(Shelter, TakingItBackEndsGamesAndRematchesWithOutsidersAtOnce) {
    setSheltered(maya, false);
    const Table finished = seat(maya, olga);
    finished.play(kXWins);
    olga.ok("game.rematch", finished.key());
    const Table byDays = seat(maya, olga, {{"time", {{"days", 3}}}});
    const Table atDevice = seatAtDevice(otto, {{"o", {{"token", maya.token}}}});
    const Table inClass = seat(maya, dick);
    byDays.play(kOpening);
    restart();

    Client& elena = resume(teacher);
    elena.ok("class.edit", in({{"sheltered", true}}));
    Client& pupil = resume(maya);
    EXPECT_EQ(namesAt(pupil.signedIn["games"], "/game/id"), Listed{inClass.id});
    for (const Table* table : {&byDays, &atDevice}) {
        EXPECT_EQ(pupil.ok("game.get", table->key())["game"]["result"]["reason"], "aborted");
    }
    EXPECT_EQ(pupil.outcome("game.rematch", finished.key()), "forbidden");
    EXPECT_EQ(resume(olga).outcome("game.rematch", finished.key()), "forbidden");
    EXPECT_EQ(resume(otto).outcome("game.rematch", atDevice.key()), "forbidden");
}

TEST_F(Shelter, AMoveEndsWhatIsOpenWithTheOldClass) {
    const Table finished = seat(maya, dick);
    finished.play(kXWins);
    dick.ok("game.rematch", finished.key());
    const Table running = seat(maya, dick);
    running.play(kOpening);
    dick.ok("game.ask_take_back", {{"game_id", running.id}, {"ply", 2}});
    dick.ok("challenge.create", {{"variant", "classic"}, {"to", maya.name}});
    maya.ok("challenge.create", {{"variant", "classic"}, {"to", dick.name}});
    maya.inbox.clear();

    moveAway(maya);
    EXPECT_EQ(maya.take("challenge.ended").size(), 2U);
    EXPECT_EQ(maya.last("game.over")["result"]["reason"], "aborted");
    EXPECT_EQ(maya.outcome("game.accept_take_back", {{"game_id", running.id}, {"ply", 2}}), "game_over");
    EXPECT_TRUE(maya.ok("game.get", finished.key())["game"]["offer"].is_null());
    EXPECT_EQ(maya.outcome("game.rematch", finished.key()), "forbidden");
    EXPECT_EQ(dick.outcome("user.get", {{"name", maya.name}}), "not_found");
}

TEST_F(Shelter, ATakenInvitationLeadsOnlyTheClassToItsGame) {
    const Json code{{"code", maya.ok("challenge.create", {{"variant", "classic"}})["code"]}};
    const Json game = dick.ok("challenge.accept", code)["game_id"];
    EXPECT_EQ(teacher.ok("challenge.get", code)["game_id"], game);
    EXPECT_EQ(olga.outcome("challenge.get", code), "not_found");
    EXPECT_EQ(connect().outcome("challenge.get", code), "not_found");
}

TEST_F(Shelter, AChallengeThatWasOnlyOnDiskIsNeitherListedNorTaken) {
    setSheltered(maya, false);
    const Json fromOlga{{"code", olga.ok("challenge.create", {{"variant", "classic"}, {"to", maya.name}})["code"]}};
    const Json toOtto{{"code", maya.ok("challenge.create", {{"variant", "classic"}, {"to", "Otto"}})["code"]}};
    restart();
    resume(teacher).ok("class.edit", in({{"sheltered", true}}));
    for (const auto& [earlier, code] : {std::pair(&maya, fromOlga), std::pair(&otto, toOtto)}) {
        Client& recipient = resume(*earlier);
        EXPECT_THAT(recipient.ok("challenge.list")["received"], testing::IsEmpty());
        EXPECT_EQ(recipient.outcome("challenge.accept", code), "forbidden");
    }
    EXPECT_EQ(connect().outcome("challenge.get", fromOlga), "forbidden");
}

TEST_F(Shelter, OpenOffersStayOnTheirSide) {
    const Json offer{{"variant", "classic"}, {"time", {{"days", 3}}}, {"listed", true}};
    for (Client* each : {&maya, &teacher, &olga}) each->ok("challenge.create", offer);
    const auto offersTo = [](Client& viewer) {
        return namesAt(viewer.ok("challenge.offers")["offers"], "/creator/name");
    };
    EXPECT_EQ(offersTo(dick), (Listed{"Elena", maya.name}));
    EXPECT_EQ(offersTo(teacher), (Listed{"Olga", maya.name}));
    EXPECT_EQ(offersTo(otto), (Listed{"Olga", "Elena"}));
    EXPECT_EQ(offersTo(connect()), (Listed{"Olga", "Elena"}));
}

TEST_F(Shelter, NoDeviceSeatsAPupilWithAnOutsidersAccount) {
    const auto outcome = [](Client& host, const Client& x, const Client& o) {
        return host.outcome("game.create",
                            {{"variant", "classic"}, {"x", {{"token", x.token}}}, {"o", {{"token", o.token}}}});
    };
    EXPECT_EQ(outcome(maya, maya, dick), "ok");
    EXPECT_EQ(outcome(maya, maya, olga), "forbidden");
    EXPECT_EQ(outcome(olga, maya, dick), "forbidden");
    EXPECT_EQ(outcome(teacher, maya, olga), "forbidden");
}

TEST_F(Shelter, AWatcherHearsNoMoreOfAGameThatHasBecomeSheltered) {
    teacher.ok("class.edit", in({{"sheltered", false}}));
    const Table table = seat(maya, dick, {{"rated", true}, {"time", fischer(600, 0)["time"]}});
    table.play(kOpening);
    wait(5s);
    for (Client* each : {&olga, &teacher}) each->ok("game.watch", table.key());
    EXPECT_EQ(namesAt(olga.ok("game.live")["games"], "/id"), Listed{table.id});

    setSheltered(maya, true);
    EXPECT_THAT(olga.ok("game.live")["games"], testing::IsEmpty());
    maya.ok("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}});
    EXPECT_EQ(teacher.take("game.moved").size(), 1U);
    EXPECT_THAT(olga.take("game.moved"), testing::IsEmpty());
}

TEST_F(Shelter, AHistoryShowsAGameOnlyToThoseWhoMayOpenIt) {
    const Table open = seat(teacher, olga);
    open.play(kXWins);
    wait(2s);
    const Table inClass = seat(teacher, maya);
    inClass.play(kXWins);
    const auto shownTo = [](Client& viewer, int limit) {
        return namesAt(viewer.ok("user.games", {{"name", "Elena"}, {"limit", limit}})["games"], "/id");
    };
    EXPECT_EQ(shownTo(dick, 9), (Listed{inClass.id, open.id}));
    EXPECT_EQ(shownTo(otto, 9), Listed{open.id});
    EXPECT_EQ(shownTo(connect(), 1), Listed{open.id});
}

TEST_F(Shelter, PublicRanksStayRightAsItIsSwitched) {
    for (int round = 0; round < 2; ++round) seat(maya, dick, {{"rated", true}}).play(kXWins);
    seat(olga, otto, {{"rated", true}}).play(kXWins);
    const auto shown = [&](Json more = Json::object()) {
        more["board"] = "points";
        EXPECT_THAT(store::check(file()).faults, testing::IsEmpty());
        return ranksIn(olga.ok("leaderboard.get", more));
    };
    EXPECT_EQ(shown(), "2: 1 Olga 2 Otto");
    setSheltered(maya, false);
    EXPECT_EQ(shown(), "3: 1 " + maya.name + " 2 Olga 3 Otto");
    EXPECT_EQ(shown({{"search", maya.name}}), "3: 1 " + maya.name);
    setSheltered(maya, true);
    EXPECT_EQ(shown(), "2: 1 Olga 2 Otto");
    EXPECT_EQ(shown({{"search", maya.name}}), "2:");
    EXPECT_EQ(olga.outcome("leaderboard.get", {{"board", "points"}, {"around", maya.name}}), "not_found");
    EXPECT_EQ(ranksIn(olga.ok("leaderboard.get", {{"board", "rating"}, {"variant", "classic"}})), "2: 1 Olga 2 Otto");

    for (const bool banned : {true, false}) terminal.ok("admin.ban", {{"name", maya.name}, {"banned", banned}});
    teacher.ok("class.remove", about(dick));
    EXPECT_EQ(shown(), "2: 1 Olga 2 Otto");
    setSheltered(maya, false);
    EXPECT_EQ(shown({{"limit", 1}}), "3: 1 " + maya.name);
}

TEST_F(Shelter, FriendsOutsideTheClassAreHiddenFromEachOtherUntilItIsLifted) {
    setSheltered(maya, false);
    seat(maya, olga).play(kXWins);
    maya.ok("friend.add", {{"name", "Olga"}});
    for (Client* each : {&olga, &otto}) each->ok("friend.add", {{"name", maya.name}});
    const auto friendsOf = [](Client& client) { return namesAt(client.ok("friend.list")["friends"]); };
    const Json board{{"board", "points"}, {"friends", true}};

    setSheltered(maya, true);
    EXPECT_EQ(maya.last("friend.asked")["requests"], 0);
    EXPECT_TRUE(resume(maya).last("friend.asked").is_null());
    EXPECT_THAT(friendsOf(maya), testing::IsEmpty());
    EXPECT_THAT(friendsOf(olga), testing::IsEmpty());
    EXPECT_THAT(maya.ok("friend.list")["received"], testing::IsEmpty());
    EXPECT_THAT(otto.ok("friend.list")["sent"], testing::IsEmpty());
    EXPECT_EQ(ranksIn(olga.ok("leaderboard.get", board)), "1: 1 Olga");

    setSheltered(maya, false);
    EXPECT_EQ(friendsOf(olga), Listed{maya.name});
    EXPECT_EQ(ranksIn(olga.ok("leaderboard.get", board)), "2: 1 " + maya.name + " 2 Olga");
}

TEST_F(Shelter, APupilLeavesOthersTournamentsAndIsNotNamedInThem) {
    setSheltered(maya, false);
    Json arena = anyGame;
    arena.update({{"name", "Cup"}, {"format", "arena"}, {"minutes", 30}, {"public", true}});
    const auto started = [&] {
        const Json code{{"code", olga.ok("tournament.create", arena)["code"]}};
        for (Client* each : {&maya, &olga}) each->ok("tournament.join", code);
        olga.ok("tournament.start", code);
        wait(5s);
        return std::pair(code, Json{{"game_id", maya.last("game.started")["game"]["id"]}});
    };
    const auto [finished, resigned] = started();
    maya.ok("game.resign", resigned);
    olga.ok("tournament.end", finished);
    const auto [running, game] = started();
    const Json own{{"code", maya.ok("tournament.create", arena)["code"]}};

    setSheltered(maya, true);
    EXPECT_EQ(maya.ok("game.get", game)["game"]["result"]["reason"], "aborted");
    EXPECT_EQ(maya.outcome("tournament.join", running), "forbidden");
    wait(1min);
    EXPECT_TRUE(maya.last("game.started").is_null());
    for (const char* type : {"tournament.get", "tournament.games", "tournament.export"}) {
        for (const Json& code : {finished, running, own}) {
            EXPECT_THAT(otto.ok(type, code).dump(), testing::Not(testing::HasSubstr(maya.name))) << type;
        }
    }
    EXPECT_EQ(namesAt(otto.ok("tournament.get", finished)["tournament"]["standings"]), (Listed{"Olga", "A pupil"}));
}

}  // namespace
}  // namespace noughts::test
