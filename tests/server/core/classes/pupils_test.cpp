// Adding pupils, their cards, and what teachers do with them.

#include <set>

#include "server/core/accounts/names/names.hpp"
#include "server/core/classes/pupil_names.hpp"
#include "tests/server/core/classes/classroom.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;
using testing::MatchesRegex;

class Pupils : public Classroom {};

TEST_F(Pupils, AGeneratedNameShowsAtMostAGivenNameThatTheFilterAllows) {
    const Json entries{{{"real_name", "Sam Lee"}},
                       {{"real_name", "Sam Lee"}, {"given_name", "Sam"}},
                       {{"real_name", "Fuck <b>"}, {"given_name", "Fuck"}},
                       {{"real_name", " Sam Lee "}, {"name", "Sammy"}}};
    const Json made = teacher.ok("class.add", in({{"pupils", entries}}))["pupils"];
    for (const int index : {0, 2})
        EXPECT_THAT(made[index]["name"].get<std::string>(), MatchesRegex("\\w+ \\w+ [0-9]+"));
    EXPECT_THAT(made[1]["name"].get<std::string>(), MatchesRegex("Sam [0-9]{2}"));
    EXPECT_EQ(made[3]["name"], "Sammy");
    EXPECT_EQ(roster()[4]["real_name"], "Fuck <b>");
    EXPECT_EQ(roster()[5]["real_name"], "Sam Lee");
}

TEST(PupilNames, EachOneIsAllowed) {
    core::Random random({});
    for (int draw = 0; draw < 3000; ++draw) {
        const std::string name =
            core::drawPupilName(random, core::wordLists()[draw % core::wordLists().size()], "", draw % 7);
        ASSERT_TRUE(core::checkName(name)) << name;
    }
}

TEST_F(Pupils, ManyOfOneGivenNameGetNamesThatAreFreeOnDiskToo) {
    const Json entries(40, Json{{"real_name", "Sam"}, {"given_name", "Sam"}});
    std::set<std::string> names;
    for (int round = 0; round < 3; ++round) {
        restart();
        const Json made = resume(teacher).ok("class.add", in({{"pupils", entries}}));
        for (const Json& each : made["pupils"]) names.insert(each["name"].get<std::string>());
    }
    EXPECT_EQ(names.size(), 120U);
}

TEST_F(Pupils, OneFaultAddsNobodyAndADryRunListsThemAll) {
    const Json entries{{{"real_name", "Fine"}, {"name", "Zoe"}},    {{"real_name", "Twice"}, {"name", "zoe"}},
                       {{"real_name", "Taken"}, {"name", "Elena"}}, {{"real_name", "Two\nlines"}},
                       {{"real_name", std::string(101, 'x')}},      {{"real_name", "Odd"}, {"name", "?!"}}};
    const Json refusal = teacher.ask("class.add", in({{"pupils", entries}}));
    EXPECT_EQ(refusal["code"], "name_taken");
    EXPECT_THAT(refusal["message"].get<std::string>(), HasSubstr("Pupil 2 of the list"));
    const Json tried = teacher.ok("class.add", in({{"pupils", entries}, {"dry_run", true}}));
    std::vector<int> faults;
    for (const Json& each : tried["faults"]) faults.push_back(each["index"].get<int>());
    EXPECT_EQ(faults, (std::vector{1, 2, 3, 4, 5}));
    EXPECT_EQ(roster().size(), 2U);
}

TEST_F(Pupils, ARepeatMakesNobodyTwiceEvenAfterARestart) {
    const Json request = in({{"pupils", entriesFor({"Ana", "Ana"})}, {"key", "one"}});
    const Json first = teacher.ok("class.add", request)["pupils"];
    restart();
    Client& back = resume(teacher);
    const Json second = back.ok("class.add", request)["pupils"];
    EXPECT_EQ(second[1]["name"], first[1]["name"]);
    EXPECT_EQ(tryCard(first[1])["code"], "bad_credentials");
    EXPECT_EQ(first[1]["name"], holderOf(second[1]).name);
    EXPECT_EQ(back.outcome("class.add", request), "duplicate");
    EXPECT_EQ(back.ok("class.get", in())["class"]["pupil_count"], 4);
}

