#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class SavedGames : public CoreTest {
protected:
    static Json called(const Table& table, const Json& name) { return {{"game_id", table.id}, {"name", name}}; }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(SavedGames, ANameIsItsGiversAloneAndLastsUntilTheGameEnds) {
    const Table table = seat(ada, bea);
    ada.ok("game.name", called(table, "  <b>Sunday</b> \U0001F389 "));
    skip(1h);
    table.play({{1, 1}});
    restart();

    Client& back = resume(ada);
    const Json saved = back.signedIn["games"][0];
    EXPECT_EQ(saved["name"], "<b>Sunday</b> \U0001F389");
    EXPECT_EQ(saved["game"]["moved_at"], "2026-01-14T13:00:00Z");
    EXPECT_FALSE(resume(bea).signedIn["games"][0].contains("name"));
    EXPECT_FALSE(connect().ok("game.get", table.key()).contains("name"));
    back.ok("game.resign", table.key());
    EXPECT_EQ(count("SELECT count(*) FROM game_names"), 0);
}

TEST_F(SavedGames, ABadNameKeepsTheOldOneAndNoNameRemovesIt) {
    const Table table = seatAtDevice(ada);
    ada.ok("game.name", called(table, std::string(40, 'a')));
    for (const std::string& bad : {std::string(41, 'a'), std::string(9000, 'a'), std::string("two\nlines")}) {
        EXPECT_EQ(ada.outcome("game.name", called(table, bad)), "bad_name");
    }
    EXPECT_EQ(bea.outcome("game.name", called(table, "Mine")), "not_a_player");
    EXPECT_EQ(ada.ok("game.list")["games"][0]["name"], std::string(40, 'a'));
    ada.ok("game.name", called(table, nullptr));
    EXPECT_FALSE(ada.ok("game.list")["games"][0].contains("name"));
}

