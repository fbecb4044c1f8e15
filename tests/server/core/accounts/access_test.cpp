#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Admission : public CoreTest {
protected:
    std::string signUp(const std::string& name, const Json& code = nullptr) {
        return connect().outcome("auth.register", {{"name", name}, {"password", kPassword}, {"code", code}});
    }
};

TEST_F(Admission, AnInvitationCodeIsNeededAndMayBeTypedLoosely) {
    person("Ada");
    settings().server.registration = proto::Registration::Code;
    settings().invitationCode = "Klasse 4ü";
    restart();
    for (const Json& wrong : {Json(), Json(""), Json("Klasse 4"), Json(std::string(5000, 'k'))}) {
        EXPECT_EQ(signUp("Bea", wrong), "forbidden");
        EXPECT_EQ(signUp("Ada", wrong), "forbidden");
    }
    EXPECT_EQ(signUp("Bea", " KLASSE-4Ü"), "ok");
    settings().invitationCode = "";
    restart();
    EXPECT_EQ(signUp("Cy", ""), "forbidden");
}

TEST_F(Admission, GuessingTheCodeIsSlowedAndThenTheRightOneWaitsToo) {
    settings() = {.server = {.registration = proto::Registration::Code}, .invitationCode = "otter"};
    restart();
    int guesses = 0;
    while (guesses < 1000 && signUp("Bea", "wrong") == "forbidden") ++guesses;
    EXPECT_EQ(guesses, 150);
    EXPECT_EQ(signUp("Bea", "otter"), "rate_limited");
}

TEST_F(Admission, TheRateScaleMultipliesWhatAnAddressMayDo) {
    settings() = {.rateScale = 4};
    restart();
    int guests = 0;
    while (guests < 1000 && connect().outcome("auth.guest") == "ok") ++guests;
    EXPECT_EQ(guests, 600);
    EXPECT_EQ(connect().ask("auth.guest")["retry_after_ms"], 2500);
}

TEST_F(Admission, AClosedServerTakesOnlyItsFirstAdminAndOnlyOnce) {
    settings().server.registration = proto::Registration::Closed;
    settings().setupCode = "ABCD-2345";
    restart();
    EXPECT_EQ(signUp("Ada"), "forbidden");
    const Json first = connect().ok("auth.register", {{"name", "Ada"}, {"password", kPassword}, {"code", "ABCD-2345"}});
    EXPECT_EQ(first["admin"], true);
    EXPECT_EQ(signUp("Bea", "ABCD-2345"), "forbidden");
    restart();
    EXPECT_EQ(signUp("Bea", "ABCD-2345"), "forbidden");
}

TEST_F(Admission, TheSetupCodeExpires) {
    settings().server.registration = proto::Registration::Closed;
    settings().setupCode = "ABCD-2345";
    settings().setupCodeExpiresAt = now().date + 30min;
    restart();
    skip(30min);
    EXPECT_EQ(signUp("Ada", "ABCD-2345"), "forbidden");
}

TEST_F(Admission, APrivateServerAnswersOutsidersAlikeForANameThatIsTakenAndOneThatIsNot) {
    person("Ada").ok("bot.create", {{"name", "Marvin"}});
    settings().server.isPrivate = true;
    settings().server.registration = proto::Registration::Closed;
    restart();
    const auto answer = [&](bool asGuest, const std::string& type, const std::string& name) {
        Client& outsider = asGuest ? guest() : connect();
        return outsider.ask(type, {{"name", name},
                                   {"to", name},
                                   {"versus", name},
                                   {"around", name},
                                   {"variant", "classic"},
                                   {"board", "points"},
                                   {"password", "a wrong guess"},
                                   {"new_password", kPassword},
                                   {"recovery_code", "ABCD"}});
    };
    for (const bool asGuest : {false, true}) {
        for (const char* type :
             {"auth.register", "auth.login", "auth.recover", "challenge.create", "block.add", "block.remove",
              "bot.create", "bot.delete", "bot.replace_token", "leaderboard.get", "user.get", "user.games",
              "user.rating_history", "user.tournaments", "admin.clear_mark"}) {
            const Json ofNobody = answer(asGuest, type, "Nobody");
            EXPECT_NE(ofNobody["code"], "bad_request") << type;
            for (const char* name : {"Ada", "Marvin"}) EXPECT_EQ(answer(asGuest, type, name), ofNobody) << type;
        }
    }
}

TEST_F(Admission, AGuestOfAPrivateServerCanBlockAChallengerAndUndoIt) {
    settings().server.isPrivate = true;
    restart();
    Client& visitor = guest();
    person("Ada").ok("challenge.create", {{"variant", "classic"}, {"to", visitor.name}});
    EXPECT_EQ(visitor.outcome("block.add", {{"name", "Ada"}}), "ok");
    restart();
    EXPECT_EQ(resume(visitor).outcome("block.remove", {{"name", "Ada"}}), "ok");
}

TEST_F(Admission, WithGuestsOffNoneIsMadeOrLetInUntilTheyAreOnAgain) {
    const Client& visitor = guest();
    settings().server.guests = false;
    restart();
    EXPECT_EQ(connect().outcome("auth.guest"), "forbidden");
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", visitor.token}}), "bad_credentials");
    EXPECT_EQ(person("Ada").outcome("game.create",
                                    {{"variant", "classic"}, {"x", Json::object()}, {"o", {{"token", visitor.token}}}}),
              "bad_credentials");
    settings().server.guests = true;
    restart();
    EXPECT_EQ(resume(visitor).name, visitor.name);
}

TEST_F(Admission, APrivateServerShowsOthersOnlyToMembers) {
    settings().server.isPrivate = true;
    restart();
    Client& ada = person("Ada");
    const Table table = seat(ada, person("Bea"));
    table.play(kXWins);
    Client& visitor = guest();
    Client& member = person("Cy");
    Client& bearer = connect();
    bearer.bearer = member.token;
    Client& falseBearer = connect();
    falseBearer.bearer = "nonsense";

    const Json named{{"name", "Ada"}, {"variant", "classic"}, {"board", "points"}, {"game_id", table.id}};
    for (const char* type : {"lobby.watch", "leaderboard.get", "user.get", "user.games", "user.rating_history",
                             "game.live", "game.get", "game.watch", "game.replay", "game.series", "game.review"}) {
        EXPECT_EQ(connect().outcome(type, named), "not_signed_in") << type;
        EXPECT_EQ(falseBearer.outcome(type, named), "not_signed_in") << type;
        EXPECT_EQ(visitor.outcome(type, named), "forbidden") << type;
        for (Client* allowed : {&member, &bearer, &operatorsCommand()})
            EXPECT_EQ(allowed->outcome(type, named), "ok") << type;
    }
    EXPECT_EQ(visitor.outcome("user.get", {{"versus", "Ada"}}), "forbidden");
    EXPECT_EQ(visitor.outcome("user.get", {{"name", visitor.name}}), "ok");
    EXPECT_EQ(visitor.outcome("game.get", seatAtDevice(visitor).key()), "ok");
    EXPECT_EQ(bearer.outcome("game.list"), "not_signed_in");

    const Table running = seatAtDevice(ada);
    member.ok("game.watch", running.key());
    member.ok("auth.logout");
    running.play({{0, 0}});
    EXPECT_THAT(member.take("game.moved"), testing::IsEmpty());
}

}  // namespace
}  // namespace noughts::test
