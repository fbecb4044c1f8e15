#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class RateLimits : public CoreTest {
protected:
    RateLimits() : CoreTest({.rateLimits = true}) {}

    static std::string login(Client& client, const std::string& password) {
        return client.outcome("auth.login", {{"name", "Grace"}, {"password", password}});
    }

    /// Guesses on ever new connections from one address, and says how many guesses were looked at.
    int guessesFrom(const std::string& address) {
        int guesses = 0;
        while (guesses < 1000 && login(connect(address), "a wrong guess") == "bad_credentials") ++guesses;
        return guesses;
    }

    /// Sends them all before any is looked at, each from a connection of its own.
    std::vector<Client*> loginsAtOnce(int count, const std::function<Json(int)>& fields) {
        std::vector<Client*> crowd;
        for (int each = 0; each < count; ++each) crowd.emplace_back(&connect())->send("auth.login", fields(each));
        return crowd;
    }

    static Json guessAtPupil(int number) {
        return {{"name", "Pupil " + std::to_string(number)}, {"password", "a wrong guess"}};
    }

    static int refusedAs(const std::string& code, const std::vector<Client*>& crowd) {
        return static_cast<int>(std::ranges::count_if(
            crowd, [&](const Client* each) { return each->inbox.at(0).value("code", "") == code; }));
    }

    [[nodiscard]] std::vector<std::string> limitsLogged() const {
        std::vector<std::string> lines = log;
        std::erase_if(lines, [](const std::string& line) { return !line.starts_with("limit reached"); });
        return lines;
    }

    static Json flood(Client& client) {
        for (int request = 0; request < 1000; ++request) {
            if (Json reply = client.ask("ping"); reply["type"] == "error") return reply;
        }
        return {};
    }
};

TEST_F(RateLimits, TheRefusalSaysExactlyHowLongToWait) {
    Client& client = connect();
    const Json refusal = flood(client);
    ASSERT_EQ(refusal["code"], "rate_limited");
    skip(core::Millis(refusal["retry_after_ms"].get<int>() - 1));
    EXPECT_EQ(client.outcome("ping"), "rate_limited");
    skip(1ms);
    EXPECT_EQ(client.outcome("ping"), "ok");
    EXPECT_EQ(connect().outcome("ping"), "ok");
}

TEST_F(RateLimits, AnAddressStartsGamesByTheRoomThatTheyTake) {
    // On every other cell of two rows, so that they make no line.
    Json moves = Json::array();
    for (int move = 0; move < 20; ++move) moves.push_back({move / 10 * 2, move % 10 * 2});
    const Json game{{"variant", "grid-20x20-5"}, {"x", Json::object()}, {"o", {{"name", "Friend"}}}, {"moves", moves}};

    // Each counts as three of the 3,000.
    for (int visitor = 0; visitor < 10; ++visitor) {
        Client& player = guest();
        for (int made = 0; made < 100; ++made) ASSERT_EQ(player.outcome("game.create", game), "ok");
    }
    Client& late = guest();
    EXPECT_EQ(late.ask("game.create", game)["retry_after_ms"], 150);
    EXPECT_EQ(late.outcome("queue.join", {{"variant", "classic"}}), "rate_limited");
    EXPECT_EQ(connect("192.0.2.2").signIn("auth.guest").outcome("game.create", game), "ok");
    skip(150ms);
    EXPECT_EQ(late.outcome("game.create", game), "ok");
}

TEST_F(RateLimits, OnlyALegalMoveOnOnesOwnTurnIsExempt) {
    const Table table = seatGuests();
    const auto move = [&](Client* client, int row) {
        return client->outcome("game.move", {{"game_id", table.id}, {"ply", 0}, {"move", {row, 0}}});
    };
    for (Client* client : {table.x, table.o}) flood(*client);
    EXPECT_EQ(move(table.o, 0), "rate_limited");
    EXPECT_EQ(move(table.x, 9), "rate_limited");
    EXPECT_EQ(move(table.x, 0), "ok");
}

TEST_F(RateLimits, NewConnectionsDoNotEscapeTheLimitOfTheirAddress) {
    for (int connection = 0; connection < 60; ++connection) flood(connect());
    EXPECT_EQ(connect().outcome("ping"), "rate_limited");
    EXPECT_EQ(connect("192.0.2.2").outcome("ping"), "ok");
}

TEST_F(RateLimits, AClassOf30BehindOneAddressSignsUpMistypesAndSignsInAtOnce) {
    for (int pupil = 0; pupil < 30; ++pupil) {
        const std::string name = "Pupil " + std::to_string(pupil);
        Client& client = guest();
        client.ok("auth.register", {{"name", name}, {"password", kPassword}});
        client.ok("auth.logout");
        for (int slip = 0; slip < 3; ++slip) {
            ASSERT_EQ(client.outcome("auth.login", {{"name", name}, {"password", "oops"}}), "bad_credentials");
        }
        ASSERT_EQ(client.outcome("auth.login", {{"name", name}, {"password", kPassword}}), "ok");
    }
}