TEST_F(SavedGames, APausedClockStandsThroughRestartsAndSignInsUntilPlayGoesOn) {
    EXPECT_EQ(ada.outcome("game.pause", seat(ada, bea).key()), "forbidden");
    Table table = seatAtDevice(ada, fischer(60, 0));
    const auto leftForX = [&] { return table.game()["clock"]["x_ms"]; };
    table.play({{0, 0}, {1, 1}});
    wait(10s);
    ada.ok("game.pause", table.key());
    wait(2min);
    restart();
    table.x = table.o = &resume(ada);
    wait(2min);
    EXPECT_EQ(table.game()["paused"], true);
    EXPECT_EQ(leftForX(), 50'000);

    table.x->ok("game.resume", table.key());
    wait(5s);
    EXPECT_EQ(leftForX(), 45'000);
    table.x->ok("game.pause", table.key());
    table.play({{0, 1}});
    wait(60s);
    EXPECT_EQ(table.game()["result"]["reason"], "timeout");
}

TEST_F(SavedGames, TakingAMoveBackKeepsTheName) {
    const Table table = seatAtDevice(ada, {{"o", {{"computer", "easy"}}}});
    ada.ok("game.name", called(table, "Practice"));
    table.play({{1, 1}});
    ada.ok("game.take_back", table.key());
    EXPECT_EQ(ada.ok("game.list")["games"][0]["name"], "Practice");
}

TEST_F(SavedGames, OnlyAGameAtOneDeviceCanBeThrownAwayAndItCountsForNothing) {
    EXPECT_EQ(ada.outcome("game.discard", seat(ada, bea).key()), "forbidden");
    const Table table = seatAtDevice(ada);
    table.play({{0, 0}, {1, 1}, {2, 2}});
    ada.ok("game.discard", table.key());
    EXPECT_EQ(table.game()["result"]["reason"], "aborted");
    EXPECT_EQ(ada.ok("user.get")["stats"]["games"], 0);
}

TEST_F(SavedGames, SomeoneSeatedAtAnothersDeviceIsToldWhoseAndCanNameOrDiscardTheGame) {
    const Table table = seatAtDevice(ada, {{"o", {{"token", bea.token}}}});
    table.play({{0, 0}, {1, 1}, {2, 2}});
    bea.ok("game.name", called(table, "At Ada's"));
    const Json saved = bea.ok("game.list")["games"][0];
    EXPECT_EQ(saved["host"]["name"], "Ada");
    EXPECT_EQ(saved["name"], "At Ada's");
    EXPECT_FALSE(ada.ok("game.get", table.key()).contains("host"));
    EXPECT_FALSE(guest().ok("game.get", table.key()).contains("host"));
    EXPECT_EQ(guest().outcome("game.discard", table.key()), "not_a_player");
    bea.ok("game.discard", table.key());
    EXPECT_EQ(table.game()["result"]["reason"], "aborted");
}

TEST_F(SavedGames, APracticeGameIsListedOnRequestAndCountsForNothing) {
    seatAtDevice(ada).play(kXWins);
    const Table first = seatAtDevice(ada, {{"o", {{"computer", "easy"}}}, {"moves", {{0, 0}, {1, 1}, {2, 2}, {0, 1}}}});
    const Json second{{"game_id", ada.ok("game.take_back", first.key())["game_id"]}};
    skip(1s);
    ada.ok("game.resign", second);

    const Json all = ada.ok("user.games", {{"practice", true}})["games"];
    ASSERT_EQ(all.size(), 2);
    EXPECT_EQ(all[0]["id"], second["game_id"]);
    EXPECT_EQ(all[0]["start_ply"], 2);
    EXPECT_FALSE(all[1].contains("start_ply"));
    EXPECT_EQ(ada.ok("user.games")["games"].size(), 1);
    EXPECT_EQ(ada.ok("user.get")["stats"]["games"], 1);
    EXPECT_EQ(ada.ok("account.export")["games"].size(), 2);
    ada.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(count("SELECT count(*) FROM practice_played"), 0);
}

TEST_F(SavedGames, ARefusedNameSaysWhichSeatItIsIn) {
    for (const std::string side : {"x", "o"}) {
        Json fields{{"variant", "classic"}, {"x", {{"name", "Sam"}}}, {"o", {{"name", "Kim"}}}};
        fields[side]["name"] = "<b>";
        EXPECT_EQ(ada.ask("game.create", fields)["seat"], side);
    }
}

TEST_F(SavedGames, ASeriesNamesEachWinnerByTheSideThatTheyHaveNow) {
    Table table = seatAtDevice(ada);
    const auto nextRound = [&] {
        ada.ok("game.rematch", table.key());
        table.id = ada.last("game.started")["game"]["id"].get<std::string>();
    };
    table.play(kXWins);  // Ada wins as X.
    nextRound();
    table.play(kOWins);  // Ada wins as O, and stays O.
    nextRound();
    ada.ok("game.abort", table.key());
    nextRound();
    table.play(kDraw);  // Ada is still O.
    nextRound();
    table.play(kOWins);  // Her friend wins as O.
    restart();

    const Json rounds = connect().ok("game.series", table.key())["rounds"];
    Json winners;
    for (const Json& round : rounds) winners.push_back({round["winner"], round["winners_moves"]});
    EXPECT_EQ(winners, Json::parse(R"([["x",3],["x",3],[null,0],["o",3]])"));
    EXPECT_EQ(rounds.back()["id"], table.id);
}

TEST_F(SavedGames, AReplaySaysWhoMovedAndWhichSmallBoardsHaveClosed) {
    const Table pairs = seatAtDevice(ada, {{"variant", "grid-7x7-5-2"}});
    pairs.play({{0, 0}, {0, 1}, {0, 2}});
    EXPECT_EQ(bea.ok("game.replay", pairs.key())["moves"],
              Json::parse(R"([{"by":"x","move":[0,0]},{"by":"x","move":[0,1]},{"by":"o","move":[0,2]}])"));

    const Table nested = seatAtDevice(ada, {{"variant", "super"}});
    nested.play({{0, 1}, {0, 3}, {0, 2}, {0, 6}, {0, 0}});
    const Json moves = bea.ok("game.replay", nested.key())["moves"];
    EXPECT_EQ(moves[3]["boards"][0], "...");
    EXPECT_EQ(moves[4]["boards"][0], "x..");
}

TEST_F(SavedGames, PlayingAtADeviceKeepsTheSeatedTokenAlive) {
    bea.disconnect();
    for (int times = 0; times < 2; ++times) {
        runFor(std::chrono::days(60));
        seatAtDevice(ada, {{"o", {{"token", bea.token}}}});
    }
    EXPECT_EQ(resume(bea).name, "Bea");
}

}  // namespace
}  // namespace noughts::test
