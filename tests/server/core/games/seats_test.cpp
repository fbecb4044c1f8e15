#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

/// Benny's token seats him as O at Ada's device, where a game is under way.
class SeatAtAnotherDevice : public CoreTest {
protected:
    SeatAtAnotherDevice() { table.play(kOpening); }

    void expectThatItCountsForNobody() {
        EXPECT_EQ(ada.outcome("game.move", {{"game_id", table.id}, {"ply", 2}, {"move", {2, 2}}}), "game_over");
        EXPECT_EQ(table.game()["result"]["reason"], "aborted");
        EXPECT_EQ(count("SELECT count(*) FROM played"), 0);
        EXPECT_EQ(ada.outcome("game.rematch", table.key()), "bad_credentials");
    }

    Client& ada = person("Ada");
    Client& benny = person("Benny");
    Table table = seatAtDevice(ada, {{"o", {{"token", benny.token}}}});
};

TEST_F(SeatAtAnotherDevice, EndsWithAResetOfThePasswordEvenIfTheGameIsOnlyOnDisk) {
    restart();
    operatorsCommand().ok("admin.reset_password", {{"name", "Benny"}});
    Client& device = resume(ada);
    EXPECT_TRUE(device.signedIn["games"].empty());
    EXPECT_EQ(device.ok("game.get", table.key())["game"]["result"]["reason"], "aborted");
}

TEST_F(SeatAtAnotherDevice, EndsWithARecovery) {
    connect().ok(
        "auth.recover",
        {{"name", "Benny"}, {"recovery_code", benny.signedIn["recovery_code"]}, {"new_password", "fig-ladder-52"}});
    expectThatItCountsForNobody();
}

TEST_F(SeatAtAnotherDevice, EndsWithAChangeOfThePasswordWhichLeavesThePlayersOwnGames) {
    const Table own = seatAtDevice(benny);
    const Table online = seat(benny, ada);
    benny.ok("account.change_password", {{"password", kPassword}, {"new_password", "fig-ladder-52"}});
    expectThatItCountsForNobody();
    EXPECT_TRUE(own.game()["result"].is_null());
    EXPECT_TRUE(online.game()["result"].is_null());
}

TEST_F(SeatAtAnotherDevice, EndsWithABan) {
    operatorsCommand().ok("admin.ban", {{"name", "Benny"}, {"banned", true}});
    expectThatItCountsForNobody();
}

TEST_F(SeatAtAnotherDevice, OutlastsASignOutAsClientsEndTheTokenOfAPlayerWhoIsNotRemembered) {
    benny.ok("auth.logout");
    table.play({{0, 1}, {2, 2}, {0, 2}});
    EXPECT_EQ(ada.ok("user.get", {{"name", "Benny"}})["stats"]["losses"], 1);
}

}  // namespace
}  // namespace noughts::test