TEST_F(RateLimits, ASchoolOf600SignsInAtOnceAndSpendsNoGuesses) {
    Json pupils = Json::array();
    for (int pupil = 0; pupil < 600; ++pupil)
        pupils.push_back({{"name", "Pupil " + std::to_string(pupil)}, {"password", kPassword}});
    operatorsCommand().ok("admin.import", {{"players", pupils}});
    const auto crowd = loginsAtOnce(600, [&](int pupil) { return pupils[pupil]; });
    settle();
    for (Client* pupil : crowd) ASSERT_EQ(pupil->take("ok").size(), 1);
    EXPECT_THAT(limitsLogged(), testing::IsEmpty());

    const auto guessers = loginsAtOnce(400, guessAtPupil);
    settle();
    EXPECT_EQ(refusedAs("bad_credentials", guessers), 150);
    EXPECT_EQ(refusedAs("rate_limited", guessers), 250);
    EXPECT_THAT(limitsLogged(), testing::ElementsAre(R"(limit reached: what="wrong passwords of an address" )"
                                                     "from=192.0.2.1 setting=rate-scale"));
}

TEST_F(RateLimits, ACrowdDoesNotHoldUpAnotherAddressAndThoseWhoLeaveItPassTheirTurnsOn) {
    const auto crowd = loginsAtOnce(40, guessAtPupil);
    connect("192.0.2.2").send("auth.login", guessAtPupil(99));
    for (const int leaver : {20, 0, 1, 2, 3, 4, 5, 6, 7, 8, 39}) crowd[leaver]->disconnect();
    settle();
    for (Client* each : crowd) EXPECT_EQ(each->take("error").size(), each->open ? 1 : 0);
    ASSERT_EQ(log.size(), 30);
    const auto elsewhere = std::ranges::find_if(log, [](const auto& line) { return line.ends_with("192.0.2.2"); });
    EXPECT_LE(elsewhere - log.begin(), 8);
}

TEST_F(RateLimits, ALimitIsLoggedOnceAnHourForEachOfTenAddresses) {
    const auto floodFrom = [&](int host) { flood(connect("198.51.100." + std::to_string(host))); };
    for (const int host : {1, 1}) floodFrom(host);
    EXPECT_EQ(limitsLogged().size(), 1);
    for (int host = 2; host <= 11; ++host) floodFrom(host);
    EXPECT_EQ(limitsLogged().size(), 10);
    wait(1h);
    floodFrom(1);
    EXPECT_EQ(limitsLogged().size(), 11);
}

TEST_F(RateLimits, AnAddressMakes150AccountsAndThenOneEvery10Seconds) {
    for (int account = 0; account < 150; ++account) guest();
    EXPECT_EQ(connect().ask("auth.guest")["retry_after_ms"], 10'000);
}

TEST_F(RateLimits, AGuesserOnOneConnectionDoesNotLockOutTheOwnerNextDoor) {
    person("Grace");
    Client& classmate = connect();
    for (int guess = 0; guess < 5; ++guess) ASSERT_EQ(login(classmate, "a wrong guess"), "bad_credentials");
    for (int guess = 0; guess < 100; ++guess) ASSERT_EQ(login(classmate, kPassword), "rate_limited");
    EXPECT_EQ(login(connect(), kPassword), "ok");
}

TEST_F(RateLimits, ManyAddressesGetOneGuessEachAndTheOwnerStillGetsIn) {
    Client& grace = person("Grace");
    EXPECT_EQ(guessesFrom("198.51.100.1"), 30);
    EXPECT_EQ(guessesFrom("198.51.100.2"), 30);
    EXPECT_EQ(guessesFrom("198.51.100.3"), 1);
    for (int again = 0; again < 10; ++again) EXPECT_EQ(login(connect(), kPassword), "ok");
    EXPECT_EQ(connect("198.51.100.1").outcome("auth.resume", {{"token", grace.token}}), "ok");
    EXPECT_EQ(connect("198.51.100.1")
                  .outcome("auth.recover", {{"name", "Grace"},
                                            {"new_password", kPassword},
                                            {"recovery_code", grace.signedIn["recovery_code"]}}),
              "ok");
}

using Bounds = CoreTest;

TEST_F(Bounds, AFullHashingQueueRefusesAndMovesGoOn) {
    const Table table = seatGuests();
    person("Grace");
    const Json wrong{{"name", "Grace"}, {"password", "a wrong guess"}};
    for (int job = 0; job < 256; ++job) connect().send("auth.login", wrong);
    Client& late = connect();
    late.send("auth.login", wrong);
    table.x->send("game.move", {{"game_id", table.id}, {"ply", 0}, {"move", {0, 0}}});
    startCommit();
    finishCommit();
    deliver();
    EXPECT_EQ(late.last("error")["code"], "rate_limited");
    EXPECT_EQ(table.o->take("game.moved").size(), 1);
    EXPECT_THAT(log, testing::Contains(testing::HasSubstr(R"(limit reached: what="passwords waiting to be hashed")")));
}

TEST_F(Bounds, SendersWaitWhileTheDiskIsBehind) {
    Client& client = connect();
    client.send("auth.guest");
    int sent = 0;
    for (; !client.waiting && sent < 30'000; ++sent) client.send("ping");
    EXPECT_LE(sent, 20'000);
    settle();
    EXPECT_FALSE(client.waiting);
    EXPECT_EQ(std::ssize(client.inbox), sent + 1);
}

}  // namespace
}  // namespace noughts::test
