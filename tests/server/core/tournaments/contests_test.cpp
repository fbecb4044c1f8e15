// What contests of bots need: ladders, openings, owners and the games' export.

#include <set>

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

const Json kWeekLong{{"format", "arena"}, {"minutes", 7 * 24 * 60}};
constexpr auto kPaceOfAWeek = 20'160ms;

class Contest : public TournamentTest {
protected:
    /// Each bot has an owner of its own, who is not connected.
    void startBots(const Json& format, const Names& bots, const Json& more = Json::object()) {
        create(format, {}, more);
        for (const std::string& name : bots) enterBot(name);
        direct("start");
    }

    void enterBot(const std::string& name) {
        Client& owner = person(name + " Senior");
        Client& bot = botOf(owner, name);
        owner.disconnect();
        join(name, bot);
    }

    /// Each side plays its first legal move, as a bot that never varies does.
    static void playOn(const Table& table, int plies = 81) {
        for (Json game = table.game(); plies-- > 0 && game["result"].is_null(); game = table.game()) {
            const Json& move = game["position"]["legal"][0];
            table.play({{move[0].get<int>(), move[1].get<int>()}});
        }
    }

    /// The one game that runs is lost by the bot whose name comes later. Then the next is due.
    void loseByName() {
        const Table table = tables().at(0);
        playOn(table, 2);
        (table.x->name > table.o->name ? table.x : table.o)->ok("game.resign", table.key());
        wait(kPaceOfAWeek);
    }

    Json exported() { return operatorsCommand().ok("tournament.export", with())["games"]; }

    static Json openingOf(const Json& game) {
        const Json& moves = game["moves"];
        return Json::array_t(moves.begin(), moves.begin() + game["opening_plies"].get<int>());
    }

    static void expectReturnGame(const Json& game, const Json& answer) {
        EXPECT_EQ(openingOf(game), openingOf(answer));
        EXPECT_EQ(game["players"]["x"], answer["players"]["o"]);
        EXPECT_EQ(game["players"]["o"], answer["players"]["x"]);
    }

    Json summaryOf(const Json& format, const Json& more = Json::object()) {
        create(format, {}, more);
        return shown();
    }
};

TEST_F(Contest, ArenasForBotsOrOfOverADayRankByStrength) {
    EXPECT_EQ(summaryOf({{"format", "arena"}, {"minutes", 1440}})["ranked_by"], "points");
    EXPECT_EQ(summaryOf({{"format", "arena"}, {"minutes", 1441}})["ranked_by"], "strength");
    EXPECT_EQ(summaryOf(kArena, {{"admits", "bots"}})["ranked_by"], "strength");
    EXPECT_EQ(summaryOf(kArena, {{"admits", "bots"}, {"ranked_by", "points"}})["ranked_by"], "points");
    EXPECT_EQ(summaryOf(kRoundRobin, {{"admits", "bots"}})["ranked_by"], "points");
    EXPECT_EQ(summaryOf({{"format", "arena"}, {"minutes", 31 * 1440}}, strict(20))["admits"], "bots");
    EXPECT_EQ(host->outcome("tournament.join", with()), "forbidden");
}

TEST_F(Contest, TermsThatDoNotGoTogetherAreRefusedByName) {
    const auto refusal = [&](const Json& format, const Json& more) {
        const Json reply = host->ask("tournament.create", terms(format, more));
        return reply.value("code", "") + ": " + reply.value("message", "");
    };
    using testing::ContainsRegex;
    EXPECT_THAT(refusal(kArena, {{"minutes", (31 * 1440) + 1}}), ContainsRegex("^bad_request.*minutes"));
    EXPECT_THAT(refusal(kWeekLong, {{"ranked_by", "points"}}), ContainsRegex("^bad_request.*over a day"));
    EXPECT_THAT(refusal(swiss(3), {{"ranked_by", "strength"}}), ContainsRegex("^bad_request.*Only an arena"));
    EXPECT_THAT(refusal(kArena, {{"opening_plies", 5}}), ContainsRegex("^bad_request.*opening_plies.*at most 4"));
    EXPECT_THAT(refusal(kArena, {{"admits", "all"}, {"time", {{"move_ms", 20}}}}),
                ContainsRegex("^bad_request.*Only bots"));
}

TEST_F(Contest, ALadderPacesBotsButNotPeople) {
    startBots(kWeekLong, {"Al", "Bo"}, {{"break_s", 0}});
    playOn(tables().at(0));
    join("Cy");
    join("Di");
    wait(100ms);
    EXPECT_EQ(line("Cy")["status"], "playing");
    wait(kPaceOfAWeek - 201ms);
    EXPECT_EQ(line("Al")["status"], "waiting");
    wait(1ms);
    EXPECT_EQ(line("Al")["status"], "playing");
}

