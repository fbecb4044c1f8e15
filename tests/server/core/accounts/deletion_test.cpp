// Downloading one's data, and the end of an account.

#include <fstream>
#include <sstream>

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

using Deletion = CoreTest;
using Export = CoreTest;

Json withPassword() {
    return {{"password", kPassword}};
}

TEST_F(Deletion, APersonMustGiveThePassword) {
    Client& ada = person("Ada");
    EXPECT_EQ(ada.outcome("account.delete"), "bad_request");
    EXPECT_EQ(ada.outcome("account.delete", {{"password", "a wrong guess"}}), "bad_credentials");
    EXPECT_EQ(ada.outcome("game.list"), "ok");
    EXPECT_EQ(guest().outcome("account.delete"), "ok");
}

TEST_F(Deletion, IsOneCommitThatLeavesTheOpponentWholeAndTheNameFree) {
    Client& ada = person("Adelheid");
    Client& phone = resume(ada);
    Client& bea = person("Bea");
    const Table finished = seat(ada, bea, {{"rated", true}});
    finished.play(kXWins);
    const Table open = seat(ada, bea, {{"rated", true}});
    open.play(kOpening);
    const Json code{{"code", ada.ok("challenge.create", {{"variant", "super"}})["code"]}};

    ada.send("account.delete", withPassword());
    deliver();
    finishJob();
    startCommit();
    finishCommit();
    deliver();
    EXPECT_EQ(bea.last("game.over")["result"], (Json{{"winner", "o"}, {"reason", "resign"}, {"line", Json::array()}}));
    EXPECT_EQ(phone.take("auth.signed_out").size(), 1);
    restart();

    Client& back = resume(bea);
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", ada.token}}), "bad_credentials");
    EXPECT_EQ(back.outcome("challenge.accept", code), "not_found");
    for (const auto* name : {"Adelheid", "Deleted player", "DELETED 1"}) {
        EXPECT_EQ(back.outcome("user.get", {{"name", name}}), "not_found") << name;
    }
    const Json game = back.ok("game.get", finished.key())["game"];
    EXPECT_EQ(game["players"]["x"], (Json{{"name", "Deleted player"},
                                          {"kind", "person"},
                                          {"deleted", true},
                                          {"present", false},
                                          {"looking", false}}));
    EXPECT_EQ(game["moves"].size(), 5);
    EXPECT_EQ(back.ok("user.games")["games"].size(), 2);
    EXPECT_EQ(back.ok("user.get")["ratings"]["classic"]["games"], 2);
    for (const auto* board : {"points", "rating"}) {
        const Json page = back.ok("leaderboard.get", {{"board", board}, {"variant", "classic"}});
        EXPECT_EQ(page["total"], 1);
        EXPECT_EQ(page["entries"][0]["rank"], 1);
    }
    EXPECT_EQ(person("Adelheid").ok("user.get")["stats"]["games"], 0);
}

TEST_F(Deletion, LeavesNoNameInTheFileNotEvenOneTypedForASeat) {
    Client& ada = person("Adelheid");
    const Table finished = seatAtDevice(ada, {{"o", {{"name", "Zebedee"}}}});
    finished.play(kDraw);
    seatAtDevice(ada, {{"x", {{"name", "Zebedee"}}}});
    const auto fileHolds = [&](const std::string& text) {
        store::Database(file(), store::Access::ReadWrite).run("PRAGMA wal_checkpoint(TRUNCATE)");
        std::ostringstream bytes;
        bytes << std::ifstream(file()).rdbuf();
        return bytes.str().find(text) != std::string::npos;
    };
    ASSERT_TRUE(fileHolds("Zebedee"));

    ada.ok("account.delete", withPassword());
    EXPECT_EQ(connect().ok("game.get", finished.key())["game"]["players"]["o"]["name"], "Deleted player");
    for (const auto* text : {"Zebedee", "Adelheid", "adelheid", "argon2id"}) EXPECT_FALSE(fileHolds(text)) << text;
    EXPECT_EQ(count("SELECT (SELECT count(*) FROM standings) + (SELECT count(*) FROM played)"), 0);
}

TEST_F(Deletion, AtAnothersDeviceOnesOwnSeatResignsAndALentDevicesGameIsAborted) {
    Client& host = guest();
    Client& ada = guest();
    const Table seated = seatAtDevice(host, {{"o", {{"token", ada.token}}}});
    const Table lent = seatAtDevice(ada, {{"x", {{"token", host.token}}}, {"o", {{"token", guest().token}}}});
    ada.ok("account.delete");
    EXPECT_EQ(seated.game()["result"]["winner"], "x");
    EXPECT_EQ(host.ok("game.get", lent.key())["game"]["result"]["reason"], "aborted");
}

TEST_F(Deletion, GuestsGoAfter90DaysUnusedAndNobodyElseDoes) {
    Client& ada = person("Ada");
    Client& idle = guest();
    Client& regular = guest();
    const Table open = seat(ada, idle);
    restart();
    const auto exists = [&](const Client& account) {
        return connect().outcome("user.get", {{"name", account.name}}) == "ok";
    };

    runFor(24h * 90 - 5min);
    resume(regular).disconnect();
    wait(2min);
    EXPECT_TRUE(exists(idle));
    wait(5min);
    EXPECT_FALSE(exists(idle));
    EXPECT_TRUE(exists(regular));
    EXPECT_TRUE(exists(ada));
    EXPECT_EQ(connect().ok("game.get", open.key())["game"]["result"]["winner"], "x");
}

TEST_F(Deletion, AGuestWhoStaysConnectedIsInUse) {
    Client& ada = guest();
    for (int day = 0; day < 100; ++day) {
        skip(24h);
        wait(1min);
    }
    EXPECT_EQ(ada.outcome("user.get"), "ok");
}

TEST_F(Export, GivesTheAccountOnceEveryGameOnceAndNoSecret) {
    Client& ada = person("Ada");
    ada.ok("activity.report", {{"what", "rate"}, {"stars", 4}});
    for (int game = 0; game < 101; ++game) ada.ok("game.resign", seatAtDevice(ada).key());
    seatAtDevice(ada).play({{1, 1}});

    const Json first = ada.ok("account.export");
    const Json second = ada.ok("account.export", {{"cursor", first["next"]}});
    EXPECT_EQ(first["account"]["profile"]["stats"]["games"], 101);
    EXPECT_EQ(first["account"]["stars"], 4);
    EXPECT_EQ(first["account"]["unfinished_games"][0]["game"]["moves"], Json::parse("[[1,1]]"));
    EXPECT_EQ(first["games"].size(), 100);
    EXPECT_EQ(first["games"][0]["players"]["o"]["name"], "Friend");
    EXPECT_EQ(second["games"].size(), 1);
    EXPECT_EQ(second["account"], nullptr);
    EXPECT_EQ(second["next"], nullptr);
    EXPECT_EQ(first.dump().find("argon2"), std::string::npos);
}

}  // namespace
}  // namespace noughts::test
