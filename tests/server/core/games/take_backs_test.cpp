// Take-backs that the opponent agrees to.

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

class TakeBacks : public CoreTest {
protected:
    static Json at(const Table& table, int ply) { return {{"game_id", table.id}, {"ply", ply}}; }

    /// Gives the game that goes on.
    static Table takeBack(const Table& table, Client* asker, int ply) {
        asker->ok("game.ask_take_back", at(table, ply));
        Client* opponent = asker == table.x ? table.o : table.x;
        return {table.x, table.o, opponent->ok("game.accept_take_back", at(table, ply))["game_id"].get<std::string>()};
    }

    const std::vector<Cell> fourMoves{{0, 0}, {1, 0}, {0, 1}, {1, 1}};
};

TEST_F(TakeBacks, AMoveGoesWithItsReplyAndTheGameThenEarnsNothing) {
    Client& ada = person("Ada");
    const Table table = seat(ada, person("Bea"));
    Client& watcher = connect();
    watcher.ok("game.watch", table.key());
    table.play(fourMoves);
    const Table next = takeBack(table, table.x, 4);
    EXPECT_EQ(next.game()["moves"], Json::parse("[[0,0],[1,0]]"));
    EXPECT_EQ(watcher.last("game.over")["taken_back"], true);
    EXPECT_EQ(watcher.last("game.rematched")["rematch_id"], next.id);
    EXPECT_EQ(table.o->ok("game.accept_take_back", at(table, 4))["game_id"], next.id);

    next.play({{0, 1}, {1, 1}, {0, 2}});
    EXPECT_EQ(next.game()["result"]["winner"], "x");
    EXPECT_TRUE(ada.take("achievement.unlocked").empty());
    EXPECT_EQ(ada.ok("user.get")["stats"]["points"], 0);
    restart();
    EXPECT_EQ(connect().ok("game.get", table.key())["game"]["taken_back"], true);
}

TEST_F(TakeBacks, AWholeTurnGoesOrAsMuchOfItAsWasPlayed) {
    const Table table = seatGuests({{"variant", "connect6"}});
    const std::vector<Client*> movers{table.x, table.o, table.o, table.x};
    for (int ply = 0; ply < 4; ++ply) {
        movers[ply]->ok("game.move", {{"game_id", table.id}, {"ply", ply}, {"move", {0, ply}}});
    }
    const Table next = takeBack(table, table.x, 4);
    EXPECT_EQ(next.game()["position"]["ply"], 3);
    EXPECT_EQ(takeBack(next, table.o, 3).game()["position"]["ply"], 1);
}

TEST_F(TakeBacks, EachClockKeepsItsTimeAndRunsOn) {
    const Table table = seatGuests(fischer(100, 0));
    table.play(kOpening);
    wait(10s);
    table.play({{0, 1}});
    wait(5s);
    const Table next = takeBack(table, table.x, 3);
    wait(40s);
    const Json game = next.game();
    EXPECT_EQ(game["clock"], (Json{{"x_ms", 50'000}, {"o_ms", 95'000}, {"running", true}}));
    EXPECT_EQ(game["can_abort"], false);
    restart();
    EXPECT_FALSE(connect().ok("game.get", next.key())["game"]["clock"].contains("abort_ms"));
}

TEST_F(TakeBacks, InAGameByDaysTheMoveHasItsFullTimeAgain) {
    const Table table = seatGuests({{"time", {{"days", 3}}}});
    table.play(fourMoves);
    wait(10s);
    EXPECT_EQ(takeBack(table, table.x, 4).game()["clock"]["x_ms"], 3 * 24 * 3600 * 1000);
}

TEST_F(TakeBacks, ALateAnswerTakesNothingBack) {
    const Table table = seatGuests();
    table.play(kOpening);
    table.x->ok("game.ask_take_back", at(table, 2));
    EXPECT_EQ(table.x->outcome("game.accept_take_back", at(table, 2)), "forbidden");
    EXPECT_EQ(table.o->outcome("game.ask_take_back", at(table, 2)), "forbidden");
    table.play({{0, 1}});
    EXPECT_EQ(table.o->last("game.offered")["offer"], nullptr);
    EXPECT_EQ(table.o->outcome("game.accept_take_back", at(table, 3)), "forbidden");
    table.x->ok("game.ask_take_back", at(table, 3));
    EXPECT_EQ(table.o->outcome("game.accept_take_back", at(table, 2)), "stale_ply");
    table.x->ok("game.resign", table.key());
    EXPECT_EQ(table.o->outcome("game.accept_take_back", at(table, 3)), "game_over");
    EXPECT_EQ(count("SELECT count(*) FROM take_backs"), 0);
}

TEST_F(TakeBacks, ARequestOutlastsARestartAndIsMadeOnceAMove) {
    const Table table = seatGuests();
    table.play({{0, 0}});
    EXPECT_EQ(table.o->outcome("game.ask_take_back", at(table, 1)), "forbidden");
    table.x->ok("game.ask_take_back", at(table, 1));
    table.o->ok("game.decline", table.key());
    EXPECT_EQ(table.x->last("game.offered")["declined"], true);
    EXPECT_EQ(table.x->outcome("game.ask_take_back", at(table, 1)), "forbidden");
    table.play({{1, 1}});
    table.x->ok("game.ask_take_back", at(table, 2));
    restart();
    Client& o = resume(*table.o);
    EXPECT_EQ(o.signedIn["games"][0]["game"]["offer"], (Json{{"kind", "take_back"}, {"by", "x"}}));
    o.ok("game.accept_take_back", at(table, 2));
    EXPECT_EQ(o.last("game.started")["game"]["moves"], Json::array());
}

TEST_F(TakeBacks, NotInRatedGamesOrWithBotsOrAtOneDevice) {
    Client& ada = person("Ada");
    Client& bot = connect().signIn("auth.resume", {{"token", ada.ok("bot.create", {{"name", "Tin"}})["token"]}});
    for (const Table& table : {seat(ada, person("Bea"), {{"rated", true}}), seat(ada, bot), seatAtDevice(ada)}) {
        table.play(kOpening);
        EXPECT_EQ(table.x->outcome("game.ask_take_back", at(table, 2)), "forbidden");
        EXPECT_EQ(table.o->outcome("game.ask_take_back", at(table, 2)), "forbidden");
    }
}

using TournamentTakeBacks = TournamentTest;

TEST_F(TournamentTakeBacks, AreRefused) {
    start(kArena, {"Ada", "Bea"});
    const Table table = tables().at(0);
    table.play(kOpening);
    for (const char* type : {"game.ask_take_back", "game.accept_take_back"}) {
        const Json reply = table.x->ask(type, {{"game_id", table.id}, {"ply", 2}});
        EXPECT_EQ(reply["message"], "A tournament's game has no take-backs.");
    }
}

}  // namespace
}  // namespace noughts::test