TEST_F(Pupils, ACardWorksHoweverItIsTypedAndWithClosedSignUps) {
    settings().server.registration = proto::Registration::Closed;
    settings().server.isPrivate = true;
    restart();
    Client& back = resume(teacher);
    const Json made = back.ok("class.add", in({{"pupils", entriesFor({"Ana"})}}))["pupils"][0];
    EXPECT_FALSE(back.ok("class.get", in())["pupils"][2].contains("card_used"));
    std::string typed = " ";
    for (const char each : made["card"].get<std::string>()) typed += each == '-' ? ' ' : static_cast<char>(each | 0x20);
    const Json reply = connect().ok("auth.card", {{"card", typed}});
    EXPECT_EQ(reply["user"]["name"], made["name"]);
    for (const char* flag : {"managed", "sheltered", "has_classes"}) EXPECT_EQ(reply[flag], true) << flag;
    EXPECT_FALSE(reply.contains("lacks_recovery_code"));
    EXPECT_EQ(back.ok("class.get", in())["pupils"][2]["card_used"], true);
}

TEST_F(Pupils, AReplacedCardIsDeadWithItsSignIns) {
    const Json card = teacher.ok("class.new_cards", about(maya))["pupils"][0];
    EXPECT_EQ(card["real_name"], "Maya Quintanilla");
    EXPECT_GT(card["made_at"], cards[0]["made_at"]);
    EXPECT_EQ(roster()[0]["card_made_at"], card["made_at"]);
    EXPECT_EQ(maya.take("auth.signed_out").size(), 1U);
    EXPECT_FALSE(roster()[0].contains("card_used"));
    EXPECT_EQ(tryCard(cards[0])["code"], "bad_credentials");
    restart();
    EXPECT_EQ(tryCard(cards[0])["code"], "bad_credentials");
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", maya.token}}), "bad_credentials");
    EXPECT_EQ(holderOf(card).name, maya.name);
}

TEST_F(Pupils, AManagedAccountStaysInItsTeachersHands) {
    teacher.ok("class.edit", in({{"sheltered", false}}));
    wait(1ms);
    EXPECT_EQ(maya.last("account.roles")["sheltered"], false);
    const Json passwords{{"password", ""}, {"new_password", kPassword}};
    for (const char* type : {"account.change_password", "account.new_recovery_code", "account.delete"}) {
        EXPECT_EQ(maya.outcome(type, passwords), "forbidden") << type;
    }
    EXPECT_EQ(maya.outcome("bot.create", {{"name", "Robo"}}), "forbidden");
    EXPECT_EQ(maya.outcome("class.leave", in()), "forbidden");
    EXPECT_EQ(connect().outcome("auth.login", {{"name", maya.name}, {"password", ""}}), "bad_credentials");
    for (const char* type : {"admin.reset_password", "admin.promote", "admin.appoint"}) {
        EXPECT_EQ(terminal.outcome(type, {{"name", maya.name}, {"admin", true}, {"teacher", true}}), "forbidden")
            << type;
    }
}

TEST_F(Pupils, WhoeverIsShutOutIsToldWhyUntilThatEnds) {
    teacher.ok("class.archive_pupil", about(maya, {{"archived", true}}));
    EXPECT_EQ(maya.take("auth.signed_out").size(), 1U);
    EXPECT_THAT(tryCard(cards[0])["message"].get<std::string>(), HasSubstr("archived"));
    EXPECT_EQ(dick.ok("class.get", in())["pupils"], Json::array({{{"name", dick.name}, {"online", true}}}));
    teacher.ok("class.archive_pupil", about(maya, {{"archived", false}}));
    teacher.ok("class.edit", in({{"archived", true}}));
    EXPECT_EQ(dick.take("auth.signed_out").size(), 1U);
    EXPECT_EQ(teacher.outcome("class.add", in({{"pupils", entriesFor({"Ana"})}})), "forbidden");
    restart();
    EXPECT_THAT(tryCard(cards[1])["message"].get<std::string>(), HasSubstr("archived"));
    resume(teacher).ok("class.edit", in({{"archived", false}}));
    EXPECT_EQ(resume(maya).name, maya.name);
    operatorsCommand().ok("admin.ban", {{"name", dick.name}, {"banned", true}});
    EXPECT_THAT(tryCard(cards[1])["message"].get<std::string>(), HasSubstr("banned"));
}

