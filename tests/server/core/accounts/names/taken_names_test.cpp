// Whose a name is: among accounts, nicknames and renames.

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

constexpr const char* kFalsePaola = "P\u0430ola";

class TakenNames : public TournamentTest {
protected:
    static Json credentials(const std::string& name) { return {{"name", name}, {"password", kPassword}}; }

    std::string signUp(const std::string& name) { return connect().outcome("auth.register", credentials(name)); }

    std::string rename(const std::string& name, const std::string& newName) {
        return operatorsCommand().outcome("admin.rename", {{"name", name}, {"new_name", newName}});
    }

    Json importNames(const Names& names) {
        Json entries = Json::array();
        for (const std::string& name : names) entries.push_back({{"name", name}});
        return operatorsCommand().ok("admin.import", {{"players", entries}});
    }

    std::string joinAs(const std::string& nickname) {
        return guest().outcome("tournament.join", with({{"nickname", nickname}}));
    }

    Json search(const std::string& text) {
        return operatorsCommand().ok("admin.players", {{"search", text}})["players"];
    }
};

TEST_F(TakenNames, ALookalikeIsTakenForEveryWayToANameInMemoryOrOnDisk) {
    person("Paola");
    const Client& bea = person("Bea");
    const auto expectTaken = [&](const std::function<std::string()>& attempt) {
        restart();
        EXPECT_EQ(attempt(), "name_taken");
        EXPECT_EQ(attempt(), "name_taken");
    };
    expectTaken([&] { return signUp(kFalsePaola); });
    expectTaken([&] { return guest().outcome("auth.register", credentials(kFalsePaola)); });
    expectTaken([&] { return resume(bea).outcome("bot.create", {{"name", kFalsePaola}}); });
    expectTaken([&] { return rename("Bea", kFalsePaola); });
    expectTaken([&] { return importNames({kFalsePaola})["faults"].size() == 1 ? "name_taken" : "ok"; });
    EXPECT_EQ(signUp("PaoIa"), "ok");
}

TEST_F(TakenNames, OfTwoLookalikesAtOnceOneIsMade) {
    Client& first = connect();
    Client& second = connect();
    first.send("auth.register", credentials("Paola"));
    second.send("auth.register", credentials(kFalsePaola));
    settle();
    EXPECT_EQ(first.take("ok").size() + second.take("ok").size(), 1U);
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE name LIKE 'P%ola'"), 1);

    const Json faults = importNames({"Coco", "Ben", "\u0421oco"})["faults"];
    ASSERT_EQ(faults.size(), 1U);
    EXPECT_EQ(faults[0]["index"], 2);
    EXPECT_EQ(faults[0]["same_as"], 0);
}

TEST_F(TakenNames, ANameStaysTakenThoughItsAccountIsEvictedWhileARenameWaits) {
    person("Paola");
    person("Bea");
    restart();
    wait(1s);
    Client& command = operatorsCommand();
    command.send("admin.rename", {{"name", "Bea"}, {"new_name", "Paola"}});
    for (int load = 0; load < 3; ++load) {
        deliver();
        skip(1s);
        core().tick(now());
        ASSERT_TRUE(finishJob());
    }
    settle();
    EXPECT_EQ(command.take("error").size(), 1U);
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE name = 'Bea'"), 1);
}

TEST_F(TakenNames, ALookGoesWithARenameOrADeletion) {
    person("Paola");
    EXPECT_EQ(rename("Paola", kFalsePaola), "ok");
    EXPECT_EQ(rename(kFalsePaola, "Coco"), "ok");
    restart();
    EXPECT_EQ(signUp("Paola"), "ok");
    EXPECT_EQ(signUp("\u0421oco"), "name_taken");
    operatorsCommand().ok("admin.delete", {{"name", "Coco"}});
    EXPECT_EQ(count("SELECT count(*) FROM former_names"), 0);
    EXPECT_EQ(count("SELECT count(*) FROM name_looks JOIN accounts ON id = account WHERE deleted"), 0);
    EXPECT_EQ(signUp("\u0421oco"), "ok");
}

TEST_F(TakenNames, AnAdminsWordBeatsTheFilter) {
    person("Richard");
    EXPECT_EQ(signUp("Dick Visser"), "bad_name");
    EXPECT_EQ(rename("Richard", "Dick Visser"), "ok");
    EXPECT_EQ(importNames({"Anal Shah"})["players"][0]["name"], "Anal Shah");
    EXPECT_EQ(connect().outcome("auth.login", credentials("dick visser")), "ok");
    create(kArena, {"Rick"});
    operatorsCommand().ok("admin.rename_tournament", with({{"player", "Rick"}, {"new_name", "Dick B"}}));
    operatorsCommand().ok("admin.rename_tournament", with({{"new_name", "Moby Dick Cup"}}));
}

