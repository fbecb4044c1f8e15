// Age is counted in days on which the server ran, so the date alone takes nothing away.

#include <cmath>

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

using std::chrono::days;

class WrongDate : public TournamentTest {
protected:
    /// The server is as old as it needs to be for anything to expire.
    WrongDate() { runFor(days(100)); }

    void runWithDateOffBy(days error) {
        dateError = error;
        restart();
        wait(10min);
    }

    std::string tryToken(const Client& client) { return connect().outcome("auth.resume", {{"token", client.token}}); }
};

TEST_F(WrongDate, AYearAheadLeavesGuestsGamesTokensChallengesBoardsAndTournaments) {
    Client& ada = person("Ada");
    Client& visitor = guest();
    seat(ada, *host).play(kXWins);
    const Table open = seat(ada, visitor);
    const Json invitation{{"code", ada.ok("challenge.create", {{"variant", "super"}, {"to", "Teacher"}})["code"]}};
    create(kArena);

    runWithDateOffBy(days(365));
    EXPECT_EQ(resume(*host).ok("challenge.list")["received"].size(), 1);
    runWithDateOffBy(days(0));

    EXPECT_EQ(resume(visitor).signedIn["games"][0]["game"]["id"], open.id);
    Client& back = resume(ada);
    EXPECT_EQ(back.outcome("challenge.get", invitation), "ok");
    EXPECT_EQ(back.ok("leaderboard.get", {{"board", "points"}, {"period", "week"}})["total"], 2);
    EXPECT_EQ(shown()["state"], "waiting");
}

TEST_F(WrongDate, AGuestWhoWasMadeOrUsedUnderADateInThePastStays) {
    Client& earlier = guest();
    runWithDateOffBy(days(-20 * 365));
    resume(earlier);
    Client& made = guest();
    runWithDateOffBy(days(0));
    runFor(days(80));
    EXPECT_EQ(tryToken(earlier), "ok");
    EXPECT_EQ(tryToken(made), "ok");
}

TEST_F(WrongDate, ManyStartsOnTwoDatesCountAsTwoDays) {
    Client& visitor = guest();
    for (int start = 0; start < 100; ++start) {
        dateError = days(start % 2 == 0 ? 365 : 730);
        restart();
        wait(1s);
    }
    EXPECT_EQ(tryToken(visitor), "ok");
}

TEST_F(WrongDate, AfterALongHolidayAGuestHasTheDaysThatWereLeft) {
    Client& idle = guest();
    restart();
    runFor(days(50));
    skip(days(200));
    runFor(days(39));
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE deleted"), 0);
    runFor(days(1));
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE deleted"), 1);
    EXPECT_EQ(tryToken(idle), "bad_credentials");
}

TEST_F(WrongDate, ARatingHistoryEndsAtThePresentRating) {
    Client& ada = person("Ada");
    runWithDateOffBy(days(365));
    seat(resume(ada), resume(*host), {{"rated", true}}).play(kOWins);
    runWithDateOffBy(days(0));
    Client& back = resume(ada);
    seat(back, resume(*host), {{"rated", true}}).play(kXWins);
    EXPECT_EQ(back.ok("user.rating_history", {{"variant", "classic"}})["history"].back()["rating"],
              std::lround(back.ok("user.get")["ratings"]["classic"]["rating"].get<double>()));
}

TEST_F(WrongDate, ADailyPuzzleThatWasTriedAYearAheadDoesNotTakeTodaysRankedAttempt) {
    const auto isRanked = [&] {
        Client& player = resume(*host);
        player.ok("game.create", {{"variant", "missile"}, {"daily", true}});
        return count("SELECT ranked FROM puzzles ORDER BY game DESC") == 1;
    };
    runWithDateOffBy(days(365));
    ASSERT_TRUE(isRanked());
    runWithDateOffBy(days(0));
    EXPECT_TRUE(isRanked());
    EXPECT_FALSE(isRanked());
}

}  // namespace
}  // namespace noughts::test
