#include "common/games/position.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

const Json kMe = Json::object();

Json computer(const std::string& level) {
    return {{"computer", level}};
}

/// The tests choose the computer's moves.
class Computer : public CoreTest {
protected:
    Computer() { thinks = false; }

    Table against(const std::string& level, Json terms = Json::object()) {
        terms["o"] = computer(level);
        return seatAtDevice(ada, terms);
    }

    void computerPlays(Cell move) {
        core().thought(thinking.back(), move, now());
        settle();
    }

    void play(const Table& table, const std::vector<Cell>& moves) {
        for (const Cell move : moves) {
            const Json game = table.game();
            if (game["players"][game["position"]["turn"].get<std::string>()]["kind"] == "computer") {
                computerPlays(move);
            } else {
                table.play({move});
            }
        }
    }

    /// The first game of super that X wins, of those in which each side steps through the legal moves by a stride.
    static std::vector<Cell> superWonByX() {
        for (std::size_t stride = 1;; ++stride) {
            std::vector<Cell> moves;
            rules::Position position(rules::NestedScoring::DrawnCountsForBoth);
            while (!position.outcome()) {
                const auto legal = marksOf(position.legalMoves());
                moves.push_back(legal[moves.size() * stride % legal.size()]);
                position = position.play(moves.back()).value();
            }
            if (position.outcome()->winner == Side::X) return moves;
        }
    }

    Client& ada = person("Ada");
};

TEST_F(Computer, NobodyMovesResignsOrDrawsForIt) {
    const Table table = against("hard");
    table.play({{1, 1}});
    EXPECT_EQ(ada.outcome("game.move", {{"game_id", table.id}, {"ply", 1}, {"move", {0, 0}}}), "not_your_turn");
    EXPECT_EQ(ada.outcome("game.draw", table.key()), "forbidden");
    ada.ok("game.resign", table.key());
    EXPECT_EQ(ada.last("game.over")["result"]["winner"], "o");

    computerPlays({0, 0});
    EXPECT_EQ(table.game()["moves"].size(), 1) << "a move that comes after the end is dropped";
}

TEST_F(Computer, ItsWinsAndAchievementsAreNotThePlayers) {
    const Table table = seatAtDevice(ada, {{"x", computer("easy")}, {"o", kMe}});
    play(table, kXWins);
    EXPECT_EQ(ada.ok("user.get")["stats"],
              (Json{{"games", 1}, {"wins", 0}, {"draws", 0}, {"losses", 1}, {"points", 0}}));
    const auto unlocked = ada.take("achievement.unlocked");
    ASSERT_EQ(unlocked.size(), 1);
    EXPECT_EQ(unlocked[0]["achievement"]["id"], "speedran");
    EXPECT_EQ(count("SELECT wins_as_x FROM standings"), 0);
    const Json past = ada.ok("user.games")["games"][0];
    EXPECT_EQ(past["sides"], Json::array({"o"}));
    EXPECT_EQ(past["players"]["x"], (Json{{"name", "Computer easy"}, {"kind", "computer"}, {"level", "easy"}}));
}

TEST_F(Computer, AGameOfAnotherAccountAtTheDeviceIsThatAccounts) {
    Client& bea = person("Bea");
    play(against("easy", {{"x", {{"token", bea.token}}}}), kXWins);
    EXPECT_EQ(bea.ok("user.get")["stats"]["wins"], 1);
    EXPECT_EQ(ada.ok("user.get")["stats"]["games"], 0);
}

TEST_F(Computer, ThinksOnceAPlyAndAgainAfterARestartWhenThePlayerIsBack) {
    const Table table = against("medium");
    table.play({{1, 1}});
    ada.disconnect();
    resume(ada);
    ASSERT_EQ(thinking.size(), 1);

    restart();
    settle();
    EXPECT_EQ(thinking.size(), 1);
    Client& back = resume(ada);
    ASSERT_EQ(thinking.size(), 2);
    EXPECT_EQ(thinking.back().level, ai::Level::Medium);
    computerPlays({0, 0});
    EXPECT_EQ(back.last("game.moved")["by"], "o");
}

