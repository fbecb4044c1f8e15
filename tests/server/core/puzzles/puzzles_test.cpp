#include "common/games/missile/search/solver.hpp"
#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Puzzles : public CoreTest {
protected:
    static Table puzzle(Client& player, Json fields = Json::object()) {
        fields["variant"] = "missile";
        return {&player, &player, player.ok("game.create", fields)["game_id"].get<std::string>()};
    }

    static Table daily(Client& player) { return puzzle(player, {{"daily", true}}); }

    /// The position of a game, from what its player is told.
    static rules::Missile positionIn(const Json& game) {
        std::string start;
        for (const Json& row : game["puzzle"]["start"]) start += row.get<std::string>();
        rules::Missile position({rules::Layout::parse(start).value()});
        std::size_t launched = 0;
        for (const Json& each : game["moves"]) {
            const auto move = each.get<std::array<int, 4>>();
            const auto ways = position.continuations({{move[0], move[1]}, Cell{move[2], move[3]}});
            const int col = ways.size() > 1 ? game["puzzle"]["launchers"][launched++][1].get<int>() : -1;
            position = col < 0 ? ways.front() : *std::ranges::find(ways, Cell{0, col}, &rules::Missile::launcher);
        }
        return position;
    }

    static std::string move(const Table& table, int ply, const Move& chosen) {
        const Cell to = chosen.to.value();
        return table.x->outcome(
            "game.move", {{"game_id", table.id}, {"ply", ply}, {"move", {chosen.row, chosen.col, to.row, to.col}}});
    }

    /// A move that keeps a sure win without taking it.
    static Move delaying(ai::missile::Solver& solver, const rules::Missile& position) {
        const auto legal = position.legalMoves();
        return std::ranges::max(legal, {}, [&](const Move& each) {
            int soonest = 1000;
            for (const auto& next : position.continuations(each))
                soonest = std::min(soonest, solver.movesToWin(next).value_or(-1));
            return soonest;
        });
    }

    /// Wins, after wasting some moves, and says in how many.
    static int solve(const Table& table, int wasted = 0) {
        rules::Missile position = positionIn(table.game());
        ai::missile::Solver solver(position.layout());
        for (; !position.outcome(); position = positionIn(table.game())) {
            const Move chosen = position.ply() < wasted ? delaying(solver, position) : solver.advise(position).move;
            if (move(table, position.ply(), chosen) != "ok") throw std::logic_error("a legal move was refused");
        }
        EXPECT_EQ(table.game()["result"]["reason"], "reached");
        return position.ply();
    }

    static Json streakOf(Client& player) { return player.ok("user.get")["daily"]["streak"]; }

    Json board(const std::string& kind = "person", bool yesterday = false) {
        Json rows = Json::array();
        const Json page =
            connect().ok("leaderboard.get", {{"board", "daily"}, {"kind", kind}, {"yesterday", yesterday}});
        for (const Json& entry : page["entries"]) rows.push_back({entry["rank"], entry["name"], entry["score"]});
        return rows;
    }
};

TEST_F(Puzzles, HintsLeadToAWinWithinParAndAddNothingToStats) {
    Client& ada = person("Ada");
    const Table table = puzzle(ada, {{"difficulty", "hard"}});
    const Json start = table.game();
    EXPECT_EQ(start["puzzle"]["difficulty"], "hard");
    EXPECT_EQ(ada.ok("game.hint", table.key())["wins_in"], start["puzzle"]["par"]);
    while (table.game()["result"].is_null()) {
        Json hint = ada.ok("game.hint", table.key());
        ada.ok("game.move", {{"game_id", table.id}, {"ply", hint["ply"]}, {"move", hint["move"]}});
    }
    EXPECT_EQ(table.game()["result"]["winner"], "x");
    EXPECT_LE(table.game()["position"]["ply"], start["puzzle"]["par"]);
    EXPECT_EQ(ada.ok("user.get")["stats"]["games"], 0);
    EXPECT_THAT(ada.take("achievement.unlocked"), testing::IsEmpty());
    EXPECT_EQ(puzzle(ada, {{"seed", start["puzzle"]["seed"]}}).game()["position"], start["position"]);
}

TEST_F(Puzzles, WhatNeedsAnOpponentIsRefused) {
    Client& ada = guest();
    const Table table = puzzle(ada);
    for (const char* type : {"game.draw", "game.take_back", "game.review"}) {
        EXPECT_EQ(ada.outcome(type, table.key()), "forbidden") << type;
    }
    EXPECT_EQ(ada.outcome("game.create", {{"variant", "missile"}, {"time", {{"quick_s", 5}}}}), "bad_request");
    EXPECT_EQ(ada.outcome("game.create", {{"variant", "missile"}, {"daily", true}, {"difficulty", "easy"}}),
              "bad_request");
    EXPECT_EQ(ada.outcome("leaderboard.get", {{"board", "points"}, {"variant", "missile"}}), "bad_variant");
}

