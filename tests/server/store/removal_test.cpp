// Games that nothing needs are removed, and deleted accounts' histories are erased in portions.

#include "server/store/backup/restore.hpp"
#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

class GameRemoval : public TournamentTest {
protected:
    static Table discarded(Client& player, const Json& terms = Json::object()) {
        const Table table = seatAtDevice(player, terms);
        player.ok("game.discard", table.key());
        return table;
    }

    Table rematchOf(const Table& table) {
        table.x->ok("game.rematch", table.key());
        return {table.x, table.o, table.x->last("game.started")["game"]["id"].get<std::string>()};
    }

    /// Lets the writer remove what it will, and starts afresh from the disk, which must be sound.
    void removeAndRestart() {
        seatAtDevice(guest());  // The newest game always stays.
        tidy();
        restart();
        EXPECT_THAT(store::check(file()).faults, testing::IsEmpty());
    }

    bool exists(const Table& table) { return connect().outcome("game.get", table.key()) == "ok"; }

    Client& ada = guest();
};

TEST_F(GameRemoval, OneThatCountsForNothingGoesAfterAWeekAndNoOtherDoes) {
    const Table begun = seatAtDevice(ada);
    begun.play(kOpening);
    ada.ok("game.discard", begun.key());
    const Table unplayed = seat(ada, *host);
    ada.ok("game.resign", unplayed.key());
    const Table puzzle{&ada, &ada, ada.ok("game.create", {{"variant", "missile"}})["game_id"].get<std::string>()};
    ada.ok("game.discard", puzzle.key());
    const Table practice = seatAtDevice(ada, {{"moves", Json::parse("[[0,0]]")}});
    ada.ok("game.resign", practice.key());
    const Table won = seat(ada, *host);
    won.play(kXWins);
    const Table running = seat(ada, *host);

    runFor(24h * 6);
    EXPECT_EQ(tidy(), 0);
    runFor(24h);
    removeAndRestart();
    for (const Table& table : {begun, unplayed, puzzle}) EXPECT_FALSE(exists(table)) << table.id;
    for (const Table& table : {practice, won, running}) EXPECT_TRUE(exists(table)) << table.id;
}

TEST_F(GameRemoval, OnlyTheNewest10000Wait) {
    const Table first = discarded(ada);
    const Table second = discarded(ada);
    store::Database(file(), store::Access::ReadWrite)
        .run("INSERT INTO game_removals (serial, game, due) VALUES (10001, 2, 100)");
    removeAndRestart();
    EXPECT_FALSE(exists(first));
    EXPECT_TRUE(exists(second));
}

TEST_F(GameRemoval, TheIdOfARemovedGameIsNeverGivenAgain) {
    const Table last = discarded(ada);
    runFor(24h * 8);
    tidy();
    restart();
    EXPECT_NE(seatAtDevice(guest()).id, last.id);
}

TEST_F(GameRemoval, ASeriesHoldsTheAbortedGamesWithinItAndNotThoseAtItsEnd) {
    const Table first = seatAtDevice(ada);
    first.play(kDraw);
    const Table within = rematchOf(first);
    ada.ok("game.discard", within.key());
    const Table third = rematchOf(within);
    third.play(kDraw);
    const Table fourth = rematchOf(third);
    ada.ok("game.discard", fourth.key());
    const Table fifth = rematchOf(fourth);
    ada.ok("game.discard", fifth.key());

    runFor(24h * 7);
    removeAndRestart();
    EXPECT_TRUE(exists(within));
    EXPECT_FALSE(exists(fourth));
    EXPECT_FALSE(exists(fifth));
    EXPECT_EQ(resume(ada).ok("game.series", third.key())["rounds"].size(), 2);
}

TEST_F(GameRemoval, OneThatIsRemovedWhileOnTheScreenCanStillBePlayedAgain) {
    const Table removed = discarded(ada);
    seatAtDevice(guest());
    runFor(24h * 7);
    ASSERT_EQ(tidy(), 1);
    const Table next = rematchOf(removed);
    next.play(kDraw);
    EXPECT_EQ(ada.ok("game.series", next.key())["rounds"].size(), 1);
    removeAndRestart();
}

TEST_F(GameRemoval, ATournamentHoldsItsGames) {
    start(swiss(1), {"Max", "Mia"});
    Client& max = *players["Max"];
    const Table table{&max, &max, max.last("game.started")["game"]["id"].get<std::string>()};
    max.ok("game.resign", table.key());
    for (const auto& [name, player] : players) player->ok("account.delete");
    runFor(24h * 8);
    removeAndRestart();
    EXPECT_TRUE(exists(table));
}

TEST_F(GameRemoval, TheyGoWithTheLastOfTheirPlayers) {
    Client& bea = guest();
    const Table thrownAway = discarded(ada);
    const Table alone = seatAtDevice(ada);
    alone.play(kDraw);
    const Table together = seat(ada, bea);
    together.play(kXWins);

    ada.ok("account.delete");
    removeAndRestart();
    EXPECT_FALSE(exists(thrownAway));
    EXPECT_FALSE(exists(alone));
    EXPECT_TRUE(exists(together));

    resume(bea).ok("account.delete");
    removeAndRestart();
    EXPECT_FALSE(exists(together));
}

TEST_F(GameRemoval, ALongHistoryIsHiddenAtOnceAndErasedInPortionsEvenAfterARestart) {
    Table table = seatAtDevice(ada);
    for (int game = 0; game < 250; ++game) {
        ada.ok("game.resign", table.key());
        table = rematchOf(table);
    }
    ada.ok("account.delete");
    EXPECT_EQ(count("SELECT count(*) FROM played"), 151);
    EXPECT_EQ(connect().ok("game.get", table.key())["game"]["players"]["o"]["name"], "Deleted player");

    restart();
    removeAndRestart();
    EXPECT_EQ(count("SELECT count(*) FROM games"), 1);
    EXPECT_EQ(count("SELECT (SELECT count(*) FROM played) + (SELECT count(*) FROM erasures)"), 0);
}

}  // namespace
}  // namespace noughts::test
