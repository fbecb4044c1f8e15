#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using testing::HasSubstr;

class Openings : public CoreTest {
protected:
    const Json threeMoves = Json::parse("[[0,0],[1,0],[0,1]]");
    Client& ada = person("Ada");
    Client& bea = person("Bea");
};

TEST_F(Openings, AGameFromGivenMovesOutlivesARestartAndCountsForNothing) {
    const Json code =
        ada.ok("challenge.create", {{"variant", "classic"}, {"side", "x"}, {"moves", threeMoves}})["code"];
    restart();
    Client& o = resume(bea);
    EXPECT_EQ(o.ok("challenge.get", {{"code", code}})["challenge"]["moves"], threeMoves);
    const auto id = o.ok("challenge.accept", {{"code", code}})["game_id"].get<std::string>();
    restart();

    const Table table{&resume(ada), &resume(bea), id};
    table.play({{1, 1}, {0, 2}});
    const Json game = table.game();
    EXPECT_EQ(game["start_ply"], 3);
    EXPECT_EQ(game["result"]["winner"], "x");
    EXPECT_EQ(game["series"], (Json{{"x", 0}, {"o", 0}, {"draws", 0}}));
    EXPECT_EQ(count(R"(SELECT (SELECT total(games) FROM standings) + (SELECT count(*) FROM entries)
                            + (SELECT count(*) FROM unlocks) + (SELECT count(*) FROM played)
                            + (SELECT count(*) FROM meetings) + (SELECT count(*) FROM head_to_head))"),
              0);

    for (Client* player : {table.x, table.o}) player->ok("game.rematch", table.key());
    const Json next = table.x->last("game.started")["game"];
    EXPECT_EQ(next["moves"], Json::array());
    EXPECT_EQ(next["scored"], true);
}

TEST_F(Openings, FaultsAreNamed) {
    const auto refusalOf = [&](const char* moves, bool rated = false) {
        const Json reply =
            ada.ask("challenge.create", {{"variant", "classic"}, {"rated", rated}, {"moves", Json::parse(moves)}});
        return reply.value("code", "") + ": " + reply.value("message", "");
    };
    EXPECT_THAT(refusalOf("[[0,0],[0,0]]"), HasSubstr(R"(illegal_move: Move 2 of "moves", [0, 0], is not legal)"));
    EXPECT_THAT(refusalOf("[[-1,7]]"), HasSubstr("illegal_move: Move 1"));
    EXPECT_THAT(refusalOf("[[0,0],[1,0],[0,1],[1,1],[0,2]]"), HasSubstr("[0, 2], ends the game"));
    EXPECT_THAT(refusalOf("[[0,0],[1]]"), HasSubstr(R"(bad_request: The field "moves.1")"));
    EXPECT_THAT(refusalOf("[[0,0]]", true), HasSubstr(R"(bad_request: The field "moves")"));
    EXPECT_EQ(ada.ok("challenge.list")["challenges"].size(), 0);
}

TEST_F(Openings, AbortingAndTheClockGoByTheMovesThatWerePlayed) {
    Json terms = fischer(60, 0);
    terms["moves"] = threeMoves;
    const Table table = seat(ada, bea, terms);
    EXPECT_EQ(ada.outcome("game.move", {{"game_id", table.id}, {"ply", 0}, {"move", {0, 0}}}), "stale_ply");
    table.play({{0, 2}});
    EXPECT_EQ(table.game()["can_abort"], true);
    EXPECT_EQ(table.game()["clock"]["running"], false);
    table.play({{1, 1}});
    EXPECT_EQ(table.game()["can_abort"], false);
    EXPECT_EQ(table.game()["clock"]["running"], true);
}

}  // namespace
}  // namespace noughts::test