TEST_F(Computer, SharesItsTimeAmongATurnsMarksAndMindsItsClock) {
    seatAtDevice(ada, {{"variant", "grid-7x7-5-2"}, {"x", computer("hard")}});
    EXPECT_EQ(thinking.back().time, 250ms);
    computerPlays({3, 3});
    EXPECT_EQ(thinking.back().position.ply(), 1);

    Json hurried = fischer(1, 0);
    hurried["x"] = computer("hard");
    seatAtDevice(ada, hurried);
    EXPECT_EQ(thinking.back().time, 40ms);
}

TEST_F(Computer, HintsComeOnOnesOwnTurnAndNeverBetweenPlayers) {
    const Table table = against("easy");
    play(table, {{0, 0}, {1, 0}, {0, 1}});
    EXPECT_EQ(ada.outcome("game.hint", table.key()), "not_your_turn");
    computerPlays({1, 1});
    const Json hint = ada.ok("game.hint", table.key());
    EXPECT_EQ(hint["move"], (Json{0, 2}));
    EXPECT_EQ(hint["ply"], 4);
    EXPECT_EQ(guest().outcome("game.hint", table.key()), "not_a_player");
    EXPECT_EQ(ada.outcome("game.hint", seatAtDevice(ada).key()), "forbidden");
    EXPECT_EQ(ada.outcome("game.hint", seat(ada, guest()).key()), "forbidden");
    EXPECT_EQ(ada.outcome("game.take_back", seat(ada, guest()).key()), "forbidden");
}

TEST_F(Computer, NoHintIsGivenOnThePositionOfOnesRunningGameAgainstAPerson) {
    const Table online = seat(ada, guest());
    online.play({{0, 0}, {1, 1}});
    const auto hintAfter = [&](const char* moves) {
        return ada.outcome("game.hint", against("easy", {{"moves", Json::parse(moves)}}).key());
    };
    EXPECT_EQ(hintAfter("[[2,2],[1,1]]"), "forbidden");
    EXPECT_EQ(hintAfter("[[1,1],[0,0]]"), "ok");
    ada.ok("game.resign", online.key());
    EXPECT_EQ(hintAfter("[[2,2],[1,1]]"), "ok");
}

TEST_F(Computer, TakingBackUndoesOnesLastMoveAndTheAnswerAndThenNothingCounts) {
    Table table = against("easy");
    EXPECT_EQ(ada.outcome("game.take_back", table.key()), "forbidden");
    play(table, {{0, 0}, {1, 0}, {2, 2}, {1, 1}});
    const Table first = table;
    table.id = ada.ok("game.take_back", table.key())["game_id"].get<std::string>();
    EXPECT_EQ(first.game()["result"]["reason"], "aborted");
    EXPECT_EQ(first.game()["rematch_id"], table.id);
    EXPECT_EQ(table.game()["moves"], Json::parse("[[0,0],[1,0]]"));

    play(table, {{0, 1}, {1, 1}, {0, 2}});
    EXPECT_EQ(table.game()["result"]["winner"], "x");
    EXPECT_EQ(ada.ok("user.get")["stats"]["games"], 0);
}

TEST_F(Computer, TheLadderOpensAStepAtATimeAndIsKept) {
    const Json super{{"variant", "super"}};
    const auto outcomeOf = [&](Client& client, const std::string& variant, const std::string& level) {
        return client.outcome("game.create", {{"variant", variant}, {"x", kMe}, {"o", computer(level)}});
    };
    EXPECT_EQ(outcomeOf(ada, "classic", "ladder-1"), "bad_variant");
    EXPECT_EQ(outcomeOf(ada, "super", "ladder-2"), "forbidden");
    EXPECT_EQ(outcomeOf(ada, "super", "ladder-9"), "bad_request");

    const auto moves = superWonByX();
    play(against("hard", super), moves);
    play(seatAtDevice(ada, {{"variant", "super"}, {"x", computer("ladder-1")}}), moves);
    play(against("ladder-1", {{"variant", "super"}, {"moves", {{moves[0].row, moves[0].col}}}}),
         {moves.begin() + 1, moves.end()});
    EXPECT_EQ(ada.ok("ladder.get")["climbed"], 0) << "no win over hard, loss or practice game climbs";

    for (int time = 0; time < 2; ++time) play(against("ladder-1", super), moves);
    EXPECT_EQ(ada.take("ladder.climbed").size(), 1);
    restart();
    Client& back = resume(ada);
    EXPECT_EQ(back.ok("ladder.get")["climbed"], 1);
    EXPECT_EQ(connect().ok("user.get", {{"name", "Ada"}})["ladder"], 1);
    EXPECT_EQ(outcomeOf(back, "super", "ladder-2"), "ok");
    EXPECT_EQ(outcomeOf(back, "super", "ladder-3"), "forbidden");
}