TEST_F(Pupils, ThoseWhoMoveTogetherKeepTheirNamesCardsAndGame) {
    const std::string next = classOf(teacher, "6A");
    const Table table = seat(maya, dick);
    table.play(kOpening);
    const Json both = in({{"names", Json::array({maya.name, dick.name})}, {"to", next}});
    Client& colleague = teacherNamed("Omar");
    EXPECT_EQ(teacher.outcome("class.move", about(maya, {{"to", classOf(colleague, "7B")}})), "not_found");
    teacher.ok("class.move", both);
    EXPECT_TRUE(table.game()["result"].is_null());
    EXPECT_EQ(roster().size(), 0U);
    restart();
    const Json moved = resume(teacher).ok("class.get", {{"class_id", next}})["pupils"];
    EXPECT_EQ(moved[1]["real_name"], "Dick Vandersloot");
    EXPECT_EQ(moved[1]["managed"], true);
    EXPECT_EQ(holderOf(cards[0]).ok("class.list")["classes"][0]["name"], "6A");
}

TEST_F(Pupils, ARequestForSeveralChangesAllOrNone) {
    for (const std::string& other : {std::string("Nobody"), teacher.name, maya.name}) {
        EXPECT_NE(teacher.outcome("class.remove", in({{"names", Json::array({maya.name, other})}})), "ok");
    }
    EXPECT_EQ(roster().size(), 2U);
}

TEST_F(Pupils, ATeacherRenamesAPupilWithinTheRulesForNames) {
    const Json renaming = in({{"name", maya.name}, {"real_name", "Maya Q"}, {"new_name", "Elena"}});
    EXPECT_EQ(teacher.outcome("class.edit_pupil", renaming), "name_taken");
    EXPECT_EQ(roster()[0]["real_name"], "Maya Quintanilla");
    teacher.ok("class.edit_pupil", in({{"name", maya.name}, {"real_name", "Maya Q"}, {"new_name", "Maya"}}));
    EXPECT_EQ(maya.last("account.changed")["user"]["name"], "Maya");
    EXPECT_EQ(roster()[0]["real_name"], "Maya Q");
}

TEST_F(Pupils, OneWhoIsReleasedKeepsTheirGamesAndOutlastsTheClass) {
    seat(maya, dick).play(kXWins);
    const Json slip = teacher.ok("class.release", in({{"name", maya.name}, {"dry_run", true}}));
    EXPECT_EQ(teacher.outcome("class.release", in({{"name", maya.name}, {"password", "short"}})), "bad_password");
    EXPECT_EQ(maya.ok("class.get", in())["class"]["managing"], true);
    teacher.ok("class.release", in({{"name", maya.name}, {"password", slip["password"]}}));
    EXPECT_EQ(tryCard(cards[0])["code"], "bad_credentials");
    EXPECT_EQ(teacher.outcome("class.new_cards", about(maya)), "forbidden");
    teacher.ok("class.delete", in());
    wait(2s);
    Client& free = connect().signIn("auth.login", {{"name", maya.name}, {"password", slip["password"]}});
    EXPECT_EQ(free.signedIn["temporary_password"], true);
    for (const char* flag : {"managed", "sheltered", "has_classes"}) EXPECT_FALSE(free.signedIn.contains(flag)) << flag;
    EXPECT_EQ(guest().ok("user.get", {{"name", maya.name}})["stats"]["wins"], 1);
}

class CardGuessing : public Classroom {
protected:
    CardGuessing() : Classroom({.rateLimits = true}) {}

    const Json wrong_{{"card", "BBBB-BBBB-BBBB"}, {"code", "BBBB-BBBB-BBBB"}};
};

TEST_F(CardGuessing, WrongCodesOfAnAddressRunOutAndRightOnesCostNothing) {
    Client& device = connect("192.0.2.7");
    for (int count = 0; count < 20; ++count) device.ok("auth.card", {{"card", cards[0]["card"]}});
    for (int count = 0; count < 10; ++count) EXPECT_EQ(device.outcome("auth.card", wrong_), "bad_credentials");
    EXPECT_EQ(device.outcome("auth.card", wrong_), "rate_limited");
    for (int devices = 1; devices < 200; ++devices) {
        Client& next = connect("192.0.2.7");
        for (int count = 0; count < 10; ++count) ASSERT_EQ(next.outcome("class.peek", wrong_), "not_found");
    }
    EXPECT_EQ(connect("192.0.2.7").outcome("auth.card", {{"card", cards[0]["card"]}}), "rate_limited");
    EXPECT_EQ(tryCard(cards[0])["type"], "ok");
    wait(10s);
    EXPECT_EQ(connect("192.0.2.7").outcome("auth.card", {{"card", cards[0]["card"]}}), "ok");
}

}  // namespace
}  // namespace noughts::test
