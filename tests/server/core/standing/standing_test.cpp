// Points, ratings, profiles and rewards, where time or a restart matters.

#include <set>

#include "server/core/standing/achievements.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Standing : public CoreTest {
protected:
    static Json rated() { return {{"rated", true}}; }

    std::int64_t pointsOfTheLeader(const char* period) {
        const Json entries = connect().ok("leaderboard.get", {{"board", "points"}, {"period", period}})["entries"];
        return entries.empty() ? 0 : entries[0]["score"].get<std::int64_t>();
    }

    /// A rated game that O resigns as soon as that counts.
    static void xWins(Client& x, Client& o) {
        const Table table = seat(x, o, rated());
        table.play(kOpening);
        o.ok("game.resign", table.key());
    }

    void adaWins() { xWins(ada, bea); }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(Standing, TheResultTellsTheRatingChangeAndKeepsIt) {
    const Table table = seat(ada, bea, rated());
    EXPECT_EQ(table.game()["ratings"]["o"], (Json{{"rating", 1500}, {"provisional", true}, {"change", nullptr}}));
    table.play(kXWins);
    const Json ratings = bea.last("game.over")["ratings"];
    EXPECT_EQ(ratings["x"]["change"], 162);
    EXPECT_EQ(ratings["o"]["change"], -162);
    restart();
    EXPECT_EQ(connect().ok("game.get", table.key())["game"]["ratings"], ratings);
}

TEST_F(Standing, OnlyWholeIdleDaysWidenTheDeviation) {
    const auto deviationAfterSecondGame = [&](const std::string& name, core::Millis pause) {
        Client& x = person(name + " X");
        Client& o = person(name + " O");
        seat(x, o, rated()).play(kDraw);
        skip(pause);
        EXPECT_NEAR(x.ok("user.get")["ratings"]["classic"]["deviation"].get<double>(), 290.32, 0.01);
        seat(x, o, rated()).play(kDraw);
        return x.ok("user.get")["ratings"]["classic"]["deviation"].get<double>();
    };
    const double atOnce = deviationAfterSecondGame("Cy", 0s);
    EXPECT_EQ(deviationAfterSecondGame("Di", 24h - 1s), atOnce);
    EXPECT_GT(deviationAfterSecondGame("Ed", 24h), atOnce);
}

TEST_F(Standing, TheWeekTurnsOnMondayAndTheMonthOnItsFirstDay) {
    adaWins();
    skip(24h * 4 + 12h - 1s);  // The last second of Sunday, 18 January.
    EXPECT_EQ(pointsOfTheLeader("week"), 2);
    skip(1s);
    EXPECT_EQ(pointsOfTheLeader("week"), 0);
    adaWins();
    skip(24h * 13 - 1s);
    EXPECT_EQ(pointsOfTheLeader("month"), 4);
    skip(1s);
    EXPECT_EQ(pointsOfTheLeader("month"), 0);
    EXPECT_EQ(pointsOfTheLeader("all"), 4);
}

TEST_F(Standing, BoardsOfPastPeriodsAreDropped) {
    adaWins();
    runFor(24h * 80);
    wait(5min);
    EXPECT_EQ(count("SELECT count(*) FROM boards"), 3);
    EXPECT_EQ(count("SELECT count(*) FROM entries"), 6);
    EXPECT_EQ(count("SELECT sum(players) FROM score_counts"), 6);
}

TEST_F(Standing, APairs50GamesOfADayLeaveOutAbortedOnesOutlastARestartAndEndAtMidnight) {
    for (int game = 0; game < 49; ++game) adaWins();
    ada.ok("game.abort", seat(ada, bea, rated()).key());
    const Table fiftieth = seat(ada, bea, rated());
    fiftieth.play(kXWins);
    restart();

    Client& x = resume(ada);
    Client& o = resume(bea);
    for (Client* player : {&x, &o}) player->ok("game.rematch", fiftieth.key());
    const Json rematch = x.last("game.started")["game"];
    EXPECT_EQ(rematch["rated"], false);
    EXPECT_EQ(rematch["scored"], false);
    skip(12h);
    const Table last{&o, &x, rematch["id"].get<std::string>()};
    last.play(kOWins);
    EXPECT_EQ(x.ok("user.get")["stats"]["points"], 100);
    EXPECT_EQ(seat(x, o, rated()).game()["scored"], true);
}

TEST_F(Standing, TheQueuesWindowWidensEverySecondAndPrefersTheClosest) {
    adaWins();  // 1662 and 1338: 325 apart, and each 162 from a newcomer.
    const Json classic{{"variant", "classic"}};
    ada.ok("queue.join", classic);
    bea.ok("queue.join", classic);
    ada.inbox.clear();
    wait(3999ms);
    EXPECT_TRUE(ada.take("game.started").empty());
    wait(1ms);
    EXPECT_EQ(ada.take("game.started").size(), 1);

    Client& cy = person("Cy");
    Client& di = person("Di");
    xWins(di, cy);
    seat(di, cy, rated()).play(kDraw);
    const int rating = cy.ok("user.get")["ratings"]["classic"]["rating"].get<int>();
    ASSERT_TRUE(rating > 1662 - 300 && rating < 1500) << "both fit Cy after 3 s, and Bea is closer";
    ada.ok("queue.join", classic);
    bea.ok("queue.join", classic);
    wait(3s);
    cy.ok("queue.join", classic);
    const Json players = cy.last("game.started")["game"]["players"];
    EXPECT_TRUE(players["x"]["name"] == "Bea" || players["o"]["name"] == "Bea") << players;
}

