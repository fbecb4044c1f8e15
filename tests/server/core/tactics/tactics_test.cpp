#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class TacticTrying : public CoreTest {
protected:
    using CoreTest::CoreTest;

    static Json tried(int number, bool solved, int ageS = 0, const char* variant = "drop") {
        return {{"variant", variant}, {"number", number}, {"rating", 900}, {"solved", solved}, {"age_s", ageS}};
    }

    static std::string add(Client& client, const std::vector<Json>& tries) {
        return client.outcome("tactics.add", {{"owner", client.signedIn["account_key"]}, {"tries", tries}});
    }

    static Json listed(Client& client) { return client.ok("tactics.list", {{"variant", "drop"}})["tries"]; }

    /// Such as "3+ 1-", where + is solved.
    static std::string summaryOf(const Json& tries) {
        std::string text;
        for (const Json& each : tries) {
            text += (text.empty() ? "" : " ") + each["number"].dump() + (each["solved"] == true ? "+" : "-");
        }
        return text;
    }

    static std::vector<Json> fiftyFrom(int first) {
        std::vector<Json> tries;
        tries.reserve(50);
        for (int number = first; number < first + 50; ++number) tries.push_back(tried(number, true));
        return tries;
    }
};

class TacticTryingAtALimitedRate : public TacticTrying {
protected:
    TacticTryingAtALimitedRate() : TacticTrying(core::Settings{.rateLimits = true}) {}
};

TEST_F(TacticTrying, AGuestsTriesOutlastARestartAreListedOldestFirstAndAreNobodyElses) {
    Client& ada = guest();
    EXPECT_EQ(add(ada, {tried(1, false, 10), tried(3, true, 20), tried(1, true, 0, "super")}), "ok");
    restart();
    Client& phone = resume(ada);
    EXPECT_EQ(summaryOf(listed(phone)), "3+ 1-");
    EXPECT_EQ(phone.ok("user.get")["stats"]["points"], 0);

    Client& bob = guest();
    EXPECT_EQ(summaryOf(listed(bob)), "");
    EXPECT_EQ(bob.outcome("tactics.add", {{"owner", ada.signedIn["account_key"]}, {"tries", {tried(2, true)}}}),
              "forbidden");
}

TEST_F(TacticTrying, OnlyTheEarliestTryCountsWhicheverArrivesFirst) {
    Client& ada = guest();
    add(ada, {tried(1, false, 60), tried(2, true, 30)});
    const Json before = listed(ada);
    add(ada, {tried(1, false, 61), tried(2, true, 29), tried(1, true)});
    EXPECT_EQ(listed(ada), before);
    add(ada, {tried(2, false, 3600)});
    EXPECT_EQ(summaryOf(listed(ada)), "2- 1-");
}

TEST_F(TacticTrying, AWrongClockDatesATryWithinTheLastYear) {
    Client& ada = guest();
    add(ada, {tried(1, true, -5000), tried(2, true, 2'000'000'000)});
    const std::int64_t seconds = now().date.time_since_epoch().count();
    EXPECT_EQ(count("SELECT max(tried_at) FROM tactic_tries"), seconds);
    EXPECT_EQ(count("SELECT min(tried_at) FROM tactic_tries"), seconds - (std::int64_t{365} * 24 * 3600));
}

TEST_F(TacticTrying, ARequestWithOneBadTryAddsNone) {
    Client& ada = guest();
    EXPECT_EQ(add(ada, {tried(1, true), tried(1, true, 0, "classic")}), "bad_variant");
    EXPECT_EQ(add(ada, {tried(1, true), tried(1001, true)}), "bad_request");
    EXPECT_EQ(add(ada, std::vector<Json>(51, tried(1, true))), "bad_request");
    EXPECT_EQ(ada.outcome("tactics.list", {{"variant", "classic"}}), "bad_variant");
    EXPECT_EQ(count("SELECT count(*) FROM tactic_tries"), 0);
}

TEST_F(TacticTrying, TheyAreExportedAndAreDeletedWithTheirAccount) {
    Client& ada = guest();
    for (const int first : {1, 51, 101}) add(ada, fiftyFrom(first));
    add(ada, {tried(7, false, 60, "gomoku")});
    add(guest(), {tried(1, true)});
    const Json exported = ada.ok("account.export")["account"]["tactics"];
    ASSERT_EQ(exported.size(), 151U);
    EXPECT_EQ(exported[0]["variant"], "gomoku");

    ada.ok("account.delete");
    tidy();
    EXPECT_EQ(count("SELECT count(*) FROM tactic_tries"), 1);
}

TEST_F(TacticTryingAtALimitedRate, AnAddressMaySendTwentyThousandAtOnce) {
    const std::vector<Json> tries = fiftyFrom(1);
    for (int connection = 0; connection < 4; ++connection) {
        Client& client = guest();
        for (int request = 0; request < 100; ++request) ASSERT_EQ(add(client, tries), "ok");
    }
    EXPECT_EQ(add(guest(), tries), "rate_limited");
}

}  // namespace
}  // namespace noughts::test
