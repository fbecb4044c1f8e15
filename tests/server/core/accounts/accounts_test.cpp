#include <fstream>
#include <sstream>

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::Not;

class Accounts : public CoreTest {
protected:
    std::string login(const std::string& name, const std::string& password) {
        return connect().outcome("auth.login", {{"name", name}, {"password", password}});
    }
    std::string tryToken(const std::string& token) { return connect().outcome("auth.resume", {{"token", token}}); }
    static Json recovery(const Json& code) {
        return {{"name", "grace"}, {"recovery_code", code}, {"new_password", "a new password"}};
    }
};

TEST_F(Accounts, AGuestWhoRegistersGetsANewTokenAndTheOpponentSeesTheName) {
    const Table table = seatGuests();
    Client& copy = resume(*table.x);
    table.x->signIn("auth.register", {{"name", "Grace"}, {"password", kPassword}});
    EXPECT_EQ(table.o->last("game.presence")["players"]["x"]["name"], "Grace");
    EXPECT_EQ(copy.take("auth.signed_out").size(), 1);
    table.play(kOpening);
    restart();
    EXPECT_EQ(tryToken(copy.token), "bad_credentials");
    EXPECT_EQ(resume(*table.x).name, "Grace");
}

TEST_F(Accounts, APersonWhoRegistersGetsASecondAccount) {
    person("Grace").signIn("auth.register", {{"name", "Hedda"}, {"password", kPassword}});
    EXPECT_EQ(login("Grace", kPassword), "ok");
    EXPECT_EQ(login("Hedda", kPassword), "ok");
}

TEST_F(Accounts, ANameSignsInWithTheDigitsOfAnArabicKeyboard) {
    person("نمر 74");
    person("فهد ٧");
    restart();
    const auto nameFor = [&](const std::string& typed) {
        return connect().ok("auth.login", {{"name", typed}, {"password", kPassword}})["user"]["name"];
    };
    EXPECT_EQ(nameFor("نمر ٧٤"), "نمر 74");
    EXPECT_EQ(nameFor("فهد ٧"), "فهد ٧");
}

TEST_F(Accounts, ChangingThePasswordReplacesAllTokensAndTheRecoveryCode) {
    Client& laptop = person("Grace");
    Client& copy = resume(laptop);
    Client& phone = connect().signIn("auth.login", {{"name", "Grace"}, {"password", kPassword}});
    EXPECT_EQ(laptop.outcome("account.change_password", {{"password", "wrong"}, {"new_password", "12345678"}}),
              "bad_credentials");
    EXPECT_EQ(laptop.outcome("account.change_password", {{"password", kPassword}, {"new_password", "short"}}),
              "bad_password");
    const Json changed = laptop.ok("account.change_password", {{"password", kPassword}, {"new_password", "12345678"}});

    EXPECT_EQ(phone.take("auth.signed_out").size(), 1);
    EXPECT_EQ(phone.outcome("game.list"), "not_signed_in");
    EXPECT_EQ(copy.outcome("game.list"), "not_signed_in");
    EXPECT_EQ(laptop.outcome("game.list"), "ok");
    EXPECT_THAT(laptop.take("auth.signed_out"), testing::IsEmpty());
    restart();
    EXPECT_EQ(tryToken(phone.token), "bad_credentials");
    EXPECT_EQ(tryToken(laptop.token), "bad_credentials");
    EXPECT_EQ(tryToken(changed["token"].get<std::string>()), "ok");
    EXPECT_EQ(login("Grace", kPassword), "bad_credentials");
    EXPECT_EQ(login("Grace", "12345678"), "ok");
    EXPECT_EQ(connect().outcome("auth.recover", recovery(laptop.signedIn["recovery_code"])), "bad_credentials");
    EXPECT_EQ(connect().outcome("auth.recover", recovery(changed["recovery_code"])), "ok");
}

TEST_F(Accounts, AResetPasswordIsTemporaryUntilThePlayerChoosesAnother) {
    const Json usual = person("Grace").signedIn;
    EXPECT_FALSE(usual.contains("temporary_password") || usual.contains("lacks_recovery_code"));
    const Json given = operatorsCommand().ok("admin.reset_password", {{"name", "Grace"}})["password"];
    restart();
    Client& grace = connect().signIn("auth.login", {{"name", "Grace"}, {"password", given}});
    EXPECT_EQ(grace.signedIn["temporary_password"], true);
    EXPECT_EQ(grace.outcome("account.change_password", {{"password", given}, {"new_password", given}}), "bad_password");
    const Json changed = grace.ok("account.change_password", {{"password", given}, {"new_password", kPassword}});
    restart();
    const Json after = connect().ok("auth.resume", {{"token", changed["token"]}});
    EXPECT_FALSE(after.contains("temporary_password") || after.contains("lacks_recovery_code"));
}