TEST_F(Standing, AHistoryIsPagedNewestFirstWithoutAbortedGames) {
    std::vector<std::string> finished;
    for (int game = 0; game < 5; ++game) {
        const Table table = seat(ada, bea);
        if (game != 2) table.play(kOpening);
        bea.ok(game == 2 ? "game.abort" : "game.resign", table.key());
        if (game != 2) finished.insert(finished.begin(), table.id);
        if (game == 3) skip(1s);
    }
    std::vector<std::string> listed;
    Json cursor;
    for (int page = 0; page < 2; ++page) {
        const Json reply = connect().ok("user.games", {{"name", "bea"}, {"limit", 2}, {"cursor", cursor}});
        for (const Json& game : reply["games"]) listed.push_back(game["id"].get<std::string>());
        EXPECT_EQ(reply["games"][0]["sides"], Json::array({"o"}));
        cursor = reply["next"];
    }
    EXPECT_EQ(listed, finished);
    EXPECT_EQ(cursor, nullptr);
    for (const auto* bad : {"", "_", "a1", "a1_", "c1_2", "a1_2_3", "a9223372036854775807_1"}) {
        EXPECT_EQ(ada.outcome("user.games", {{"cursor", bad}}), "bad_request") << bad;
    }
}

TEST_F(Standing, HeadToHeadIsSeenFromTheProfilesOwner) {
    adaWins();
    adaWins();
    seat(bea, ada).play(kDraw);
    EXPECT_EQ(ada.ok("user.get", {{"name", "Bea"}})["head_to_head"], (Json{{"wins", 0}, {"draws", 1}, {"losses", 2}}));
    EXPECT_EQ(connect().ok("user.get", {{"name", "Ada"}, {"versus", "Bea"}})["head_to_head"]["wins"], 2);
    EXPECT_EQ(ada.ok("user.get")["head_to_head"], nullptr);
}

TEST_F(Standing, TheChartHasTheLast100GamesAndOnePointForEachEarlierDay) {
    for (int day = 0; day < 4; ++day) {
        for (int game = 0; game < 50; ++game) adaWins();
        skip(24h);
    }
    const Json history = ada.ok("user.rating_history", {{"variant", "classic"}})["history"];
    ASSERT_EQ(history.size(), 102);
    EXPECT_EQ(history[0]["at"], "2026-01-14T12:00:00Z");
    EXPECT_EQ(history[1]["at"], "2026-01-15T12:00:00Z");
    EXPECT_EQ(history.back()["rating"], std::lround(ada.ok("user.get")["ratings"]["classic"]["rating"].get<double>()));
    EXPECT_TRUE(std::ranges::is_sorted(history, {}, [](const Json& point) { return point["rating"].get<int>(); }));
}

TEST_F(Standing, ARewardCanBeChosenOnceItsAchievementIsEarnedAndFollowsTheAccount) {
    const Json neon{{"slot", "marks"}, {"reward", "neon"}};
    EXPECT_EQ(ada.outcome("style.choose", neon), "forbidden");
    seat(ada, bea).play(kXWins);
    EXPECT_EQ(ada.last("achievement.unlocked")["achievement"]["reward"]["id"], "neon");
    EXPECT_EQ(ada.outcome("style.choose", {{"slot", "board"}, {"reward", "neon"}}), "not_found");
    Client& phone = resume(ada);
    ada.ok("style.choose", neon);
    EXPECT_EQ(phone.last("style.changed")["style"]["marks"], "neon");
    restart();
    Client& back = resume(ada);
    EXPECT_EQ(back.signedIn["style"], (Json{{"board", nullptr}, {"marks", "neon"}, {"sounds", nullptr}}));
    back.ok("style.choose", {{"slot", "marks"}});
    EXPECT_EQ(back.ok("user.get")["style"]["marks"], nullptr);
}

TEST_F(Standing, ThePreviousGameIsRememberedAcrossARestartAndIsNeverTheGameItself) {
    seatAtDevice(ada).play(kDraw);
    EXPECT_TRUE(ada.take("achievement.unlocked").empty());
    restart();
    Client& back = resume(ada);
    seatAtDevice(back).play(kDraw);
    EXPECT_EQ(back.take("achievement.unlocked").size(), 2);
}

TEST_F(Standing, AResultIsInOneBatchWithAllThatItEarns) {
    const Table table = seat(ada, bea, rated());
    table.play({kXWins.begin(), kXWins.end() - 1});
    ada.send("game.move", {{"game_id", table.id}, {"ply", 4}, {"move", {0, 2}}});
    startCommit();
    finishCommit();
    restart();
    const Json profile = connect().ok("user.get", {{"name", "Ada"}});
    EXPECT_EQ(profile["stats"]["points"], 2);
    EXPECT_EQ(profile["ratings"]["classic"]["games"], 1);
    EXPECT_EQ(count("SELECT count(*) FROM unlocks"), 2);
}

TEST(Rewards, EachHasAnAchievementOfItsOwn) {
    std::set<std::string_view> used;
    for (const auto& reward : core::rewards()) {
        EXPECT_EQ(std::ranges::count(core::achievements(), reward.achievement, &core::Achievement::id), 1) << reward.id;
        used.insert(reward.achievement);
    }
    EXPECT_EQ(used.size(), core::rewards().size());
    EXPECT_GE(used.size(), 10);
}

}  // namespace
}  // namespace noughts::test
