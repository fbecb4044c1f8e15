#include "tests/server/core/uploads/upload_rig.hpp"

namespace noughts::test {
namespace {

class Uploading : public UploadRig {
protected:
    /// A game of super that X wins on the board, found by trying.
    static Json superWonByX() {
        for (std::size_t stride = 1;; ++stride) {
            rules::Position position(rules::ladderGame().variant);
            std::vector<Cell> cells;
            while (!position.outcome()) {
                const auto legal = position.legalMoves();
                cells.push_back(legal[(stride * cells.size()) % legal.size()].cell());
                position = position.play(cells.back()).value();
            }
            if (position.outcome()->winner == Side::X) return movesOf(cells);
        }
    }

    Json wonOnTheLadder(const char* step) {
        return won(ada, {{"variant", "super"}, {"o", computer(step)}, {"moves", superWonByX()}});
    }

    std::vector<std::string> unlocked() {
        std::vector<std::string> ids;
        for (const Json& each : ada.take("achievement.unlocked")) {
            ids.push_back(each["achievement"]["id"].get<std::string>());
        }
        return ids;
    }
};

TEST_F(Uploading, AnAccountsKeyOutlastsSigningUpAndRestartsAndIsNobodyElses) {
    Client& visitor = guest();
    const Json key = visitor.signedIn["account_key"];
    visitor.signIn("auth.register", {{"name", "Bea"}, {"password", kPassword}});
    EXPECT_EQ(visitor.signedIn["account_key"], key);
    EXPECT_NE(ada.signedIn["account_key"], key);
    EXPECT_NE(Rig().person("Ada").signedIn["account_key"], ada.signedIn["account_key"]);
    restart();
    EXPECT_EQ(resume(visitor).signedIn["account_key"], key);
}

TEST_F(Uploading, AFinishedGameJoinsHistoryStatsAndAchievementsAndIsNotAnnounced) {
    const std::string id = upload(ada, won(ada, {{"o", computer("easy")}, {"age_s", 3600}}));
    EXPECT_THAT(unlocked(), testing::ElementsAre("minimum-effort"));
    EXPECT_THAT(ada.inbox, testing::IsEmpty());
    restart();

    Client& again = resume(ada);
    EXPECT_EQ(statsOf(again), R"({"games":1,"wins":1,"draws":0,"losses":0,"points":0})"_json);
    const Json past = again.ok("user.games")["games"].at(0);
    EXPECT_EQ(past["id"], id);
    EXPECT_EQ(past["ended_at"], "2026-01-14T11:00:00Z");
    EXPECT_EQ(past["from_device"], true);
    EXPECT_EQ(gameOf(again, id)["from_device"], true);
    EXPECT_EQ(again.ok("account.export")["games"].at(0), past);
}

TEST_F(Uploading, TwoAccountsGetAResultButNoPointsUntilTheirRematchHere) {
    Client& bea = person("Bea");
    const Json withBea{{"o", {{"token", bea.token}}}};
    upload(ada, won(ada, {{"o", {{"name", "Bea"}}}}));
    EXPECT_EQ(statsOf(bea)["games"], 0);

    upload(ada, won(ada, withBea));
    const Table table{&ada, &ada, upload(ada, begun(ada, 4, withBea))};
    table.play({kXWins.back()});
    EXPECT_EQ(statsOf(bea), R"({"games":2,"wins":0,"draws":0,"losses":2,"points":0})"_json);
    EXPECT_EQ(ada.ok("user.get", {{"versus", "Bea"}})["head_to_head"]["wins"], 2);
    EXPECT_EQ(count("SELECT (SELECT count(*) FROM entries) + (SELECT count(*) FROM meetings)"), 0);

    ada.ok("game.rematch", table.key());
    const Json rematch = ada.last("game.started")["game"];
    EXPECT_EQ(rematch["scored"], true);
    EXPECT_FALSE(rematch.contains("from_device"));
}

TEST_F(Uploading, AnUnfinishedGameIsSavedWithItsNameAndClockAndTheComputerMovesOn) {
    ada.ok("game.look");
    Json fields = begun(ada, 3, fischer(60, 2));
    fields.update({{"o", computer("easy")}, {"clock", clockOf(41'000, 62'000)}, {"name", " On the bus "}});
    const std::string id = upload(ada, fields);
    EXPECT_EQ(ada.last("game.started")["name"], "On the bus");
    restart();

    const Json saved = resume(ada).signedIn["games"].at(0);
    EXPECT_EQ(saved["game"]["id"], id);
    EXPECT_EQ(saved["name"], "On the bus");
    EXPECT_EQ(saved["game"]["clock"]["x_ms"], 41'000);
    EXPECT_EQ(saved["game"]["moves"].size(), 4);
}

TEST_F(Uploading, ABadNameOfASavedGameCostsOnlyTheName) {
    upload(ada, begun(ada, 1, {{"name", "two\nlines"}}));
    EXPECT_FALSE(ada.ok("game.list")["games"].at(0).contains("name"));
}

TEST_F(Uploading, EveryEndingThatADeviceCanGiveIsKept) {
    const auto ended = [&](const Json& result, const Json& changes = Json::object()) {
        Json fields = begun(ada, 3, changes);
        fields["result"] = result;
        return gameOf(ada, upload(ada, fields))["result"];
    };
    EXPECT_EQ(ended(resultOf("x", "resign"))["winner"], "x");
    EXPECT_EQ(ended(resultOf("o", "resign"), {{"o", computer("hard")}, {"moves", movesOf(kOpening)}})["winner"], "o");
    EXPECT_EQ(ended(resultOf(nullptr, "agreed"))["reason"], "agreed");
    Json timed = fischer(60, 0);
    timed["clock"] = clockOf(5, 0);
    EXPECT_EQ(ended(resultOf("x", "timeout"), timed)["reason"], "timeout");
}

TEST_F(Uploading, AForgedOrIllegalGameIsRefusedAndChangesNothing) {
    const Json fields = won(ada);
    const std::vector<std::pair<const char*, const char*>> forgeries{
        {"forbidden", R"({"owner":"someone-else"})"},
        {"bad_request", R"({"key":"short"})"},
        {"bad_request", R"({"key":"spaces are not allowed"})"},
        {"bad_variant", R"({"variant":"chess"})"},
        {"illegal_move", R"({"moves":[[0,0],[0,0]],"result":null})"},
        {"illegal_move", R"({"moves":[[0,0,1,1]],"result":null,"start_ply":1})"},
        {"illegal_move", R"({"moves":[[0,0],[1,0],[0,1],[1,1],[0,2],[2,2]]})"},
        {"illegal_move", R"({"start_ply":5})"},
        {"bad_request", R"({"start_ply":6})"},
        {"bad_request", R"({"start_ply":-1})"},
        {"bad_request", R"({"result":null})"},
        {"bad_request", R"({"result":{"winner":"o","reason":"line"}})"},
        {"bad_request", R"({"result":{"winner":"x","reason":"resign"}})"},
        {"bad_request", R"({"moves":[[0,0]]})"},
        {"bad_request", R"({"moves":[[0,0]],"result":{"winner":"o","reason":"resign"}})"},
        {"bad_request", R"({"moves":[[0,0]],"result":{"winner":"x","reason":"agreed"}})"},
        {"bad_request", R"({"moves":[[0,0]],"result":{"winner":"x","reason":"abandoned"}})"},
        {"bad_request", R"({"moves":[[0,0]],"result":{"reason":"aborted"}})"},
        {"bad_request", R"({"moves":[[0,0]],"o":{"computer":"easy"},"result":{"winner":"x","reason":"resign"}})"},
        {"bad_request", R"({"moves":[[0,0]],"o":{"computer":"easy"},"result":{"reason":"agreed"}})"},
        {"bad_request", R"({"o":{"computer":"hard"}})"},
        {"bad_request", R"({"o":{"computer":"hard"},"moves":[[0,0],[1,0]],"result":null})"},
        {"bad_request", R"({"o":{"computer":"hard"},"moves":[[0,0],[1,0],[0,1]],"result":null})"},
        {"bad_request", R"({"x":{"computer":"easy"},"o":{"computer":"easy"}})"},
        {"bad_variant", R"({"o":{"computer":"ladder-1"}})"},
        {"forbidden", R"({"variant":"super","o":{"computer":"ladder-3"},"moves":[],"result":null})"},
        {"bad_request", R"({"clock":{"x_ms":1,"o_ms":1}})"},
        {"bad_request", R"({"time":{"quick_s":5}})"},
        {"bad_request", R"({"time":{"quick_s":5},"clock":{"x_ms":5001,"o_ms":5000}})"},
        {"bad_request", R"({"time":{"initial_s":60,"increment_s":1},"clock":{"x_ms":63000,"o_ms":62001}})"},
        {"bad_request", R"({"variant":"missile","daily":true,"moves":[],"result":null})"},
        {"bad_request", R"({"variant":"missile","seed":7,"moves":[],"result":{"reason":"agreed"}})"},
        {"bad_request", R"({"variant":"missile","seed":7,"moves":[],"result":{"winner":"x","reason":"reached"}})"},
        {"illegal_move", R"({"variant":"missile","seed":7,"moves":[[5,0,0,0]],"result":null})"}};
    for (const auto& [code, changes] : forgeries) {
        Json forged = fields;
        forged.update(Json::parse(changes));
        EXPECT_EQ(ada.outcome("game.upload", forged), code) << changes;
    }
    EXPECT_EQ(ada.outcome("game.upload", won(ada, {{"moves", std::vector(501, Json::array({0, 0}))}})), "bad_request");
    EXPECT_THAT(ada.inbox, testing::IsEmpty());
    EXPECT_EQ(count("SELECT (SELECT count(*) FROM games) + (SELECT count(*) FROM standings)"), 0);
    EXPECT_EQ(ada.outcome("game.upload", fields), "ok");
}

TEST_F(Uploading, ALossOnTimeNeedsAPersonsOwnClockToHaveRunOut) {
    const auto outcome = [&](std::size_t moves, Json changes, int oMs = 0) {
        changes.update({{"result", resultOf("x", "timeout")}});
        if (changes.contains("time")) changes["clock"] = clockOf(1000, oMs);
        return ada.outcome("game.upload", begun(ada, moves, changes));
    };
    Json againstComputer = fischer(60, 0);
    againstComputer["o"] = computer("easy");
    EXPECT_EQ(outcome(3, Json::object()), "bad_request");
    EXPECT_EQ(outcome(3, quick(5)), "bad_request");
    EXPECT_EQ(outcome(1, fischer(60, 0)), "bad_request");
    EXPECT_EQ(outcome(2, fischer(60, 0)), "bad_request");
    EXPECT_EQ(outcome(3, fischer(60, 0), 1), "bad_request");
    EXPECT_EQ(outcome(3, againstComputer), "bad_request");
    EXPECT_EQ(outcome(3, fischer(60, 0)), "ok");
}

TEST_F(Uploading, ARefusedSeatIsNamed) {
    const Json signedOut = ada.ask("game.upload", won(ada, {{"o", {{"token", "no-such-token"}}}}));
    EXPECT_EQ(signedOut["code"], "bad_credentials");
    EXPECT_EQ(signedOut["seat"], "o");
    const Json unnamed = ada.ask("game.upload", won(ada, {{"x", {{"name", "?"}}}}));
    EXPECT_EQ(unnamed["code"], "bad_name");
    EXPECT_EQ(unnamed["seat"], "x");
}

TEST_F(Uploading, AWinFromGivenMovesIsPracticeEvenAgainstHard) {
    upload(ada, won(ada, {{"o", computer("hard")}, {"start_ply", 4}}));
    EXPECT_EQ(statsOf(ada)["games"], 0);
    EXPECT_EQ(ada.ok("user.games", {{"practice", true}})["games"].at(0)["start_ply"], 4);
}

TEST_F(Uploading, APuzzleIsThatOfItsSeedAndNeverTheDailyOne) {
    const Json solved = ada.ok("game.create", {{"variant", "missile"}, {"seed", 7}});
    const Json key{{"game_id", solved["game_id"]}};
    while (ada.ok("game.get", key)["game"]["result"].is_null()) {
        const Json hint = ada.ok("game.hint", key);
        ada.ok("game.move", {{"game_id", solved["game_id"]}, {"ply", hint["ply"]}, {"move", hint["move"]}});
    }
    const Json here = ada.ok("game.get", key)["game"];
    const std::string daily =
        ada.ok("game.create", {{"variant", "missile"}, {"daily", true}})["game_id"].get<std::string>();

    const std::string id = upload(ada, won(ada, {{"variant", "missile"},
                                                 {"seed", 7},
                                                 {"daily", true},
                                                 {"continues", daily},
                                                 {"moves", here["moves"]},
                                                 {"result", resultOf("x", "reached")},
                                                 {"age_s", 60}}));
    EXPECT_EQ(gameOf(ada, id)["puzzle"], here["puzzle"]);
    EXPECT_EQ(gameOf(ada, daily)["result"], nullptr);
    EXPECT_EQ(ada.ok("user.games", {{"puzzles", true}})["games"].at(1)["ended_at"], "2026-01-14T11:59:00Z");
    EXPECT_EQ(ada.ok("user.get")["daily"]["solved_today"], false);
}

TEST_F(Uploading, AKeyCountsOnceFromTwoConnectionsAtOnceAfterEvictionAndAfterARestart) {
    const Json fields = won(ada);
    Client& otherTab = resume(ada);
    ada.send("game.upload", fields);
    otherTab.send("game.upload", fields);
    settle();
    const std::string id = ada.last("ok")["game_id"].get<std::string>();
    EXPECT_EQ(otherTab.last("error")["game_id"], id);
    wait(5s);
    EXPECT_EQ(core().statistics().games, 0);
    EXPECT_EQ(duplicateOf(ada, fields), id);

    restart();
    Client& again = resume(ada);
    EXPECT_EQ(duplicateOf(again, won(ada, {{"key", fields["key"]}, {"moves", movesOf(kDraw)}})), id);
    EXPECT_EQ(statsOf(again)["games"], 1);
    Client& bea = person("Bea");
    EXPECT_NE(upload(bea, won(bea, {{"key", fields["key"]}})), id);
}

TEST_F(Uploading, AReadOfTheKeyThatIsOlderThanItsUploadDoesNotLetItInAgain) {
    const Json fields{{"variant", "missile"}, {"seed", 7}, {"key", "one-and-the-same-key"}};
    Json given = begun(ada, 0, fields);
    given["result"] = resultOf("o", "resign");
    Client& slowTab = resume(ada);
    slowTab.send("game.upload", given);
    deliver();
    finishJob();
    deliver();  // It has found the key to be new, and waits for its puzzle.

    ada.send("game.upload", given);
    for (int job = 0; job < 2; ++job) {
        deliver();
        finishJob(1);
    }
    startCommit();
    finishCommit();
    deliver();
    const Json id = ada.last("ok")["game_id"];
    skip(1s);
    core().tick(now());
    settle();
    EXPECT_EQ(slowTab.last("error")["game_id"], id);
}

TEST_F(Uploading, WinsOnTheLadderCountInAnyOrderButSkipNoStep) {
    upload(ada, wonOnTheLadder("ladder-2"));
    EXPECT_EQ(ada.outcome("game.upload", wonOnTheLadder("ladder-4")), "forbidden");
    upload(ada, wonOnTheLadder("ladder-3"));
    EXPECT_EQ(ada.ok("ladder.get")["climbed"], 0);
    const Json tower = movesOf({{5, 0}, {5, 1}, {4, 0}, {4, 1}, {3, 0}, {3, 1}, {2, 0}});
    const auto wonAtDrop = [&](const char* step) {
        return won(ada, {{"variant", "drop"}, {"o", computer(step)}, {"moves", tower}});
    };
    EXPECT_EQ(ada.outcome("game.upload", wonAtDrop("ladder-3")), "forbidden") << "wins at super open nothing here";
    upload(ada, wonAtDrop("ladder-1"));
    EXPECT_EQ(ada.last("ladder.climbed")["climbed"], 1);
    restart();

    Client& again = resume(ada);
    upload(again, wonOnTheLadder("ladder-1"));
    EXPECT_EQ(again.last("ladder.climbed")["climbed"], 3);
    upload(again, wonOnTheLadder("ladder-4"));
    EXPECT_EQ(again.last("ladder.climbed")["climbed"], 4);
}

TEST_F(Uploading, AnAgeIsHeldToAYearAndHistoryPagesByTheGamesOwnTimes) {
    for (const int age : {-500, 2'000'000'000, 60}) upload(ada, won(ada, {{"age_s", age}, {"duration_s", age}}));
    Json request{{"limit", 1}};
    for (const char* end : {"2026-01-14T12:00:00Z", "2026-01-14T11:59:00Z", "2025-01-14T12:00:00Z"}) {
        const Json page = ada.ok("user.games", request);
        EXPECT_EQ(page["games"].at(0)["ended_at"], end);
        request["cursor"] = page["next"];
    }
    EXPECT_EQ(request["cursor"], nullptr);
}

TEST_F(Uploading, AnOldGameExpiresNeitherItselfNorItsGuest) {
    Client& visitor = guest();
    const std::string id = upload(visitor, won(visitor, {{"age_s", 300 * 86'400}}));
    visitor.disconnect();
    runFor(24h);
    tidy();
    EXPECT_EQ(resume(visitor).ok("user.games")["games"].at(0)["id"], id);
}

TEST_F(Uploading, AchievementsGoByTheGamesOwnTime) {
    ada.signIn("auth.resume", {{"token", ada.token}, {"utc_offset_min", 0}});
    const Json drawn{{"moves", movesOf(kDraw)}, {"result", resultOf(nullptr, "full")}};
    const auto drawnAgo = [&](int seconds) {
        Json fields = won(ada, drawn);
        fields["age_s"] = seconds;
        upload(ada, fields);
        return unlocked();
    };
    EXPECT_THAT(drawnAgo(600), testing::IsEmpty());
    // These two are older, so neither follows that game, and neither takes its place.
    EXPECT_THAT(drawnAgo(10 * 3600), testing::ElementsAre("night-owl"));
    upload(ada, won(ada, {{"age_s", 3600}}));
    unlocked();
    EXPECT_THAT(drawnAgo(60), testing::ElementsAre("deja-vu", "groundhog-day"));
}

TEST_F(Uploading, OnlyANewUnfinishedGameNeedsRoom) {
    Table last = seatAtDevice(ada);
    for (int games = 1; games < 100; ++games) last = seatAtDevice(ada);
    EXPECT_EQ(ada.outcome("game.upload", begun(ada, 2)), "too_many");
    EXPECT_EQ(ada.outcome("game.upload", begun(ada, 2, {{"continues", last.id}})), "ok");
    EXPECT_EQ(ada.outcome("game.upload", won(ada)), "ok");
}

TEST_F(Uploading, KeysGoWithTheirGamesAndWithTheirAccount) {
    ada.ok("game.discard", {{"game_id", upload(ada, begun(ada, 2))}});
    upload(ada, won(ada));
    runFor(8 * 24h);
    tidy();
    EXPECT_EQ(count("SELECT count(*) FROM uploads"), 1);
    ada.ok("account.delete", {{"password", kPassword}});
    tidy();
    EXPECT_EQ(count("SELECT count(*) FROM uploads"), 0);
}

class UploadRates : public UploadRig {
protected:
    UploadRates() : UploadRig(core::Settings{}) {}
};

TEST_F(UploadRates, AHolidaysGamesPassAtOnceAndAFloodHoldsUpOnlyItsOwnUploads) {
    // A long game counts four times.
    std::vector<Cell> rows(300);
    for (int cell = 0; cell < 300; ++cell) rows[cell] = {cell / 20, cell % 20};
    const Json longGame{
        {"variant", "grid-19x20-20"}, {"moves", movesOf(rows)}, {"result", resultOf(nullptr, "agreed")}};
    Client& otherTab = resume(ada);
    for (int games = 0; games < 250; ++games) {
        Client& tab = games % 2 == 0 ? ada : otherTab;
        upload(tab, won(ada, longGame));
    }
    EXPECT_EQ(statsOf(ada)["games"], 250);

    const Json refusal = ada.ask("game.upload", won(ada));
    EXPECT_EQ(refusal["code"], "rate_limited");
    EXPECT_EQ(refusal["retry_after_ms"], 1000);
    seatAtDevice(ada);
    Client& classmate = guest();
    upload(classmate, won(classmate));
    wait(1s);
    upload(ada, won(ada));
}

}  // namespace
}  // namespace noughts::test
