// Who may see, enter and run a class's tournament.
#include "tests/server/core/tournaments/classes/class_rig.hpp"

namespace noughts::test {

namespace {

class ClassTournament : public ClassTournamentTest {
protected:
    void expectHiddenFrom(Client& client) {
        for (const std::string verb : {"get", "watch", "games", "export", "join", "start", "end"}) {
            EXPECT_EQ(client.outcome("tournament." + verb, with()), "not_found") << verb << " by " << client.name;
        }
        EXPECT_EQ(unfinished(client).size(), 0) << client.name;
        EXPECT_EQ(client.ok("user.tournaments")["tournaments"].size(), 0) << client.name;
    }
};

TEST_F(ClassTournament, PupilsAreToldAtOnceOrFindItLater) {
    Client& stranger = person("Stranger");
    players["Cy"]->disconnect();
    openFor(kArena);
    EXPECT_EQ(players["Ada"]->last("class.tournaments_changed")["class_id"], classId);
    EXPECT_TRUE(stranger.last("class.tournaments_changed").is_null());
    comeBack("Cy");
    const Json found = unfinished(*players["Cy"]).at(0);
    EXPECT_EQ(found["code"], code);
    EXPECT_EQ(found["class_id"], classId);
    EXPECT_EQ(found["yours"], false);
    players["Cy"]->ok("tournament.join", with());
    EXPECT_EQ(shown()["standings"][0]["name"], "Cy");
}

TEST_F(ClassTournament, OnlyItsTeachersMakeOneAndNeverAPublicOne) {
    EXPECT_EQ(players["Ada"]->outcome("tournament.create", terms(kArena, ofClass())), "forbidden");
    EXPECT_EQ(appoint(person("Other")).outcome("tournament.create", terms(kArena, ofClass())), "not_found");
    EXPECT_EQ(host->outcome("tournament.create", terms(kArena, ofClass({{"public", true}}))), "bad_request");
    EXPECT_EQ(host->outcome("tournament.create", terms(kArena, ofClass({{"admits", "bots"}}))), "bad_request");
}

TEST_F(ClassTournament, AShelteredPupilIsInNoOtherTournament) {
    Client& ada = *players["Ada"];
    create(kArena);
    EXPECT_EQ(ada.outcome("tournament.join", with()), "forbidden");
    EXPECT_EQ(ada.outcome("tournament.create", terms(kArena)), "forbidden");
    host->ok("class.edit", ofClass({{"sheltered", false}}));
    ada.ok("tournament.join", with());
    ada.ok("tournament.create", terms(kArena));
    host->ok("class.edit", ofClass({{"sheltered", true}}));
    EXPECT_EQ(shown()["players"], 0);
    EXPECT_EQ(unfinished(ada).size(), 0);
}

TEST_F(ClassTournament, AskingTwiceMakesOneAndAClassHasUpToFive) {
    openFor(kArena);
    EXPECT_EQ(colleague().ok("tournament.create", terms(kArena, ofClass()))["code"], code);
    for (int rounds = 1; rounds <= 4; ++rounds) openFor(swiss(rounds));
    EXPECT_EQ(unfinished(*host).size(), 5);
    EXPECT_EQ(host->outcome("tournament.create", terms(kRoundRobin, ofClass())), "too_many");
}

TEST_F(ClassTournament, ItsCodeGivesOutsidersNothing) {
    Client& other = appoint(person("Other"));
    Client& admin = person("Boss");
    operatorsCommand().ok("admin.promote", {{"name", "Boss"}, {"admin", true}});
    const std::vector outsiders{&other, &addPupil(other, newClass(other, "8a"), "Zed"), &guest(), &admin};
    openFor(kArena, {"Ada", "Ben"});
    direct("start");
    for (const bool over : {false, true}) {
        for (Client* each : outsiders) expectHiddenFrom(*each);
        EXPECT_EQ(connect().outcome("tournament.get", with()), "not_found");
        EXPECT_EQ(admin.ok("tournament.list", {{"all", true}, {"over", over}})["tournaments"].size(), 0);
        EXPECT_EQ(other.ok("user.tournaments", {{"name", "Teacher"}})["tournaments"].size(), 0);
        EXPECT_EQ(other.outcome("class.tournaments", ofClass()), "not_found");
        for (const std::string verb : {"get", "games", "export"}) {
            EXPECT_THAT(players["Cy"]->ok("tournament." + verb, with()).dump(),
                        testing::Not(testing::HasSubstr("Real")));
        }
        if (!over) beat("Ben");
        direct("end");
    }
}

TEST_F(ClassTournament, EveryTeacherRunsItUntilTheyLeaveTheClass) {
    Client& second = colleague();
    openFor(kArena, {"Ada", "Ben"});
    restart();
    comeBackAll();
    Client& back = resume(second);
    EXPECT_EQ(back.ok("tournament.get", with())["yours"], true);
    EXPECT_EQ(players["Ada"]->outcome("tournament.start", with()), "forbidden");
    back.ok("class.remove_teacher", ofClass({{"name", "Teacher"}}));
    expectHiddenFrom(*host);
    back.ok("tournament.start", with());
    back.ok("tournament.end", with());
    expectHiddenFrom(*host);
    EXPECT_EQ(back.ok("tournament.get", with())["yours"], true);
}

TEST_F(ClassTournament, APupilWhoIsMovedLosesTheirGameAndHearsNoMore) {
    openFor(kArena, {"Ada", "Ben"});
    players["Ben"]->ok("tournament.watch", with());
    direct("start");
    host->ok("class.move", ofClass({{"names", {"Ben"}}, {"to", newClass(*host, "7c")}}));
    players["Ben"]->inbox.clear();
    wait(2s);
    EXPECT_TRUE(line("Ben").is_null());
    EXPECT_EQ(line("Ada")["walkovers"], 1);
    direct("end");
    EXPECT_TRUE(players["Ben"]->last("tournament.changed").is_null());
    EXPECT_TRUE(players["Ben"]->last("tournament.state").is_null());
    expectHiddenFrom(*players["Ben"]);
}

TEST_F(ClassTournament, PupilsWhoAreArchivedOrRemovedLeaveIt) {
    openFor(swiss(3), {"Ada", "Ben", "Cy"});
    host->ok("class.archive_pupil", ofClass({{"names", {"Ada"}}, {"archived", true}}));
    host->ok("class.remove", ofClass({{"names", {"Ben"}}}));
    EXPECT_EQ(shown()["players"], 1);
    EXPECT_EQ(shown()["standings"][0]["name"], "Cy");
}

TEST_F(ClassTournament, ASharedTabletStopsWatchingWhenItsPupilSignsOut) {
    openFor(kArena);
    Client& tablet = *players["Ada"];
    tablet.ok("tournament.watch", with());
    tablet.ok("auth.logout");
    players["Ben"]->ok("tournament.join", with());
    wait(2s);
    EXPECT_TRUE(tablet.last("tournament.changed").is_null());
}

TEST_F(ClassTournament, ArchivingTheClassEndsIt) {
    openFor(kArena, {"Ada", "Ben"});
    direct("start");
    beat("Ben");
    host->ok("class.edit", ofClass({{"archived", true}}));
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(season()["table"].size(), 2);
    EXPECT_EQ(host->outcome("tournament.create", terms(kArena, ofClass())), "forbidden");
}

TEST_F(ClassTournament, ThoseOfADeletedClassAreNobodys) {
    playCup("Ada", "Ben");
    const std::string finished = code;
    openFor(kArena, {"Ada", "Cy"});
    direct("start");
    host->ok("class.delete", ofClass());
    EXPECT_EQ(shown()["state"], "over");
    restart();
    host = &resume(*host);
    classId = newClass(*host, "7b");
    expectHiddenFrom(*host);
    code = finished;
    expectHiddenFrom(*host);
    EXPECT_EQ(season()["counted"], 0);
}

TEST_F(ClassTournament, ASwissThatEndsEarlyRemembersItsRoundsForRunningAgain) {
    openFor(swiss(5), {"Ada", "Ben"});
    direct("start");
    playRound();
    EXPECT_EQ(shown()["rounds"], 1);
    EXPECT_EQ(season()["finished"][0]["planned_rounds"], 5);
}

}  // namespace

}  // namespace noughts::test
