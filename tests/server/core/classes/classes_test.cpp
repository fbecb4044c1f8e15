// Teachers, joining, looking at a class, and the end of a class.

#include <fstream>
#include <sstream>

#include "tests/server/core/classes/classroom.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class ClassLife : public Classroom {
protected:
    /// The bytes of the database and of its log, once the writer has nothing left to do.
    std::string bytesOnDisk() {
        tidy();
        std::ostringstream bytes;
        for (const char* ending : {"", "-wal"}) {
            bytes << std::ifstream(file().string() + ending, std::ios::binary).rdbuf();
            bytes.clear();  // An empty file counts as a failure.
        }
        return bytes.str();
    }

    bool isOnDisk(std::string_view text) { return bytesOnDisk().find(text) != std::string::npos; }

    void dismiss(const Client& appointed) {
        terminal.ok("admin.appoint", {{"name", appointed.name}, {"teacher", false}});
    }
};

TEST_F(ClassLife, TeachersShareAClassAndTheLastOneStays) {
    Client& omar = person("Omar");
    EXPECT_EQ(omar.outcome("class.create", {{"name", "5B"}}), "forbidden");
    EXPECT_EQ(teacher.outcome("class.add_teacher", in({{"name", "Omar"}})), "not_found");
    EXPECT_EQ(teacher.outcome("class.create", {{"name", "5a "}}), "duplicate");
    EXPECT_EQ(teacher.outcome("class.remove_teacher", in({{"name", "Elena"}})), "forbidden");
    terminal.ok("admin.appoint", {{"name", "Omar"}, {"teacher", true}});
    wait(1ms);
    EXPECT_EQ(omar.last("account.roles")["teacher"], true);
    EXPECT_EQ(omar.outcome("class.get", in()), "not_found");
    teacher.ok("class.add_teacher", in({{"name", "Omar"}}));
    teacher.ok("class.remove_teacher", in({{"name", "Elena"}}));
    EXPECT_EQ(teacher.outcome("class.get", in()), "not_found");
    EXPECT_EQ(omar.ok("class.get", in())["pupils"][0]["real_name"], "Maya Quintanilla");
    EXPECT_EQ(terminal.ok("admin.players", {{"only", "teachers"}})["players"].size(), 2U);
}

TEST_F(ClassLife, AnAdminHandsOverOnlyAClassThatHasLostItsTeacher) {
    const std::vector<std::function<void(Client&)>> losses{
        [&](Client& last) { dismiss(last); },
        [&](Client& last) { terminal.ok("admin.ban", {{"name", last.name}, {"banned", true}}); },
        [&](Client& last) { last.ok("account.delete", {{"password", kPassword}}); },
        [&](Client& last) {
            terminal.ok("admin.promote", {{"name", last.name}, {"admin", true}});
            dismiss(last);
            last.ok("class.get", in());
            terminal.ok("admin.promote", {{"name", last.name}, {"admin", false}});
        }};
    Client* present = &teacher;
    for (const auto& lose : losses) {
        Client& next = teacherNamed(present->name + " Jr");
        EXPECT_EQ(terminal.outcome("admin.hand_over", in({{"name", next.name}})), "forbidden");
        EXPECT_EQ(terminal.outcome("admin.delete_class", in()), "forbidden");
        lose(*present);
        EXPECT_NE(present->outcome("class.get", in()), "ok");
        EXPECT_TRUE(terminal.ok("admin.classes")["classes"][0].contains("names_end_at"));
        terminal.ok("admin.hand_over", in({{"name", next.name}}));
        EXPECT_EQ(terminal.ok("admin.log")["acts"][0]["kind"], "hand_over");
        EXPECT_EQ(next.ok("class.get", in())["pupils"][0]["real_name"], "Maya Quintanilla");
        present = &next;
    }
    EXPECT_THAT(Json(log).dump() + terminal.ok("admin.classes").dump(), Not(HasSubstr("Quintanilla")));
}

TEST_F(ClassLife, AClassWithNoTeacherLosesOnlyItsRealNamesAfterNinetyDays) {
    Client& omar = teacherNamed("Omar");
    omar.ok("class.add", {{"class_id", classOf(omar, "5B")}, {"pupils", entriesFor({"Ana Zubizarreta"})}});
    dismiss(teacher);
    runFor(89 * 24h);
    EXPECT_TRUE(isOnDisk("Quintanilla"));
    runFor(3 * 24h);
    EXPECT_FALSE(isOnDisk("Quintanilla"));
    EXPECT_TRUE(isOnDisk("Zubizarreta"));
    terminal.ok("admin.hand_over", in({{"name", "Omar"}}));
    EXPECT_EQ(omar.ok("class.get", in())["pupils"][0]["name"], holderOf(cards[0]).name);
}