TEST_F(Accounts, AnImportedPlayerLacksARecoveryCodeButMayKeepTheirPassword) {
    const Json slip{{"name", "Grace"}, {"password", kPassword}};
    operatorsCommand().ok("admin.import", {{"players", Json::array({slip})}});
    const Json first = connect().ok("auth.login", slip);
    EXPECT_EQ(first.value("lacks_recovery_code", false), true);
    EXPECT_FALSE(first.contains("temporary_password"));
    EXPECT_FALSE(guest().signedIn.contains("lacks_recovery_code"));
}

TEST_F(Accounts, AGuestHasNoPasswordToChangeOrToLogInWith) {
    Client& ada = guest();
    EXPECT_EQ(ada.outcome("account.change_password", {{"password", ""}, {"new_password", "12345678"}}), "forbidden");
    EXPECT_EQ(login(ada.name, ""), "bad_credentials");
}

TEST_F(Accounts, ARecoveryCodeWorksOnceAndAsPeopleTypeIt) {
    Client& grace = person("Grace");
    auto code = grace.signedIn["recovery_code"].get<std::string>();
    EXPECT_FALSE(resume(grace).signedIn.contains("recovery_code"));
    for (char& character : code) character = character == '-' ? ' ' : static_cast<char>(std::tolower(character));

    const Json reply = connect().ok("auth.recover", recovery(" " + code + "\n"));
    EXPECT_NE(reply["recovery_code"], grace.signedIn["recovery_code"]);
    EXPECT_EQ(tryToken(grace.token), "bad_credentials");
    EXPECT_EQ(login("Grace", "a new password"), "ok");
    EXPECT_EQ(connect().outcome("auth.recover", recovery(code)), "bad_credentials");
}

TEST_F(Accounts, APasswordThatChangesWhileItIsCheckedNoLongerLetsIn) {
    Client& grace = person("Grace");
    Client& thief = connect();
    grace.send("account.change_password", {{"password", kPassword}, {"new_password", "12345678"}});
    thief.send("auth.login", {{"name", "Grace"}, {"password", kPassword}});
    settle();
    EXPECT_EQ(thief.last("error")["code"], "bad_credentials");
}

TEST_F(Accounts, APasswordFitsHoweverItsAccentsAreEncoded) {
    connect().ok("auth.register", {{"name", "Grace"}, {"password", "caf\u00e9 cr\u00e8me"}});
    EXPECT_EQ(login("Grace", "cafe\u0301 cre\u0300me"), "ok");
}

TEST_F(Accounts, ATokenExpiresAfter90DaysUnusedAndItsRowGoes) {
    Client& idle = guest();
    Client& regular = guest();
    restart();
    runFor(24h * 89);
    EXPECT_EQ(tryToken(regular.token), "ok");
    restart();
    skip(24h + 1s);
    EXPECT_EQ(tryToken(idle.token), "bad_credentials");
    EXPECT_EQ(tryToken(regular.token), "ok");
    wait(1s);
    EXPECT_EQ(count("SELECT count(*) FROM tokens"), 1);
}

TEST_F(Accounts, ATokenThatStaysConnectedDoesNotExpire) {
    Client& grace = person("Grace");
    for (int month = 0; month < 4; ++month) {
        runFor(24h * 30);
        wait(1min);
    }
    restart();
    EXPECT_EQ(tryToken(grace.token), "ok");
}

TEST_F(Accounts, The51stTokenEndsTheOneLongestUnused) {
    Client& first = person("Grace");
    skip(1s);
    for (int more = 0; more < 49; ++more) ASSERT_EQ(login("Grace", kPassword), "ok");
    EXPECT_EQ(first.outcome("game.list"), "ok");
    ASSERT_EQ(login("Grace", kPassword), "ok");
    EXPECT_EQ(first.outcome("game.list"), "not_signed_in");
    EXPECT_EQ(count("SELECT count(*) FROM tokens"), 50);
}

TEST_F(Accounts, AnAccountHasAtMost100Connections) {
    Client& ada = guest();
    for (int more = 0; more < 99; ++more) resume(ada);
    EXPECT_EQ(tryToken(ada.token), "too_many");
    EXPECT_EQ(ada.outcome("auth.resume", {{"token", ada.token}}), "ok");
}

TEST_F(Accounts, NoSecretReachesTheDiskOrTheLog) {
    Client& grace = person("Grace");
    EXPECT_EQ(login(kPassword, "Grace"), "bad_credentials");  // The two fields mixed up.
    std::ostringstream written;
    written << std::ifstream(file()).rdbuf() << std::ifstream(file().string() + "-wal").rdbuf();
    for (const auto& line : log) written << line;

    auto code = grace.signedIn["recovery_code"].get<std::string>();
    std::erase(code, '-');
    ASSERT_NE(written.str().find("$argon2id$"), std::string::npos);
    for (const std::string& secret : {grace.token, std::string(kPassword), code}) {
        EXPECT_EQ(written.str().find(secret), std::string::npos) << secret;
    }
    EXPECT_THAT(log, Contains(R"(signed in: name="Grace" kind=person by=registration from=192.0.2.1)"));
    EXPECT_THAT(log, Not(Contains(HasSubstr("argon2"))));
}

}  // namespace
}  // namespace noughts::test