TEST_F(TakenNames, ANicknameIsNoAccountsNameAndNoLookalike) {
    person("Paola").ok("bot.create", {{"name", "Marvin"}});
    create(kArena, {"Coco"});
    restart();
    for (const auto* name : {"paola", kFalsePaola, "Marvin", "Teacher", "\u0422eacher", "\u0421oco"}) {
        EXPECT_EQ(joinAs(name), "name_taken") << name;
    }
    EXPECT_EQ(operatorsCommand().outcome("admin.rename_tournament", with({{"player", "Coco"}, {"new_name", "Paola"}})),
              "name_taken");
    EXPECT_EQ(joinAs("Paola B"), "ok");
}

TEST_F(TakenNames, ANicknameMakesWayForALaterAccountThatItMeets) {
    create(kArena, {kFalsePaola, "Mr Lee", "Sam"});
    Client& paola = person("Paola");
    person("Sam");
    paola.ok("tournament.join", with());
    EXPECT_EQ(rename("Teacher", "Mr Lee"), "ok");
    players["Sam"]->ok("tournament.join", with({{"nickname", "Sam"}}));
    EXPECT_EQ(line("Paola")["kind"], "person");
    EXPECT_EQ(line(std::string(kFalsePaola) + " 2")["number"], 1);
    EXPECT_EQ(line("Mr Lee 2")["number"], 2);
    EXPECT_EQ(line("Sam")["number"], 3);
}

TEST_F(TakenNames, OnAPrivateServerANicknameTellsNothingOfAccountsOutsideTheTournament) {
    const Client& paola = person("Paola");
    create(kArena);
    settings().server.isPrivate = true;
    restart();
    EXPECT_EQ(joinAs("Teacher"), "name_taken");
    EXPECT_EQ(joinAs("Paola"), "ok");
    resume(paola).ok("tournament.join", with());
    EXPECT_EQ(line("Paola")["kind"], "person");
    EXPECT_EQ(line("Paola 2")["kind"], "guest");
}

TEST_F(TakenNames, ARenameIsNewsUntilItIsSeen) {
    Client& ada = person("Ada");
    rename("Ada", "Ada M");
    const Json changed = ada.last("account.changed");
    EXPECT_EQ(changed["user"], (Json{{"name", "Ada M"}, {"kind", "person"}}));
    EXPECT_EQ(changed["renamed_from"], "Ada");
    rename("Ada M", "Ada Moss");
    ada.ok("account.name_seen", {{"name", "Ada M"}});
    restart();

    Client& phone = resume(ada);
    Client& laptop = connect().signIn("auth.login", credentials("Ada Moss"));
    EXPECT_EQ(phone.signedIn["renamed_from"], "Ada");
    EXPECT_EQ(laptop.signedIn["renamed_from"], "Ada");
    phone.ok("account.name_seen", {{"name", "Ada Moss"}});
    EXPECT_EQ(laptop.last("account.changed"), (Json{{"type", "account.changed"}, {"user", phone.signedIn["user"]}}));
    EXPECT_EQ(phone.ok("account.export")["account"]["former_name"], "Ada");
    restart();
    EXPECT_FALSE(resume(ada).signedIn.contains("renamed_from"));
}

TEST_F(TakenNames, AFormerNameGivesTheNewOneOnlyForThePasswordOrTheRecoveryCode) {
    const Json recoveryCode = person("Ada").signedIn["recovery_code"];
    rename("Ada", "Grace");
    restart();
    const auto logIn = [&](const char* name, const char* password) {
        return connect().ask("auth.login", {{"name", name}, {"password", password}});
    };
    const auto recover = [&](const char* name, const Json& typed) {
        return connect().ask("auth.recover", {{"name", name}, {"recovery_code", typed}, {"new_password", kPassword}});
    };
    for (const Json& told : {logIn("ada", kPassword), recover("Ada", recoveryCode)}) {
        EXPECT_EQ(told["code"], "bad_credentials");
        EXPECT_THAT(told["message"].get<std::string>(), testing::HasSubstr("\"Grace\""));
        EXPECT_EQ(told["key"], "name_changed");
        EXPECT_EQ(told["arguments"], (Json{{"name", "Grace"}}));
    }
    EXPECT_EQ(logIn("Ada", "not her password"), logIn("Nobody", "not her password"));
    EXPECT_EQ(recover("Ada", "BBBB"), recover("Nobody", "BBBB"));
    EXPECT_EQ(signUp("Ada"), "ok");
    EXPECT_EQ(logIn("Ada", kPassword)["user"]["name"], "Ada");
}

TEST_F(TakenNames, AnAdminFindsANameWithoutItsAccentsAndAGuestByNickname) {
    for (const auto& [name, typed] : std::vector<std::pair<std::string, std::string>>{
             {"Lucía", "lucia"}, {"Michał Sørby", "al sorb"}, {"Işık", "ISIK"}, {"Jose", "josé"}, {"Алёна", "алена"}}) {
        person(name);
        const Json found = search(typed);
        ASSERT_EQ(found.size(), 1U) << typed;
        EXPECT_EQ(found[0]["name"], name);
    }
    create(kArena, {"Zoë K", "Ben"});
    const Json found = search("zoe");
    ASSERT_EQ(found.size(), 1U);
    EXPECT_EQ(found[0]["name"], players["Zoë K"]->name);
    EXPECT_EQ(found[0]["nickname"], "Zoë K");
}

}  // namespace
}  // namespace noughts::test