TEST_F(Computer, EachGameHasALadderOfItsOwn) {
    const Json drop{{"variant", "drop"}};
    play(against("ladder-1", drop), {{5, 0}, {5, 1}, {4, 0}, {4, 1}, {3, 0}, {3, 1}, {2, 0}});
    EXPECT_EQ(ada.last("ladder.climbed")["variant"], "drop");
    restart();

    Client& back = resume(ada);
    for (const std::string variant : {"super", "ultimate", "gomoku", "drop"}) {
        const Json ladder = back.ok("ladder.get", {{"variant", variant}});
        EXPECT_EQ(ladder["variant"], variant);
        EXPECT_EQ(ladder["climbed"], variant == "drop" ? 1 : 0);
        EXPECT_EQ(back.outcome("game.create", {{"variant", variant}, {"x", kMe}, {"o", computer("ladder-2")}}),
                  variant == "drop" ? "ok" : "forbidden");
    }
    for (const auto* variant : {"classic", "ultimate-count", "missile", "chess", ""}) {
        EXPECT_EQ(back.outcome("ladder.get", {{"variant", variant}}), "bad_variant") << variant;
    }
    EXPECT_EQ(back.ok("ladder.get")["variant"], "super");
    const Json profile = connect().ok("user.get", {{"name", "Ada"}});
    EXPECT_EQ(profile["ladder"], 0);
    EXPECT_EQ(profile["ladders"], (Json{{"drop", 1}}));
    EXPECT_EQ(back.ok("account.export")["account"]["profile"]["ladders"], profile["ladders"]);

    back.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(count("SELECT count(*) FROM ladders"), 0);
}

TEST_F(Computer, DeletingTheAccountResignsThePlayersSideOnTheComputersTurnToo) {
    const Table table = against("easy");
    table.play({{1, 1}});
    ada.ok("account.delete", {{"password", kPassword}});
    const Json game = connect().ok("game.get", table.key())["game"];
    EXPECT_EQ(game["result"]["winner"], "o");
    EXPECT_EQ(game["players"]["o"]["name"], "Computer easy");
}

TEST_F(Computer, AReviewBlamesTheMoveThatLostAndWaitsForTheEnd) {
    const Table table = seatGuests();
    table.play({kXWins.begin(), kXWins.end() - 1});
    Client& visitor = connect();
    EXPECT_EQ(visitor.outcome("game.review", table.key()), "game_not_over");
    table.play({kXWins.back()});

    // After a corner, only the centre holds.
    const Json review = visitor.ok("game.review", table.key());
    EXPECT_EQ(review["losing_ply"], 1);
    ASSERT_EQ(review["plies"].size(), 6);
    EXPECT_EQ(review["plies"][1],
              Json::parse(R"({"score":0.5,"certain":true,"better":[1,1],"turn":"o","board":["x..","...","..."]})"));
    EXPECT_EQ(review["plies"][5],
              Json::parse(R"({"score":1,"certain":true,"better":null,"turn":null,"board":["xxx","oo.","..."]})"));
}

TEST_F(Computer, ReviewsPastTheLimitAreRefusedAtOnce) {
    const Table table = seatGuests();
    table.play(kXWins);
    for (int number = 0; number < 24; ++number) connect().send("game.review", table.key());
    EXPECT_EQ(ada.outcome("game.review", table.key()), "rate_limited");
    EXPECT_EQ(ada.outcome("game.review", table.key()), "ok");
}

}  // namespace
}  // namespace noughts::test