TEST_F(ClassLife, APlayerJoinsByCodeAndKeepsPowerOverTheirAccount) {
    Client& ada = person("Ada");
    const Json code{{"code", openJoining()}};
    EXPECT_EQ(code["code"], openJoining());
    EXPECT_EQ(connect().ok("class.peek", code)["teachers"], Json::array({"Elena"}));
    EXPECT_EQ(guest().outcome("class.join", code), "forbidden");
    EXPECT_EQ(botOf(ada, "Robo").outcome("class.join", code), "forbidden");
    for (int tap = 0; tap < 2; ++tap) EXPECT_EQ(ada.ok("class.join", code)["class_id"], id);
    const Json seen = ada.ok("class.list")["classes"][0];
    EXPECT_EQ(seen["pupil_count"], 3);
    EXPECT_FALSE(seen.contains("join_code"));

    teacher.ok("class.edit_pupil", in({{"name", "Ada"}, {"real_name", "Ada Zubizarreta"}}));
    EXPECT_THAT(ada.ok("account.export").dump(), testing::AllOf(HasSubstr("5A"), Not(HasSubstr("Zubizarreta"))));
    EXPECT_EQ(teacher.outcome("class.edit_pupil", in({{"name", "Ada"}, {"sheltered", true}})), "forbidden");
    EXPECT_EQ(teacher.outcome("class.archive_pupil", about(ada, {{"archived", true}})), "forbidden");
    EXPECT_EQ(teacher.outcome("class.release", in({{"name", "Ada"}})), "forbidden");
    teacher.ok("class.remove", about(ada));
    EXPECT_EQ(ada.ok("class.list")["classes"].size(), 0U);
    EXPECT_FALSE(isOnDisk("Zubizarreta"));

    const Json renewed{{"code", teacher.ok("class.edit", in({{"joining", "new"}}))["class"]["join_code"]}};
    EXPECT_EQ(ada.outcome("class.join", code), "not_found");
    ada.ok("class.join", renewed);
    ada.ok("class.leave", in());
    teacher.ok("class.edit", in({{"joining", "off"}}));
    for (const Json& each : {renewed, Json{{"code", ""}}}) EXPECT_EQ(ada.outcome("class.join", each), "not_found");
}

TEST_F(ClassLife, AShelteredPupilJoinsOnlyTheClubsOfTheirOwnTeachers) {
    Client& omar = teacherNamed("Omar");
    const std::string club = classOf(omar, "Club");
    const Json code{{"code", omar.ok("class.edit", {{"class_id", club}, {"joining", "on"}})["class"]["join_code"]}};
    EXPECT_EQ(maya.outcome("class.join", code), "forbidden");
    teacher.ok("class.add_teacher", in({{"name", "Omar"}}));
    maya.ok("class.join", code);
    EXPECT_FALSE(omar.ok("class.get", {{"class_id", club}})["pupils"][0].contains("real_name"));
    omar.ok("class.delete", {{"class_id", club}});
    wait(2s);
    EXPECT_EQ(maya.ok("class.list")["classes"].size(), 1U);
}

TEST_F(ClassLife, TheBoardHoldsThePupilsAloneAndRealNamesForTeachersAlone) {
    seat(maya, dick, {{"rated", true}}).play(kXWins);
    seat(teacher, person("Ada")).play(kXWins);
    const Json week = in({{"board", "points"}, {"period", "week"}});
    const Json entries = teacher.ok("leaderboard.get", week)["entries"];
    ASSERT_EQ(entries.size(), 2U);
    EXPECT_EQ(entries[0]["score"], 2);
    EXPECT_EQ(entries[1]["real_name"], "Dick Vandersloot");
    const Json rated = dick.ok("leaderboard.get", in({{"board", "rating"}, {"variant", "classic"}}))["entries"];
    EXPECT_EQ(rated[0]["name"], maya.name);
    EXPECT_FALSE(rated[0].contains("real_name"));
    runFor(7 * 24h);
    EXPECT_EQ(dick.ok("leaderboard.get", week)["total"], 0);
    EXPECT_EQ(dick.ok("leaderboard.get", in({{"board", "points"}}))["total"], 2);
}