TEST_F(Puzzles, TheDailyBoardRanksFirstAttemptsByFewestMoves) {
    Client& ada = person("Ada");
    const int slow = solve(daily(ada), 40);
    solve(daily(ada));
    const int quicker = solve(daily(person("Bea")));
    Client& cy = person("Cy");
    const Table givenUp = daily(cy);
    cy.ok("game.discard", givenUp.key());
    cy.ok("game.rematch", givenUp.key());
    solve({&cy, &cy, givenUp.game()["rematch_id"].get<std::string>()});
    EXPECT_EQ(board(), Json({{1, "Bea", quicker}, {2, "Ada", slow}}));
    EXPECT_EQ(cy.ok("user.get")["daily"]["streak"], 1);

    Client& bot = connect().signIn("auth.resume", {{"token", ada.ok("bot.create", {{"name", "Marvin"}})["token"]}});
    const int bots = solve(daily(bot));
    EXPECT_EQ(board("bot"), Json::array({{1, "Marvin", bots}}));
    ada.ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(board(), Json::array({{1, "Bea", quicker}}));
    EXPECT_EQ(count("SELECT count(*) FROM daily_records"), 2);
    skip(24h);
    EXPECT_EQ(board(), Json::array());
}

TEST_F(Puzzles, AGuestIsListedOnSigningUpThatDay) {
    Client& visitor = guest();
    const int moves = solve(daily(visitor));
    EXPECT_EQ(board(), Json::array());
    restart();
    resume(visitor).ok("auth.register", {{"name", "Ada"}, {"password", kPassword}});
    EXPECT_EQ(board(), Json::array({{1, "Ada", moves}}));
}

TEST_F(Puzzles, AStreakGrowsByTheDayAndEndsWithAMissedOne) {
    Client& ada = person("Ada");
    const auto record = [&] {
        const Json found = ada.ok("user.get")["daily"];
        return Json{found["streak"], found["best_streak"], found["tried_today"], found["solved_today"]};
    };
    solve(daily(ada));
    solve(daily(ada));
    EXPECT_EQ(record(), Json({1, 1, true, true}));
    skip(24h);
    EXPECT_EQ(record(), Json({1, 1, false, false}));
    solve(daily(ada));
    skip(24h);
    const Table late = daily(ada);
    EXPECT_EQ(record(), Json({2, 2, true, false}));
    skip(36h);  // To the very end of the next day.
    solve(late);
    EXPECT_EQ(record(), Json({0, 2, false, false}));
    EXPECT_EQ(board(), Json::array());
    solve(daily(ada));
    EXPECT_EQ(record(), Json({1, 2, true, true}));
}

TEST_F(Puzzles, AnAttemptThatIsWonAfterMidnightCountsForTheDayOnWhichItBegan) {
    Client& ada = person("Ada");
    Client& visitor = guest();
    solve(daily(ada));
    skip(36h - 1min);
    const Table late = daily(ada);
    const Table guests = daily(visitor);
    EXPECT_EQ(late.game()["puzzle"]["daily"]["counts_until"], "2026-01-17T00:00:00Z");
    skip(2min);
    const int moves = solve(late);
    EXPECT_EQ(board("person", true), Json::array({{1, "Ada", moves}}));
    EXPECT_EQ(board(), Json::array());
    EXPECT_EQ(ada.ok("user.get")["daily"],
              Json({{"streak", 2}, {"best_streak", 2}, {"tried_today", false}, {"solved_today", false}}));

    solve(guests);
    visitor.ok("auth.register", {{"name", "Bea"}, {"password", kPassword}});
    EXPECT_EQ(board("person", true).size(), 2);
    EXPECT_EQ(ada.outcome("leaderboard.get", {{"board", "points"}, {"yesterday", true}}), "bad_request");
}

TEST_F(Puzzles, YesterdaysAttemptMendsTheStreakEvenAfterTodaysIsWon) {
    Client& ada = person("Ada");
    for (int day = 0; day < 2; ++day) {
        solve(daily(ada));
        skip(24h);
    }
    const std::string late = daily(ada).id;
    skip(24h);
    const int todays = solve(daily(ada));
    EXPECT_EQ(streakOf(ada), 1);
    restart();
    Client& back = resume(ada);
    const int yesterdays = solve({&back, &back, late});
    EXPECT_EQ(streakOf(back), 4);
    EXPECT_EQ(board("person", true), Json::array({{1, "Ada", yesterdays}}));
    EXPECT_EQ(board(), Json::array({{1, "Ada", todays}}));
}

