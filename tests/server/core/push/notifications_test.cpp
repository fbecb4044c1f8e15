// Whom the core wants told, and which subscriptions it keeps. The rig sends nothing.

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Push : public CoreTest {
protected:
    Push() : CoreTest({.rateLimits = false, .push = {.services = {{.host = "push.invalid"}}}}) {}

    static Json subscription(const std::string& path) {
        return {{"endpoint", "https://push.invalid/" + path},
                {"p256dh", "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4"},
                {"auth", "BTBZMqHH6r4Tts7J_aSIgg"},
                {"site", "https://games.invalid"}};
    }

    Client& signedInAgain(const Client& earlier) {
        return connect().signIn("auth.login", {{"name", earlier.name}, {"password", kPassword}});
    }

    /// The kind of each notification since the last call, with the other player's name.
    std::vector<std::string> told() {
        std::vector<std::string> all;
        for (const core::PushJob& job : std::exchange(pushes, {})) {
            const Json payload = Json::parse(job.message.json);
            all.push_back(payload["kind"].get<std::string>() + " " + payload["name"].get<std::string>());
        }
        return all;
    }

    static void challenge(Client& from, const Client& to) {
        from.ok("challenge.cancel",
                {{"code", from.ok("challenge.create", {{"variant", "classic"}, {"to", to.name}})["code"]}});
    }

    [[nodiscard]] std::int64_t subscriptions() const { return count("SELECT count(*) FROM push_subscriptions"); }

    const Json oneDay{{"time", {{"days", 1}}}};
    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(Push, OnlyAPlayerWhoIsNotLookingIsToldOfTheirTurn) {
    const Table table = seat(ada, bea, oneDay);
    auto move = [&, ply = 0](Client& mover) mutable {
        const Cell cell = kDraw.at(static_cast<std::size_t>(ply));
        mover.ok("game.move", {{"game_id", table.id}, {"ply", ply++}, {"move", {cell.row, cell.col}}});
    };
    bea.ok("game.look", table.key());
    move(ada);
    ada.ok("game.look", {{"visible", true}});
    move(bea);
    EXPECT_THAT(told(), IsEmpty());

    bea.ok("game.look", {{"visible", false}});
    move(ada);
    EXPECT_THAT(told(), ElementsAre("turn Ada"));
    ada.disconnect();
    move(bea);
    EXPECT_THAT(told(), ElementsAre("turn Bea"));
}

TEST_F(Push, NobodyIsToldBeforeTheMoveIsOnDisk) {
    const Table table = seat(ada, bea, oneDay);
    bea.disconnect();
    ada.send("game.move", {{"game_id", table.id}, {"ply", 0}, {"move", {0, 0}}});
    startCommit();
    deliver();
    EXPECT_THAT(told(), IsEmpty());
    finishCommit();
    deliver();
    EXPECT_THAT(told(), ElementsAre("turn Ada"));
}

TEST_F(Push, AnInvitationThatIsTakenIsToldOnceAndALiveGamesMovesNever) {
    ada.ok("game.look");
    bea.ok("game.look");
    seat(ada, bea, oneDay);
    EXPECT_THAT(told(), ElementsAre("accepted Bea"));
    seat(bea, ada).play(kOpening);
    EXPECT_THAT(told(), ElementsAre("accepted Ada"));
}

TEST_F(Push, ANearDeadlineIsToldOnceAcrossRestarts) {
    seat(ada, bea, oneDay);
    restart();
    wait(17h + 50min);
    EXPECT_THAT(told(), IsEmpty());
    wait(20min);
    ASSERT_EQ(pushes.size(), 1U);
    EXPECT_TRUE(pushes.front().message.isUrgent);
    EXPECT_GT(pushes.front().message.expiresAt, now().date + 5h + 40min);
    EXPECT_LT(pushes.front().message.expiresAt, now().date + 6h);
    EXPECT_THAT(told(), ElementsAre("deadline Bea"));
    restart();
    wait(20min);
    EXPECT_THAT(told(), IsEmpty());
}

TEST_F(Push, ChallengesCannotPester) {
    ada.disconnect();
    challenge(bea, ada);
    challenge(bea, ada);
    EXPECT_THAT(told(), ElementsAre("challenge Bea"));
    for (int each = 0; each < 8; ++each) challenge(guest(), ada);
    EXPECT_EQ(told().size(), 4U);
    wait(61min);
    challenge(bea, ada);
    EXPECT_THAT(told(), ElementsAre("challenge Bea"));

    Client& back = resume(ada);
    back.ok("block.add", {{"name", "Bea"}});
    back.disconnect();
    wait(61min);
    EXPECT_EQ(bea.outcome("challenge.create", {{"variant", "classic"}, {"to", "Ada"}}), "forbidden");
    EXPECT_THAT(told(), IsEmpty());
}

TEST_F(Push, ASubscriptionEndsWithItsSignIn) {
    ada.ok("push.subscribe", subscription("phone"));
    Client& atSchool = signedInAgain(ada);
    atSchool.ok("push.subscribe", subscription("school"));
    runFor(50h);
    EXPECT_EQ(subscriptions(), 2) << "noting that a token is in use must not end it";
    atSchool.ok("auth.logout");
    EXPECT_EQ(count("SELECT count(*) FROM push_subscriptions WHERE endpoint LIKE '%phone'"), subscriptions());
    EXPECT_EQ(subscriptions(), 1);
    ada.ok("account.change_password", {{"password", kPassword}, {"new_password", kPassword}});
    EXPECT_EQ(subscriptions(), 0);

    ada.ok("push.subscribe", subscription("phone"));
    ada.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(subscriptions(), 0);
    bea.ok("push.subscribe", subscription("tablet"));
    operatorsCommand().ok("admin.ban", {{"name", "Bea"}, {"banned", true}});
    EXPECT_EQ(subscriptions(), 0);
}

TEST_F(Push, ABrowserHasOnePlayerAndAPlayerTenBrowsers) {
    bea.ok("push.subscribe", subscription("shared"));
    ada.ok("push.subscribe", subscription("shared"));
    EXPECT_THAT(bea.ok("account.export")["account"]["push_subscriptions"], IsEmpty());
    const Json exported = ada.ok("account.export")["account"]["push_subscriptions"];
    ASSERT_EQ(exported.size(), 1U);
    EXPECT_EQ(exported[0], (Json{{"service", "push.invalid"}, {"subscribed_at", exported[0]["subscribed_at"]}}));

    wait(2s);
    for (int each = 0; each < 10; ++each) signedInAgain(ada).ok("push.subscribe", subscription(std::to_string(each)));
    EXPECT_EQ(subscriptions(), 10);
    EXPECT_EQ(count("SELECT count(*) FROM push_subscriptions WHERE endpoint LIKE '%shared'"), 0);
}

TEST_F(Push, RenewingNeedsTheOldSecret) {
    ada.ok("push.subscribe", subscription("old"));
    Json renewal = subscription("new");
    renewal.erase("site");
    renewal.update({{"old_endpoint", "https://push.invalid/old"}, {"old_auth", "AAAAAAAAAAAAAAAAAAAAAA"}});
    constexpr store::Sql kRenewed = "SELECT count(*) FROM push_subscriptions WHERE endpoint LIKE '%new'";
    connect().ok("push.renew", renewal);
    EXPECT_EQ(count(kRenewed), 0);
    renewal["old_auth"] = renewal["auth"];
    connect().ok("push.renew", renewal);
    EXPECT_EQ(count(kRenewed), 1);
}

TEST_F(Push, BadSubscriptionsAreRefused) {
    const auto outcomeWith = [&](const char* field, const char* value) {
        Json fields = subscription("a");
        fields[field] = value;
        return ada.outcome("push.subscribe", fields);
    };
    EXPECT_EQ(outcomeWith("endpoint", "https://other.invalid/a"), "forbidden");
    EXPECT_EQ(outcomeWith("p256dh", "BAAA"), "bad_request");
    EXPECT_EQ(outcomeWith("site", R"(https://a","aud":"b)"), "bad_request");
    EXPECT_EQ(subscriptions(), 0);
}

TEST_F(Push, TheKeyLastsAndTheHostCanTurnItAllOff) {
    const Json key = ada.ok("push.key")["key"];
    restart();
    EXPECT_EQ(connect().ok("push.key")["key"], key);
    Rig another;
    EXPECT_NE(another.connect().ok("push.key")["key"], key);

    settings().push.isOn = false;
    restart();
    Client& back = resume(bea);
    EXPECT_EQ(back.ok("push.key")["key"], nullptr);
    EXPECT_EQ(back.outcome("push.subscribe", subscription("a")), "forbidden");
    challenge(back, ada);
    EXPECT_THAT(told(), IsEmpty());
}

}  // namespace
}  // namespace noughts::test
