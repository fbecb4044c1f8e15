// Games by days, open offers, and the claim of a game without a clock.
#include "tests/server/core/games/time_rig.hpp"

namespace noughts::test {
namespace {

using std::chrono::days;

Json byDays(int count, Json more = Json::object()) {
    more["variant"] = "classic";
    more["time"] = {{"days", count}};
    return more;
}

class GamesByDays : public TimeRig {
protected:
    /// Restarts as a server that has been up for so much longer, and lets the minute pass in which deadlines stand.
    void stayUpFor(core::Millis time) {
        settle();
        store::Database(file(), store::Access::ReadWrite).run("UPDATE server SET uptime_ms = uptime_ms + ?", time);
        restart();
        wait(60s);
    }

    Json resultOf(const Table& table) { return connect().ok("game.get", table.key())["game"]["result"]; }
};

TEST_F(GamesByDays, EachMoveHasItsFullTimeAndBeingAwayCostsNothingElse) {
    wait(60s);
    const Table table = seatGuests(byDays(3));
    table.play(kOpening);
    table.x->disconnect();
    wait(5min);
    const Json clock = table.o->ok("game.get", table.key())["game"]["clock"];
    EXPECT_EQ(clock, (Json{{"x_ms", 258'900'000}, {"o_ms", 259'200'000}, {"running", true}}));
    resume(*table.x).ok("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}});
    EXPECT_EQ(table.o->last("game.moved")["clock"]["x_ms"], 259'200'000);
}

TEST_F(GamesByDays, ALateSideLosesARatedGameThatIsNotInMemory) {
    const Table table = seat(person("Ada"), person("Bea"), byDays(2, {{"rated", true}}));
    table.play(kOpening);
    stayUpFor(48h - 90s);
    wait(89s);
    EXPECT_EQ(core().statistics().games, 0);
    EXPECT_EQ(count("SELECT count(*) FROM games WHERE reason IS NULL"), 1);
    wait(2s);
    EXPECT_EQ(count("SELECT o_change FROM games WHERE winner = 'o' AND reason = 'timeout'"), 162);
    EXPECT_EQ(count("SELECT count(*) FROM deadlines"), 0);
}

TEST_F(GamesByDays, AMissingFirstMoveAbortsAndAMoveInTimeSaves) {
    const Table unanswered = seatGuests(byDays(1));
    unanswered.play({{0, 0}});
    const Table saved = seatGuests(byDays(1));
    stayUpFor(24h - 10s);
    Client& o = resume(*unanswered.o);
    resume(*saved.x).ok("game.move", {{"game_id", saved.id}, {"ply", 0}, {"move", {0, 0}}});
    wait(12s);
    EXPECT_EQ(ending(o), "- aborted");
    EXPECT_TRUE(resultOf(saved).is_null());
}

TEST_F(GamesByDays, TheReminderIsDueOnceWithAQuarterOfTheTimeLeft) {
    seatGuests(byDays(1));
    stayUpFor(18h - 30s);
    wait(28s);
    EXPECT_EQ(count("SELECT ends_ms - due_ms FROM deadlines"), 6 * 3'600'000);
    wait(4s);
    EXPECT_EQ(count("SELECT ends_ms - due_ms FROM deadlines"), 0);
}

TEST_F(GamesByDays, NeitherDowntimeNorAWrongDateIsCharged) {
    const Table table = seatGuests(byDays(1));
    table.play(kOpening);
    skip(days(30));
    dateError = days(365);
    restart();
    wait(70s);
    dateError = days(0);
    restart();
    const Json game = resume(*table.x).ok("game.get", table.key())["game"];
    EXPECT_TRUE(game["result"].is_null());
    EXPECT_GE(game["clock"]["x_ms"], 86'390'000);
}

TEST_F(GamesByDays, StartUpLoadsNoneAndMoreThanAPageOfThemEndInTurn) {
    for (int game = 0; game < 60; ++game) seatGuests(byDays(1)).play(kOpening);
    restart();
    EXPECT_EQ(core().statistics().games, 0);
    stayUpFor(25h);
    wait(4s);
    EXPECT_EQ(count("SELECT count(*) FROM games WHERE reason = 'timeout'"), 60);
}

TEST_F(GamesByDays, TheyAreNoGameForTheQueueTheLobbyOrTheLiveList) {
    Client& ada = person("Ada");
    ada.ok("queue.join", {{"variant", "classic"}});
    seat(ada, person("Bea"), byDays(3, {{"rated", true}})).play(kOpening);
    wait(1s);
    EXPECT_EQ(ada.ok("lobby.watch")["lobby"]["playing"], 0);
    EXPECT_EQ(ada.ok("game.live")["games"], Json::array());
    EXPECT_EQ(ada.ok("queue.leave")["left"], true);
}

TEST_F(GamesByDays, TheyAreRefusedWhereNobodyCouldWait) {
    Client& ada = person("Ada");
    const Json seats{{"x", Json::object()}, {"o", {{"computer", "easy"}}}};
    const Json arena{{"name", "Slow"}, {"format", "arena"}, {"minutes", 10}};
    for (const auto& [type, more] : std::vector<std::pair<std::string, Json>>{
             {"queue.join", Json::object()}, {"game.create", seats}, {"tournament.create", arena}}) {
        EXPECT_THAT(ada.ask(type, byDays(3, more)).value("message", ""), testing::HasSubstr("by days")) << type;
    }
    EXPECT_EQ(ada.outcome("challenge.create", byDays(15)), "bad_request");
    EXPECT_EQ(ada.outcome("challenge.create", {{"variant", "classic"}, {"listed", true}}), "bad_request");
}

TEST_F(GamesByDays, FiftyLeaveRoomForOtherGames) {
    Client& ada = guest();
    Client& bea = guest();
    const Json offer{{"code", ada.ok("challenge.create", byDays(3))["code"]}};
    Table last{};
    for (int game = 0; game < 50; ++game) last = seat(ada, bea, byDays(3));
    restart();
    EXPECT_EQ(guest().outcome("challenge.accept", offer), "too_many");
    Client& back = resume(ada);
    seat(back, guest(), fischer(60, 0));
    back.ok("game.abort", last.key());
    EXPECT_EQ(guest().outcome("challenge.accept", offer), "ok");
}

TEST_F(GamesByDays, AGuestWhoHasOneIsNotSweptAway) {
    const Table table = seatGuests(byDays(14));
    guest();
    restart();
    runFor(days(92));
    EXPECT_EQ(count("SELECT count(*) FROM accounts WHERE kind = 'guest' AND deleted = 0"), 2);
    EXPECT_EQ(resume(*table.x).signedIn["games"].size(), 1);
}

TEST_F(GamesByDays, AnOpenOfferWaitsForAWeekForAnyoneWhoIsNotBlocked) {
    Client& ada = person("Ada");
    Client& pest = person("Pest");
    ada.ok("block.add", {{"name", "Pest"}});
    ada.ok("challenge.create", byDays(3));
    const Json listed = byDays(3, {{"listed", true}});
    const Json offer{{"code", ada.ok("challenge.create", listed)["code"]}};
    EXPECT_EQ(ada.ok("challenge.offers")["offers"].size(), 0);
    EXPECT_EQ(pest.ok("challenge.offers")["offers"].size(), 0);
    EXPECT_EQ(pest.outcome("challenge.accept", offer), "not_found");
    for (int more = 0; more < 4; ++more) ada.ok("challenge.create", listed);
    EXPECT_EQ(ada.outcome("challenge.create", listed), "too_many");
    restart();
    EXPECT_EQ(connect().ok("challenge.offers")["offers"].size(), 5);
    guest().ok("challenge.accept", offer);
    EXPECT_EQ(connect().ok("challenge.offers")["offers"].size(), 4);
    runFor(days(8));
    EXPECT_EQ(connect().ok("challenge.offers")["offers"].size(), 0);
}

using Claims = GamesByDays;

TEST_F(Claims, WhoeverHasWaitedFourteenDaysWins) {
    const Table table = seat(person("Ada"), person("Bea"), {{"rated", true}});
    table.play(kOpening);
    const Table unbegun = seat(*table.x, *table.o);
    restart();
    runFor(days(14) - 1h);
    Client& o = resume(*table.o);
    EXPECT_EQ(o.outcome("game.claim", table.key()), "forbidden");
    runFor(1h);
    EXPECT_EQ(resume(*table.x).outcome("game.claim", table.key()), "forbidden");
    o.ok("game.claim", table.key());
    EXPECT_EQ(ending(o), "o abandoned");
    EXPECT_EQ(count("SELECT o_change FROM games WHERE winner = 'o'"), 162);
    EXPECT_EQ(o.outcome("game.claim", table.key()), "game_over");
    o.ok("game.claim", unbegun.key());
    EXPECT_EQ(ending(o), "- aborted");
}

TEST_F(Claims, AWrongDateGivesNoClaimAndNorDoesAGameWithATime) {
    const Table table = seatGuests();
    const Table timed = seat(*table.x, *table.o, byDays(14));
    dateError = days(365);
    EXPECT_EQ(table.o->outcome("game.claim", table.key()), "forbidden");
    runFor(days(15));
    EXPECT_EQ(table.o->outcome("game.claim", timed.key()), "forbidden");
}

}  // namespace
}  // namespace noughts::test