TEST_F(Contest, ALadderHasEveryPairMeetAlikeFromBothSidesAndKeepsItsStandingsThroughARestartAndItsEnd) {
    startBots(kWeekLong, {"Di", "Cy", "Bo", "Al"}, {{"opening_plies", 0}});
    EXPECT_FALSE(line("Al").contains("strength"));
    for (int game = 0; game < 24; ++game) loseByName();
    std::map<std::string, int> games;
    for (const Json& each : exported()) ++games[each["players"].dump()];
    EXPECT_EQ(games.size(), 12U);
    for (const auto& [pair, times] : games) EXPECT_NEAR(times, 2, 1) << pair;

    const auto order = [&] {
        Json lines;
        const Json tournament = shown();
        for (const Json& each : tournament["standings"]) {
            lines.push_back(
                Json::array({each["name"], each["owner"], each["strength"], each["margin"], each["bonus"]}));
        }
        return lines;
    };
    const Json before = order();
    EXPECT_EQ(line("Al")["rank"], 1);
    EXPECT_EQ(line("Di")["rank"], 4);
    EXPECT_EQ(line("Al")["score"], 2 * line("Al")["wins"].get<int>()) << "a run of wins earns no bonus";
    restart();
    EXPECT_EQ(order(), before);
    resume(*host).ok("tournament.end", with());
    EXPECT_EQ(line("Al")["rank"], 1);
    EXPECT_EQ(order(), before);
    EXPECT_EQ(count("SELECT count(*) FROM arena_pairs"), 0);
}

TEST_F(Contest, InALadderResigningAtOnceIsALossAllTheSame) {
    startBots(kWeekLong, {"Al", "Bo"});
    players["Al"]->ok("game.resign", tableOf("Al").key());
    EXPECT_EQ(line("Bo")["walkovers"], 1);
    EXPECT_GT(line("Bo")["strength"], line("Al")["strength"]);
}

