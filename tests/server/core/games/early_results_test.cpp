#include <gmock/gmock.h>

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class EarlyResults : public CoreTest {
protected:
    Table ratedGame() { return seat(ada, bea, {{"variant", "gomoku"}, {"rated", true}}); }

    static void playPlies(const Table& table, int plies) {
        for (int ply = 0; ply < plies; ++ply) table.play({{0, ply}});
    }

    static void agree(const Table& table) {
        for (Client* each : {table.x, table.o}) each->ok("game.draw", table.key());
    }

    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(EarlyResults, ResigningOrAgreeingBeforeBothHaveMovedCountsForNothingForGood) {
    const Table resigned = ratedGame();
    playPlies(resigned, 1);
    bea.ok("game.resign", resigned.key());
    const Json over = ada.last("game.over");
    EXPECT_EQ(over["result"],
              (Json{{"winner", "x"}, {"reason", "resign"}, {"line", Json::array()}, {"worth", "nothing"}}));
    EXPECT_EQ(over["ratings"], Json());
    agree(ratedGame());

    restart();
    Client& again = resume(ada);
    const Json profile = again.ok("user.get");
    EXPECT_EQ(profile["stats"]["games"], 0);
    EXPECT_EQ(profile["ratings"], Json::object());
    EXPECT_EQ(again.ok("leaderboard.get", {{"board", "points"}})["total"], 0);
    EXPECT_EQ(again.ok("game.get", resigned.key())["game"]["series"], (Json{{"x", 0}, {"o", 0}, {"draws", 0}}));
}

TEST_F(EarlyResults, ResigningCountsOnceBothHaveMovedAndAlwaysAtOneDevice) {
    const Table table = ratedGame();
    playPlies(table, 2);
    bea.ok("game.resign", table.key());
    ada.ok("game.resign", seatAtDevice(ada, {{"o", {{"token", bea.token}}}}).key());
    EXPECT_EQ(bea.ok("user.get")["stats"],
              (Json{{"games", 2}, {"wins", 1}, {"draws", 0}, {"losses", 1}, {"points", 2}}));
}

TEST_F(EarlyResults, ADrawAgreedInTheFirstTenPliesIsRatedButGivesNoPoints) {
    for (const int plies : {10, 11}) {
        const Table table = ratedGame();
        playPlies(table, plies);
        agree(table);
        const Json entry = ada.ok("leaderboard.get", {{"board", "points"}})["entries"][0];
        EXPECT_EQ(entry["draws"], plies - 9);
        EXPECT_EQ(entry["score"], plies - 10);
        const Json profile = ada.ok("user.get");
        EXPECT_EQ(profile["stats"]["points"], plies - 10);
        EXPECT_EQ(profile["ratings"]["gomoku"]["games"], plies - 9);
    }
}

TEST_F(EarlyResults, AfterAnAbortTheSidesStay) {
    const Table table = ratedGame();
    bea.ok("game.abort", table.key());
    for (Client* each : {&bea, &ada}) each->ok("game.rematch", table.key());
    EXPECT_EQ(ada.last("game.started")["you"], Json::array({"x"}));
}

}  // namespace
}  // namespace noughts::test
