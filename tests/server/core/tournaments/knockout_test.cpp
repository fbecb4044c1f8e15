// Knockouts, and starts at a set time.
#include "server/core/tournaments/knockout/bracket.hpp"
#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

const Json kKnockout{{"format", "knockout"}};

/// The winner of a match in which seed 1 has X in the first, third and fifth game. 0 if it goes on.
int winnerAfter(const std::vector<proto::PairingResult>& results) {
    std::map<std::int64_t, core::PairingRow> pairings;
    for (const auto result : results) {
        const int x = 1 + static_cast<int>(pairings.size() % 2);
        pairings.emplace(pairings.size(), core::PairingRow{.round = 1, .players = {x, 3 - x}, .result = result});
    }
    return core::bracketOf({{1, 1}, {2, 2}}, pairings).back().winner.number;
}

TEST(Bracket, AMatchIsDecidedOnlyAfterAPairOrTheFifthGame) {
    using enum proto::PairingResult;
    EXPECT_EQ(winnerAfter({X}), 0);
    EXPECT_EQ(winnerAfter({X, Draw}), 1);
    EXPECT_EQ(winnerAfter({Void, WalkoverX}), 2);
    EXPECT_EQ(winnerAfter({X, X, X}), 0);
    EXPECT_EQ(winnerAfter({X, X, Draw, X}), 2);
    EXPECT_EQ(winnerAfter({X, X, X, X}), 0);
    EXPECT_EQ(winnerAfter({X, X, X, X, X}), 1);
    EXPECT_EQ(winnerAfter({Draw, Draw, Draw, Draw, Draw}), 2);
    EXPECT_EQ(winnerAfter({Void, Void}), 1);
    EXPECT_EQ(winnerAfter({Draw, Void}), 0);
    EXPECT_EQ(winnerAfter({Draw, Draw, Draw, Draw, Void}), 1);
}

TEST(Bracket, TheTopSeedsGetTheByesAndMeetLast) {
    std::map<int, int> seeded{{1, 1}};
    for (int players = 2; players <= 64; ++players) {
        seeded[players] = players;
        const core::Bracket bracket = core::bracketOf(seeded, {});
        const int places = static_cast<int>(bracket.size()) + 1;
        ASSERT_TRUE(places >= players && places < 2 * players);
        std::map<int, int> matchOfSeed;
        for (int index = 0; index < places / 2; ++index) {
            const core::Tie& tie = bracket.at(index);
            EXPECT_EQ(tie.isDecided(), tie.players[0].seed <= places - players);
            for (const auto& player : tie.players) {
                if (player.number != 0) matchOfSeed[player.seed] = index;
            }
        }
        EXPECT_EQ(std::ssize(matchOfSeed), players);
        EXPECT_TRUE(players == 2 || (matchOfSeed[1] < places / 4 && matchOfSeed[2] >= places / 4));
    }
}

class KnockoutTest : public TournamentTest {
protected:
    Json match(std::size_t index) { return shown()["bracket"].at(index); }
    std::string nameIn(std::size_t index, const char* place) { return match(index)[place]["name"].get<std::string>(); }