TEST_F(Puzzles, AfterMidnightHintsWaitUntilNoAttemptCanCountAndANewOneCountsForNothing) {
    Client& ada = person("Ada");
    const Table ranked = daily(ada);
    const Table second = daily(ada);
    ada.ok("game.resign", second.key());
    skip(13h);
    ada.ok("game.rematch", second.key());
    const Table again{&ada, &ada, second.game()["rematch_id"].get<std::string>()};
    EXPECT_FALSE(again.game()["puzzle"]["daily"].contains("counts_until"));
    EXPECT_EQ(ada.outcome("game.hint", ranked.key()), "forbidden");
    EXPECT_EQ(ada.outcome("game.hint", again.key()), "forbidden");
    ada.ok("game.resign", ranked.key());
    ada.ok("game.hint", again.key());
    solve(again);
    EXPECT_EQ(streakOf(ada), 0);
}

TEST_F(Puzzles, TheDailyLayoutOutlastsARestartAndDiffersByDayAndByServer) {
    const auto layoutFor = [](Client& player) { return daily(player).game()["puzzle"]["start"]; };
    const Json today = layoutFor(guest());
    restart();
    EXPECT_EQ(layoutFor(guest()), today);
    EXPECT_TRUE(daily(guest()).game()["puzzle"]["seed"].is_null());
    Rig elsewhere;
    EXPECT_NE(layoutFor(elsewhere.guest()), today);
    skip(24h);
    EXPECT_NE(layoutFor(guest()), today);
}

TEST_F(Puzzles, ADailyAttemptIsItsPlayersSecretUntilMidnight) {
    Client& ada = person("Ada");
    Client& bea = person("Bea");
    const Table table = daily(ada);
    EXPECT_EQ(ada.outcome("game.hint", table.key()), "forbidden");
    solve(table);
    const auto listedFor = [](Client& asker) {
        return asker.ok("user.games", {{"name", "Ada"}, {"puzzles", true}})["games"].size();
    };
    for (const std::string expected : {"forbidden", "ok"}) {
        skip(expected == "ok" ? 1s : 12h - 1s);
        for (Client* other : {&bea, &connect()}) {
            for (const char* type : {"game.get", "game.watch", "game.replay", "game.series"}) {
                EXPECT_EQ(other->outcome(type, table.key()), expected) << type;
            }
            EXPECT_EQ(listedFor(*other), expected == "ok" ? 1 : 0);
        }
        EXPECT_EQ(listedFor(ada), 1);
        EXPECT_EQ(bea.outcome("game.resign", table.key()), "not_a_player");
    }
}

TEST_F(Puzzles, TheyHaveAHistoryOfTheirOwnAndAreExportedWithTheRest) {
    Client& ada = person("Ada");
    const Table table = puzzle(ada, {{"seed", 5}});
    solve(table);
    seatAtDevice(ada).play(kXWins);
    const Json game = table.game();
    restart();
    Client& again = resume(ada);
    EXPECT_EQ(again.ok("game.get", table.key())["game"], game);
    EXPECT_EQ(again.ok("user.games")["games"].size(), 1);
    const Json past = again.ok("user.games", {{"puzzles", true}})["games"];
    ASSERT_EQ(past.size(), 1);
    EXPECT_EQ(past[0]["moves"], game["moves"]);
    EXPECT_EQ(past[0]["puzzle"], game["puzzle"]);
    EXPECT_TRUE(past[0]["players"]["o"].is_null());
    EXPECT_EQ(again.ok("account.export")["games"].size(), 2);
    EXPECT_EQ(again.ok("game.replay", table.key())["moves"].back()["position"], game["position"]);
}

TEST_F(Puzzles, OneTakes500MovesAtMost) {
    const Table table = puzzle(guest(), {{"seed", 5}});
    rules::Missile position({ai::missile::generate(5).layout, 5});
    ai::missile::Solver solver(position.layout());
    while (position.ply() < 500) {
        const Move chosen = delaying(solver, position);
        ASSERT_EQ(move(table, position.ply(), chosen), "ok");
        position.place(chosen);
    }
    EXPECT_EQ(move(table, 500, position.legalMoves().front()), "too_many");
    table.x->ok("game.resign", table.key());
    EXPECT_EQ(table.game()["result"]["winner"], "o");
}

}  // namespace
}  // namespace noughts::test