TEST_F(ClassLife, AWatcherHearsOfChangesOnceASecondUntilTheyAreOut) {
    Client& ada = person("Ada");
    ada.ok("class.join", {{"code", openJoining()}});
    ada.ok("class.watch", in());
    const Table table = seat(maya, dick);
    wait(1ms);
    EXPECT_EQ(ada.take("class.changed").size(), 1U);
    EXPECT_EQ(ada.ok("class.get", in())["games"][0]["id"], table.id);
    table.play(kXWins);
    dick.disconnect();
    wait(500ms);
    EXPECT_EQ(ada.take("class.changed").size(), 0U);
    wait(3s);
    EXPECT_EQ(ada.take("class.changed").size(), 1U);
    const Json view = ada.ok("class.get", in());
    EXPECT_EQ(view["games"].size(), 0U);
    EXPECT_EQ(view["pupils"][1], (Json{{"name", dick.name}, {"online", false}}));
    teacher.ok("class.remove", about(ada));
    wait(2s);
    maya.disconnect();
    wait(2s);
    EXPECT_EQ(ada.take("class.changed").size(), 1U);
}

TEST_F(ClassLife, ProgressCountsWhatFallsInTheSpan) {
    seat(maya, dick, {{"rated", true}}).play(kXWins);
    wait(10s);
    const Json between = seat(maya, dick).game()["moved_at"];
    seat(maya, dick).play(kDraw);
    seat(maya, dick).play(kOWins);
    seatAtDevice(maya).play(kXWins);
    maya.ok("game.upload", {{"key", "made-on-a-device-1"},
                            {"owner", maya.signedIn["account_key"]},
                            {"variant", "classic"},
                            {"x", {{"computer", "easy"}}},
                            {"o", Json::object()},
                            {"moves", Json::parse("[[0,0],[1,0],[0,1],[1,1],[2,2],[1,2]]")},
                            {"result", {{"winner", "o"}, {"reason", "line"}}},
                            {"age_s", 0},
                            {"duration_s", 5}});
    const Json tactic{{"variant", "drop"}, {"number", 1}, {"rating", 900}, {"solved", true}, {"age_s", 0}};
    maya.ok("tactics.add", {{"owner", maya.signedIn["account_key"]}, {"tries", Json::array({tactic})}});
    add({"Ana"});

    const auto counts = [&](const Json& span) {
        const Json row = teacher.ok("class.progress", in(span))["pupils"][0];
        return Json{row["games"], row["wins"], row["draws"], row["losses"], row["tactics_solved"]};
    };
    EXPECT_EQ(counts({{"to", between}}), (Json{1, 1, 0, 0, 0}));
    EXPECT_EQ(counts({{"from", between}}), (Json{4, 1, 1, 1, 1}));
    const Json all = teacher.ok("class.progress", in())["pupils"];
    EXPECT_GT(all[0]["ratings"]["classic"], all[1]["ratings"]["classic"]);
    EXPECT_EQ(all[0]["last_seen"], between);
    EXPECT_TRUE(all[2]["last_seen"].is_null());
    EXPECT_EQ(maya.outcome("class.progress", in()), "forbidden");
}

TEST_F(ClassLife, NoByteOfAnErasedRealNameStaysOnDisk) {
    const auto realNameOf = [](int number) {
        return "Zq" + std::to_string(number) + std::string(1 + (number % 40), 'y');
    };
    std::vector<std::string> realNames(200);
    for (int number = 0; number < 200; ++number) realNames[number] = realNameOf(number);
    const Json made = add(realNames);
    Json names = Json::array();
    for (int number = 0; number < 200; number += 2) names.push_back(made[number]["name"]);
    teacher.ok("class.remove", in({{"names", names}}));
    teacher.ok("class.edit_pupil", in({{"name", maya.name}, {"real_name", "Maya"}}));
    const std::string bytes = bytesOnDisk();
    for (int number = 0; number < 200; ++number) {
        EXPECT_EQ(bytes.find(realNameOf(number)) != std::string::npos, number % 2 == 1) << number;
    }
    EXPECT_FALSE(isOnDisk("Quintanilla"));
    terminal.ok("admin.delete", {{"name", dick.name}});
    EXPECT_FALSE(isOnDisk("Vandersloot"));
    EXPECT_EQ(teacher.ok("class.get", in())["class"]["pupil_count"], 101);
}

TEST_F(ClassLife, ADeletedClassIsGoneAtOnceAndItsPupilsFollowThroughARestart) {
    add(std::vector<std::string>(70, "Ana"));
    teacher.ok("class.delete", in());
    EXPECT_EQ(maya.outcome("class.get", in()), "not_found");
    EXPECT_EQ(tryCard(cards[0])["code"], "bad_credentials");
    EXPECT_FALSE(isOnDisk("Quintanilla"));
    EXPECT_EQ(count("SELECT count(*) FROM cards"), 72);
    restart();
    wait(1s);
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE NOT deleted"), 1);
    EXPECT_EQ(count("SELECT (SELECT count(*) FROM cards) + (SELECT count(*) FROM class_members)"), 0);
    restart();
    EXPECT_NE(classOf(resume(teacher), "5A"), id);
}

}  // namespace
}  // namespace noughts::test