TEST_F(Contest, TwoBotsInAnArenaPlayEachOpeningFromBothSidesThoughOneGoesAwayAndTheServerRestarts) {
    for (const char* ranking : {"points", "strength"}) {
        const Names bots{std::string("Al ") + ranking, std::string("Bo ") + ranking};
        startBots(kArena, bots, {{"ranked_by", ranking}, {"variant", "grid-5x5-4"}});
        for (int game = 0; game < 6; ++game) {
            playOn(tables().at(0));
            if (game == 2) {
                restart();
                wait(2min);
                comeBackAll();
            }
            wait(10'100ms);
        }
        const Json games = exported();
        ASSERT_EQ(games.size(), 6U);
        std::set<Json> openings;
        for (std::size_t first = 0; first < games.size(); first += 2) {
            EXPECT_EQ(games[first]["opening_plies"], 4);
            expectReturnGame(games[first], games[first + 1]);
            openings.insert(openingOf(games[first]));
        }
        EXPECT_EQ(openings.size(), 3U);
        direct("end");
    }
}

TEST_F(Contest, APersonGetsNoOpeningUnlessTheOrganiserAsks) {
    create(kArena, {"Ada"});
    enterBot("Al");
    direct("start");
    EXPECT_TRUE(tables().at(0).game()["moves"].empty());
}

TEST_F(Contest, ARoundRobinPlaysAPairsOpeningFromBothSides) {
    start(kRoundRobin, {"Ada", "Bea", "Cy"}, {{"opening_plies", 3}, {"variant", "grid-5x5-4"}});
    for (int round = 0; round < 6; ++round) {
        playOn(tables().at(0));
        wait(10'100ms);
    }
    const Json games = exported();
    ASSERT_EQ(games.size(), 6U);
    for (std::size_t first = 0; first < 3; ++first) expectReturnGame(games[first], games[first + 3]);
    EXPECT_NE(openingOf(games[0]), openingOf(games[1]));
}

TEST_F(Contest, ASwissPlaysAnOpeningForTwoRounds) {
    start(swiss(3), {"Ada", "Bea", "Cy", "Di"}, {{"opening_plies", 3}, {"variant", "grid-5x5-4"}});
    for (int round = 0; round < 3; ++round) {
        for (const Table& table : tables()) playOn(table);
        wait(10'100ms);
    }
    const Json games = exported();
    ASSERT_EQ(games.size(), 6U);
    for (const Json& game : games) EXPECT_EQ(openingOf(game) == openingOf(games[0]), game["tournament"]["round"] < 3);
}

TEST_F(Contest, WhoeverIsToMoveAfterAnOpeningMustCome) {
    start(kArena, {"Ada", "Bea"}, {{"opening_plies", 1}});
    const Table table = tables().at(0);
    playOn(table, 1);
    wait(30s);
    EXPECT_EQ(pairings()[0]["result"], "walkover_o");
}

TEST_F(Contest, AGameFromAnOpeningIsRatedAndCountedButItsBoardEarnsNothing) {
    startBots(kRoundRobin, {"Al", "Bo"}, {{"opening_plies", 2}, {"rated", true}});
    // Both games go alike, so the second has the board and the moves of the first.
    playOn(tables().at(0));
    wait(10'100ms);
    playOn(tables().at(0));
    const Json profile = players["Al"]->ok("user.get");
    EXPECT_EQ(profile["stats"]["games"], 2);
    EXPECT_EQ(profile["stats"]["points"], 2);
    EXPECT_EQ(profile["ratings"]["classic"]["games"], 2);
    EXPECT_THAT(players["Al"]->take("achievement.unlocked"), testing::IsEmpty());

    restart();
    const Json past = connect().ok("user.games", {{"name", "Al"}})["games"];
    EXPECT_EQ(past.at(0)["moves"], past.at(1)["moves"]);
    EXPECT_EQ(past[0]["opening_plies"], 2);
    EXPECT_EQ(connect().ok("game.replay", {{"game_id", past[0]["id"]}})["moves"].size(), past[0]["moves"].size());
    EXPECT_EQ(connect().ok("game.get", {{"game_id", past[0]["id"]}})["game"]["start_ply"], 0);
}

TEST_F(Contest, TheExportHasEachMovesTimeWithoutTheRoundTripOrARestart) {
    create(kRoundRobin, {}, {{"opening_plies", 1}, {"time", {{"move_ms", 30'000}}}});
    for (const char* name : {"Al", "Bo"}) enterBot(name);
    players["Bo"]->roundTrip = players["Al"]->roundTrip = 40ms;
    direct("start");
    playOn(tables().at(0), 1);
    wait(30'500ms);
    playOn(tables().at(0), 1);
    wait(5s);
    restart();
    comeBackAll();
    wait(28ms);
    playOn(tables().at(0), 1);
    EXPECT_TRUE(exported().empty()) << "a running game is left out";
    wait(30s);

    const Json game = exported().at(0);
    EXPECT_EQ(game["move_ms"], (Json{0, 60, 30'460, 128}));
    EXPECT_EQ(game["result"], R"({"winner":"o","reason":"timeout","line":[]})"_json);
    EXPECT_EQ(game["tournament"], (Json{{"code", code}, {"round", 1}}));
    EXPECT_EQ(game["players"]["x"], R"({"number":1,"name":"Al","kind":"bot","owner":"Al Senior"})"_json);
}

TEST_F(Contest, AnOwnerHasOnePlaceUntilTheirBotIsRemovedOrDeleted) {
    create(kArena, {}, {{"one_bot_per_owner", true}});
    Client& ada = person("Ada");
    Client& first = join("First", botOf(ada, "First"));
    Client& second = botOf(ada, "Second");
    EXPECT_THAT(second.ask("tournament.join", with())["message"].get<std::string>(),
                testing::HasSubstr("Ada has entered First"));
    first.ok("tournament.leave", with());
    second.ok("tournament.join", with());
    direct("start");
    second.ok("tournament.leave", with());
    restart();
    Client& again = resume(first);
    EXPECT_EQ(again.outcome("tournament.join", with()), "forbidden");
    resume(*host).ok("tournament.remove", with({{"name", "Second"}}));
    again.ok("tournament.join", with());

    Client& owner = resume(ada);
    owner.ok("bot.delete", {{"name", "First"}});
    EXPECT_EQ(botOf(owner, "Third").outcome("tournament.join", with()), "ok");
}

TEST_F(Contest, TheStandingsFollowAnOwnersRenameAndDeletionAndLetThemLeaveMemory) {
    create(kArena);
    enterBot("Al");
    direct("start");
    host->ok("tournament.watch", with());
    wait(5s);
    operatorsCommand().ok("admin.rename", {{"name", "Al Senior"}, {"new_name", "Grace"}});
    wait(1s);
    EXPECT_EQ(host->last("tournament.changed")["tournament"]["standings"][0]["owner"], "Grace");
    operatorsCommand().ok("admin.delete", {{"name", "Grace"}});
    EXPECT_FALSE(shown()["standings"][0].contains("owner"));
    direct("end");
    EXPECT_FALSE(shown()["standings"][0].contains("owner"));
    wait(3s);
    EXPECT_EQ(core().statistics().accounts, 1U) << "the organiser";
}

TEST_F(Contest, APrivateServerShowsOwnersToNoGuest) {
    create(kArena, {"Ada"});
    enterBot("Al");
    settings().server.isPrivate = true;
    restart();
    comeBackAll();
    const auto hasOwner = [](const Json& message) { return message["tournament"]["standings"][1].contains("owner"); };
    EXPECT_TRUE(hasOwner(host->ok("tournament.watch", with())));
    EXPECT_FALSE(hasOwner(players["Ada"]->ok("tournament.watch", with())));
    direct("end");
    EXPECT_TRUE(hasOwner(host->last("tournament.changed")));
    EXPECT_FALSE(hasOwner(players["Ada"]->last("tournament.changed")));
    EXPECT_FALSE(hasOwner(players["Ada"]->ok("tournament.get", with())));
}

}  // namespace
}  // namespace noughts::test
