#include "proto/accounts/auth.hpp"
#include "proto/tournaments/following.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

class Hosting : public CoreTest {
protected:
    Hosting() : CoreTest({.rateLimits = false, .setupCode = "ABCD-2345"}) {
        root = &person("Root");
        root->ok("admin.claim", {{"code", "ABCD-2345"}});
    }

    void restartAndSignIn() {
        restart();
        root = &resume(*root);
    }

    /// The settings after this change, as `private guests registration code`.
    Json configure(const Json& change) {
        const Json now = root->ok("admin.configure", change);
        return {now["private"], now["guests"], now["registration"], now["invitation_code"]};
    }

    std::string signUp(const std::string& name, const Json& code = nullptr) {
        return connect().outcome("auth.register", {{"name", name}, {"password", kPassword}, {"code", code}});
    }

    Client* root = nullptr;
};

TEST_F(Hosting, EachChangeLeavesTheOtherSettingsAndOutlastsARestart) {
    configure({{"name", "  Chess Club "}});
    configure({{"invitation_code", "Maple 42"}});
    EXPECT_EQ(configure({{"guests", false}}), Json({false, false, "code", "Maple 42"}));
    EXPECT_EQ(described.back().name, "Chess Club");
    const Json before = root->ok("admin.settings");
    restartAndSignIn();
    for (const char* key : {"name", "private", "guests", "registration", "invitation_code"}) {
        EXPECT_EQ(root->ok("admin.settings")[key], before[key]) << key;
    }
    EXPECT_EQ(signUp("Ada"), "forbidden");
    EXPECT_EQ(signUp("Ada", "maple-42"), "ok");
    EXPECT_EQ(connect().outcome("auth.guest"), "forbidden");
}

TEST_F(Hosting, GoingPrivateShutsTheOpenDoorsAndGoingPublicOpensNone) {
    EXPECT_EQ(configure({{"private", true}}), Json({true, false, "closed", nullptr}));
    EXPECT_EQ(connect().outcome("auth.login", {{"name", "Root"}, {"password", kPassword}}), "ok");
    EXPECT_EQ(configure({{"private", false}}), Json({false, false, "closed", nullptr}));
    configure({{"invitation_code", "otter"}});
    EXPECT_EQ(configure({{"private", true}, {"guests", true}}), Json({true, true, "code", "otter"}));
    EXPECT_EQ(configure({{"private", true}}), Json({true, true, "code", "otter"}));
}

TEST_F(Hosting, ARefusedChangeChangesNothing) {
    configure({{"invitation_code", "otter"}});
    configure({{"registration", "closed"}});
    const auto outcomeWith = [&](const char* key, const Json& value) {
        return root->outcome("admin.configure", {{"guests", false}, {key, value}});
    };
    EXPECT_EQ(outcomeWith("registration", "code"), "bad_request") << "an old code does not come back";
    for (const std::string text : {"", " - ", "two\nlines"}) {
        EXPECT_EQ(outcomeWith("name", text), "bad_name");
        EXPECT_EQ(outcomeWith("invitation_code", text), "bad_request");
    }
    EXPECT_EQ(outcomeWith("name", std::string(41, 'a')), "bad_name");
    EXPECT_EQ(outcomeWith("invitation_code", std::string(101, 'a')), "bad_request");
    EXPECT_EQ(root->outcome("admin.configure", {{"registration", "open"}, {"invitation_code", "a"}}), "bad_request");
    EXPECT_EQ(configure(Json::object()), Json({false, true, "closed", nullptr}));
}

TEST_F(Hosting, AServerMadePrivateUnderFlagsIsShutOnceTheyAreRemoved) {
    settings().fixedBy = {.guests = "--guests", .registration = "--registration"};
    restartAndSignIn();
    EXPECT_THAT(root->ask("admin.configure", {{"guests", false}})["message"].get<std::string>(), HasSubstr("--guests"));
    EXPECT_EQ(root->outcome("admin.configure", {{"invitation_code", "otter"}}), "forbidden");
    EXPECT_EQ(configure({{"private", true}}), Json({true, true, "open", nullptr}));
    settings().fixedBy = {};
    restartAndSignIn();
    EXPECT_EQ(configure(Json::object()), Json({true, false, "closed", nullptr}));
}

TEST_F(Hosting, StrangersStopHearingOfAServerThatGoesPrivate) {
    Client& player = guest();
    const Table table = seat(*root, player);
    const Json cup{
        {"name", "Cup"}, {"format", "swiss"}, {"variant", "classic"}, {"time", {{"quick_s", 30}}}, {"rounds", 3}};
    const Json code{{"code", root->ok("tournament.create", cup)["code"]}};
    player.ok("tournament.join", code);
    Client& visitor = connect();
    Client& onlooker = guest();
    Client& member = person("Ada");
    for (Client* each : {&visitor, &onlooker, &member, &player}) {
        each->ok("game.watch", table.key());
        each->ok("tournament.watch", code);
    }
    for (Client* each : {&visitor, &onlooker}) each->ok("lobby.watch");

    configure({{"private", true}, {"guests", true}});
    for (Client* each : {&visitor, &onlooker, &member, &player}) each->inbox.clear();
    table.play(kXWins);
    member.ok("tournament.join", code);
    wait(10s);
    EXPECT_THAT(visitor.inbox, IsEmpty());
    EXPECT_THAT(onlooker.inbox, IsEmpty());
    for (Client* each : {&member, &player}) {
        EXPECT_THAT(each->take("game.moved"), Not(IsEmpty()));
        EXPECT_THAT(each->take(std::string(proto::TournamentChanged::kType)), Not(IsEmpty()));
    }
}

TEST_F(Hosting, GuestsAreSignedOutAtOnceAndCanComeBackLater) {
    Client& visitor = guest();
    Client& secondTab = resume(visitor);
    configure({{"guests", false}});
    for (Client* each : {&visitor, &secondTab}) {
        EXPECT_EQ(each->take(std::string(proto::SignedOut::kType)).size(), 1);
        EXPECT_EQ(each->outcome("game.list"), "not_signed_in");
    }
    configure({{"guests", true}});
    EXPECT_EQ(resume(visitor).name, visitor.name);
}

TEST_F(Hosting, TheLogsHaveEachChangeButNoCodeOrTicket) {
    configure({{"name", R"(The "Club")"}, {"invitation_code", "otter"}});
    configure({{"invitation_code", "beaver"}, {"guests", true}});
    EXPECT_EQ(root->outcome("admin.backup", {{"password", "not the password"}}), "bad_credentials");
    const auto ticket = root->ok("admin.backup", {{"password", kPassword}})["ticket"].get<std::string>();
    Json details;
    const Json page = root->ok("admin.log");
    for (const Json& act : page["acts"]) details.push_back(act["kind"] == "configure" ? act["detail"] : act["kind"]);
    EXPECT_EQ(details, Json({"backup", "invitation-code", "registration=code", "name=The 'Club'", "claim"}));
    for (const std::string& secret : {ticket, std::string("otter"), std::string("beaver")}) {
        EXPECT_THAT(log, Not(Contains(HasSubstr(secret))));
    }
}

}  // namespace
}  // namespace noughts::test
