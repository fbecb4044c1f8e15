// The gate, failed writes, and what memory holds.

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using Gate = CoreTest;
using FailedWrite = CoreTest;
using Memory = CoreTest;

Json firstMove(const Table& table) {
    return {{"game_id", table.id}, {"ply", 0}, {"move", {1, 1}}};
}

TEST_F(Gate, NobodyHearsOfAMoveBeforeItsCommitNotEvenAReader) {
    const Table table = seatGuests();
    Client& reader = connect();
    table.x->inbox.clear();
    table.o->inbox.clear();
    table.x->send("game.move", firstMove(table));
    startCommit();
    reader.send("game.get", table.key());
    deliver();
    for (const Client* client : {table.x, table.o, &reader}) EXPECT_TRUE(client->inbox.empty());

    finishCommit();
    deliver();
    EXPECT_EQ(table.x->inbox.at(0)["type"], "ok");
    EXPECT_EQ(table.x->inbox.at(1)["type"], "game.moved");
    EXPECT_EQ(reader.last("ok")["game"]["position"]["ply"], 1);
}

TEST_F(Gate, ChangesThatGatherDuringASyncShareTheNextCommit) {
    const std::array tables{seatGuests(), seatGuests(), seatGuests()};
    const auto heard = [&] {
        deliver();
        return std::ranges::count_if(tables, [](const Table& each) { return !each.o->take("game.moved").empty(); });
    };
    for (const Table& table : tables) {
        table.x->send("game.move", firstMove(table));
        startCommit();
    }
    finishCommit();
    EXPECT_EQ(heard(), 1);
    startCommit();
    finishCommit();
    EXPECT_EQ(heard(), 2);
}

TEST_F(FailedWrite, HeldAndWaitingRequestsAreRefusedAndTheirEventsDropped) {
    const Table table = seatGuests();
    Client& newcomer = connect();
    table.x->send("game.move", firstMove(table));
    startCommit();
    newcomer.send("auth.register", {{"name", "Grace"}, {"password", kPassword}});
    core().writeFailed();
    deliver();
    for (Client* client : {table.x, &newcomer}) EXPECT_EQ(client->last("error")["code"], "unavailable");
    EXPECT_TRUE(table.o->take("game.moved").empty());
}

TEST_F(FailedWrite, PlayersCanResumeAndLookButNothingChangesAndClocksStand) {
    const Table before = seatGuests(fischer(60, 0));
    before.play({{0, 0}, {1, 1}});
    skip(48h);  // ResumeReading would otherwise note the token's use.
    restart(false);
    const Table table{&resume(*before.x),
                      &connect().signIn("auth.resume", {{"token", before.o->token}, {"utc_offset_min", 60}}),
                      before.id};
    EXPECT_EQ(table.x->outcome("game.resign", table.key()), "unavailable");
    EXPECT_EQ(connect().outcome("auth.guest"), "unavailable");
    wait(10min);
    EXPECT_EQ(table.game()["clock"], (Json{{"x_ms", 60'000}, {"o_ms", 60'000}, {"running", false}}));

    mendDisk();
    EXPECT_EQ(table.o->last("game.presence")["clock"]["running"], true);
    wait(1s);
    table.play({{2, 2}});
    EXPECT_EQ(table.game()["clock"]["x_ms"], 59'000);
}

TEST_F(Memory, HoldsOnlyWhatIsLiveAndFetchesTheRest) {
    const Table table = seatGuests();
    table.play({{0, 0}, {1, 1}});
    table.x->disconnect();
    wait(3s);
    EXPECT_EQ(core().statistics().accounts, 2);
    table.o->disconnect();
    wait(3s);
    EXPECT_EQ(core().statistics().accounts + core().statistics().games, 0);
    EXPECT_EQ(count("SELECT length(moves) FROM games"), 4);
    EXPECT_EQ(resume(*table.o).signedIn["games"][0]["game"]["moves"], Json::parse("[[0,0],[1,1]]"));
}

TEST_F(Memory, KeepsOnlyTheLastFinishedGameOfPlayersWhoStay) {
    Client& ada = guest();
    Client& bea = guest();
    for (int game = 0; game < 5; ++game) seat(ada, bea).play(kXWins);
    wait(2s);
    EXPECT_EQ(core().statistics().games, 1);
}

TEST_F(Memory, StartsWithRunningClocksAndNoHistory) {
    seatGuests().play(kXWins);
    seatGuests();
    seatGuests(fischer(60, 0));
    restart();
    EXPECT_EQ(core().statistics().games, 1);
    EXPECT_EQ(core().statistics().accounts, 2);
}

TEST_F(Memory, ASlowReadCannotBringBackATokenThatEndedMeanwhile) {
    Client& grace = person("Grace");
    restart();
    Client& slow = connect();
    slow.send("auth.login", {{"name", "Grace"}, {"password", kPassword}});
    deliver();  // Its read has seen the token, and has not reported yet.

    Client& owner = connect();
    owner.send("auth.resume", {{"token", grace.token}});
    deliver();
    finishJob(1);
    deliver();
    owner.send("auth.logout");
    for (int second = 0; second < 3; ++second) {
        startCommit();
        finishCommit();
        skip(1s);
        core().tick(now());
    }
    settle();
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", grace.token}}), "bad_credentials");
}

TEST_F(Memory, TheJournalIsTrimmedWithoutLosingTheMovesOfASlowGame) {
    const Table slow = seatGuests();
    slow.play({{0, 0}, {1, 1}});
    Client& host = guest();
    host.hearsEvents = false;
    constexpr int kSide = 20;
    for (int game = 0; game < 24; ++game) {
        // Eighteen rows of alternating marks hold no line of 20.
        const Table table = seatAtDevice(host, {{"variant", "grid-20x20-20"}});
        for (int ply = 0; ply < 18 * kSide; ++ply) {
            host.send("game.move", {{"game_id", table.id}, {"ply", ply}, {"move", {ply / kSide, ply % kSide}}});
        }
        host.ok("game.resign", table.key());
        host.inbox.clear();
    }
    ASSERT_GT(count("SELECT count(*) FROM journal"), 8192);
    wait(1s);
    EXPECT_EQ(count("SELECT count(*) FROM journal"), 4096);
    slow.play({{2, 2}});
    restart();
    EXPECT_EQ(connect().ok("game.get", slow.key())["game"]["moves"], Json::parse("[[0,0],[1,1],[2,2]]"));
}

}  // namespace
}  // namespace noughts::test
