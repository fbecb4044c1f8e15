// Draws, rematches, presence and watching.

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using Offers = CoreTest;
using Watching = CoreTest;

Json offer(const char* kind, const char* by) {
    return {{"kind", kind}, {"by", by}};
}

TEST_F(Offers, ADrawIsAgreedWhenBothAskEvenAcrossARestart) {
    const Table table = seatGuests();
    table.play(kOpening);
    table.x->ok("game.draw", table.key());
    table.x->ok("game.draw", table.key());
    const auto offered = table.o->take("game.offered");
    ASSERT_EQ(offered.size(), 1);
    EXPECT_EQ(offered[0]["offer"], offer("draw", "x"));
    restart();
    Client& o = resume(*table.o);
    o.ok("game.draw", table.key());
    const Json over = o.last("game.over");
    EXPECT_EQ(over["result"],
              (Json{{"winner", nullptr}, {"reason", "agreed"}, {"line", Json::array()}, {"worth", "no_points"}}));
    EXPECT_EQ(over["series"]["draws"], 1);
}

TEST_F(Offers, ADrawOfferOutlivesOnesOwnMoveButNotTheOpponents) {
    const Table table = seatGuests();
    table.x->ok("game.draw", table.key());
    table.play({{0, 0}});
    EXPECT_EQ(table.game()["offer"], offer("draw", "x"));
    table.play({{1, 1}});
    EXPECT_EQ(table.x->last("game.offered")["offer"], nullptr);
    restart();
    EXPECT_EQ(connect().ok("game.get", table.key())["game"]["offer"], nullptr);
}

TEST_F(Offers, ADeclinedDrawCannotBeOfferedAgainBeforeAMove) {
    const Table table = seatGuests();
    table.o->ok("game.draw", table.key());
    table.x->ok("game.decline", table.key());
    EXPECT_EQ(table.o->last("game.offered")["offer"], nullptr);
    EXPECT_EQ(table.o->outcome("game.draw", table.key()), "forbidden");
    table.play({{0, 0}});
    EXPECT_EQ(table.o->outcome("game.draw", table.key()), "ok");
}

TEST_F(Offers, OneThatIsWithdrawnIsNotSaidToBeDeclined) {
    const Table table = seatGuests();
    const auto wasDeclinedBy = [&](Client& sender, const char* offering) {
        table.x->ok(offering, table.key());
        sender.ok("game.decline", table.key());
        return table.x->last("game.offered").contains("declined");
    };
    EXPECT_FALSE(wasDeclinedBy(*table.x, "game.draw"));
    table.play({{0, 0}});
    EXPECT_TRUE(wasDeclinedBy(*table.o, "game.draw"));
    table.o->ok("game.resign", table.key());
    EXPECT_FALSE(wasDeclinedBy(*table.x, "game.rematch"));
    EXPECT_TRUE(wasDeclinedBy(*table.o, "game.rematch"));
}

TEST_F(Offers, OnlyPlayersOfARunningGameCanOfferADraw) {
    const Table table = seatGuests();
    EXPECT_EQ(guest().outcome("game.draw", table.key()), "not_a_player");
    EXPECT_EQ(guest().outcome("game.decline", table.key()), "not_a_player");
    table.play(kXWins);
    EXPECT_EQ(table.o->outcome("game.draw", table.key()), "game_over");
}

TEST_F(Offers, AtOneDeviceADrawIsAgreedAtOnce) {
    const Table table = seatAtDevice(guest());
    table.x->ok("game.draw", table.key());
    EXPECT_EQ(table.game()["result"]["reason"], "agreed");
}

TEST_F(Offers, TheOpponentHearsOfARematchOfferAndOfItsEnd) {
    const Table table = seatGuests();
    table.play(kXWins);
    table.x->ok("game.rematch", table.key());
    EXPECT_EQ(table.o->last("game.offered")["offer"], offer("rematch", "x"));
    table.o->ok("game.decline", table.key());
    EXPECT_EQ(table.x->last("game.offered")["offer"], nullptr);

    table.x->ok("game.rematch", table.key());
    table.x->disconnect();
    EXPECT_EQ(table.o->last("game.offered")["offer"], nullptr);
    EXPECT_EQ(table.o->last("game.presence")["players"]["x"]["present"], false);
}

TEST_F(Offers, AskingForARematchOnTwoConnectionsIsNoAgreement) {
    const Table table = seatGuests();
    table.play(kXWins);
    table.x->ok("game.rematch", table.key());
    resume(*table.x).ok("game.rematch", table.key());
    table.x->disconnect();
    EXPECT_EQ(table.game()["offer"], offer("rematch", "x"));
    EXPECT_EQ(table.game()["rematch_id"], nullptr);
}

TEST_F(Offers, WithSeveralMarksATurnAGameCanBeAbortedUntilOHasMoved) {
    const Table table = seatGuests({{"variant", "grid-7x7-5-2"}});
    table.play({{0, 0}, {0, 1}});
    EXPECT_EQ(table.game()["can_abort"], true);
    table.play({{6, 6}});
    EXPECT_EQ(table.x->outcome("game.abort", table.key()), "forbidden");
}

TEST_F(Watching, AWatcherIsLedToTheRematch) {
    const Table table = seatGuests();
    Client& visitor = connect();
    visitor.ok("game.watch", table.key());
    table.play(kXWins);
    for (Client* player : {table.x, table.o}) player->ok("game.rematch", table.key());
    const Json started = table.x->last("game.started");
    EXPECT_EQ(started["rematch_of"], table.id);
    EXPECT_EQ(visitor.last("game.rematched")["rematch_id"], started["game"]["id"]);
}

TEST_F(Watching, APlayerWhoWatchesHearsEachMoveOnceAndUnwatchingEndsIt) {
    const Table table = seatGuests();
    Client& visitor = connect();
    for (Client* client : {table.x, &visitor, &visitor}) client->ok("game.watch", table.key());
    table.play({{0, 0}});
    visitor.ok("game.unwatch", table.key());
    table.play({{1, 1}});
    EXPECT_EQ(table.x->take("game.moved").size(), 2);
    EXPECT_EQ(visitor.take("game.moved").size(), 1);
}

TEST_F(Watching, AConnectionWatchesAtMost100RunningGames) {
    Client& host = guest();
    Client& visitor = connect();
    Table first = seatAtDevice(host);
    visitor.ok("game.watch", first.key());
    for (int more = 0; more < 99; ++more) visitor.ok("game.watch", seatAtDevice(host).key());
    const Table extra = seatGuests();
    EXPECT_EQ(visitor.outcome("game.watch", extra.key()), "too_many");
    host.ok("game.resign", first.key());
    EXPECT_EQ(visitor.outcome("game.watch", extra.key()), "ok");
}

}  // namespace
}  // namespace noughts::test