    void loseMatch(const std::string& loser) {
        for (int game = 0; game < 2; ++game) {
            beat(loser);
            wait(10'100ms);
        }
    }

    /// Each side makes a move, and then they agree.
    static void draw(const Table& table) {
        for (int moves = 0; moves < 2; ++moves) {
            const Json position = table.game()["position"];
            Json move = table.key();
            move.update({{"ply", position["ply"]}, {"move", position["legal"][0]}});
            (position["ply"].get<int>() % 2 == 0 ? table.x : table.o)->ok("game.move", move);
        }
        for (Client* each : {table.x, table.o}) each->ok("game.draw", table.key());
    }
};

TEST_F(KnockoutTest, RunsToAWinnerThroughARestart) {
    start(kKnockout, {"Ann", "Ben", "Cat"});
    const std::string top = nameIn(0, "upper");
    const std::string second = nameIn(1, "upper");
    const std::string third = nameIn(1, "lower");
    EXPECT_EQ(line(top)["status"], "bye");
    EXPECT_EQ(guest().ask("tournament.join", with())["message"],
              "This knockout has begun, and its matches are drawn. You can watch it.");
    beat(second);
    const Json before = shown()["bracket"];
    restart();
    comeBackAll();
    EXPECT_EQ(shown()["bracket"], before);
    wait(10'100ms);
    beat(second);
    EXPECT_EQ(line(second)["status"], "out");
    wait(10'100ms);
    loseMatch(top);
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(match(2)["winner"], line(third)["number"]);
    EXPECT_EQ(match(2)["lower"]["score"], 4);
    EXPECT_EQ(Json::array({line(third)["rank"], line(top)["rank"], line(second)["rank"]}), Json::array({1, 2, 3}));
}

TEST_F(KnockoutTest, SeedsByRating) {
    Client& ann = person("Ann");
    Client& ben = person("Ben");
    const Json rated{{"variant", "super"}, {"rated", true}};
    create(kKnockout, {}, rated);
    join("Ann", ann);
    join("Ben", ben);
    direct("start");
    const Table table = tables().at(0);
    table.play({{4, 4}, {3, 3}});
    ann.ok("game.resign", table.key());
    direct("end");
    create(kKnockout, {"Cat", "Dan"}, rated);
    join("Ann", ann);
    join("Ben", ben);
    direct("start");
    EXPECT_EQ(nameIn(0, "upper"), "Ben");
    EXPECT_EQ(nameIn(0, "lower"), "Ann");
}

TEST_F(KnockoutTest, DrawsLeadToASharedOpeningAndThenOGoesThrough) {
    start(kKnockout, {"Ann", "Ben"});
    std::vector<Json> openings;
    std::vector<Table> games;
    for (int game = 0; game < 5; ++game) {
        games.push_back(tables().at(0));
        openings.push_back(games.back().game()["moves"]);
        draw(games.back());
        wait(10'100ms);
    }
    EXPECT_TRUE(openings[0].empty() && openings[1].empty());
    EXPECT_EQ(openings[2].size(), 2U);
    EXPECT_EQ(openings[2], openings[3]);
    EXPECT_TRUE(games[0].x == games[1].o && games[2].x == games[3].o);
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(players.at(shown()["standings"][0]["name"].get<std::string>()), games[4].o);
}

TEST_F(KnockoutTest, ThoseWhoLeaveOrAreRemovedForfeit) {
    start(kKnockout, {"Ann", "Ben", "Cat"});
    const std::string stays = nameIn(1, "lower");
    players.at(nameIn(0, "upper"))->ok("tournament.leave", with());
    direct("remove", {{"name", nameIn(1, "upper")}});
    wait(11s);
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(line(stays)["rank"], 1);
    EXPECT_EQ(nameIn(1, "upper"), "Removed player");
}

TEST_F(KnockoutTest, WaitsForARoomThatHasGoneAndStillEnds) {
    start(kKnockout, {"Ann", "Ben", "Cat", "Dan"});
    for (auto& [name, client] : players) client->disconnect();
    wait(4min);
    EXPECT_EQ(match(0)["games"], 1);
    wait(10min);
    EXPECT_EQ(shown()["state"], "over");
}

using SetTimeTest = KnockoutTest;

TEST_F(SetTimeTest, StartsOnTimeWithThoseWhoAreThere) {
    create(kKnockout, {"Ann", "Ben", "Cat"}, {{"starts_in_s", 600}});
    players.at("Cat")->disconnect();
    wait(598s);
    EXPECT_EQ(shown()["starts_in_ms"], 2000);
    wait(3s);
    EXPECT_EQ(shown()["bracket"].size(), 1U);
    EXPECT_EQ(line("Cat")["status"], "out");
}

TEST_F(SetTimeTest, ASwissDoesNotPairThoseWhoWentLongAgo) {
    create(swiss(2), {"Ann", "Ben", "Cat", "Dan"}, {{"starts_in_s", 600}});
    for (const char* name : {"Cat", "Dan"}) players.at(name)->disconnect();
    wait(602s);
    EXPECT_EQ(shown()["playing"], 1);
}

TEST_F(SetTimeTest, WaitsAnHourForTwoPlayersAndThenForItsOrganiser) {
    create(kRoundRobin, {"Ann"}, {{"starts_in_s", 60}});
    wait(10min);
    EXPECT_EQ(shown()["starts_in_ms"], 0);
    join("Ben");
    wait(6s);
    EXPECT_EQ(shown()["state"], "running");

    create(kRoundRobin, {"Ann"}, {{"starts_in_s", 60}});
    wait(62min);
    join("Ben");
    wait(2min);
    EXPECT_EQ(shown()["state"], "waiting");
    EXPECT_FALSE(shown().contains("starts_in_ms"));
}

TEST_F(SetTimeTest, OutlastsAWrongDateAndGivesAMinuteAfterARestart) {
    create(kArena, {}, {{"starts_in_s", 600}});
    dateError = std::chrono::days(365);
    restart();
    wait(590s);
    dateError = {};
    restart();
    wait(50s);
    EXPECT_EQ(shown()["state"], "waiting");
    wait(12s);
    EXPECT_EQ(shown()["state"], "running");
}

TEST_F(SetTimeTest, IsSweptAWeekAfterItsTime) {
    create(kKnockout, {}, {{"starts_in_s", 10 * 86'400}});
    runFor(std::chrono::days(16));
    EXPECT_EQ(shown()["state"], "waiting");
    runFor(std::chrono::days(2));
    EXPECT_EQ(shown()["state"], "over");
}

TEST_F(SetTimeTest, RefusesThePastTheFarFutureAndTwoTimes) {
    for (const Json& when : {Json{{"starts_at", "2001-01-01T00:00:00Z"}}, Json{{"starts_at", "2201-01-01T00:00:00Z"}},
                             Json{{"starts_at", "2201-01-01T00:00:00Z"}, {"starts_in_s", 5}}}) {
        EXPECT_EQ(host->ask("tournament.create", terms(kKnockout, when))["code"], "bad_request");
    }
    for (const char* time : {"2027-02-30T10:00:00Z", "2027-01-05T10:00:00", "2027-01-05T10:00:00+01:00", "soon"}) {
        EXPECT_EQ(host->ask("tournament.create", terms(kKnockout, {{"starts_at", time}}))["message"],
                  R"(The field "starts_at" must be a time in UTC, such as "2027-03-05T17:00:00Z".)");
    }
}

}  // namespace
}  // namespace noughts::test
