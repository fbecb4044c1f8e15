// How each format runs, and what it does when players or the server fail.

#include "server/store/backup/restore.hpp"
#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

using Arena = TournamentTest;
using InRounds = TournamentTest;
using NoShow = TournamentTest;

TEST_F(Arena, PairsAgainAfterTheBreakAndDoublesTheThirdWinInARow) {
    start(kArena, {"Ada", "Bea"});
    EXPECT_EQ(players["Bea"]->last("tournament.state")["state"], "running");
    for (const int score : {2, 4, 8, 12}) {
        EXPECT_EQ(tables().at(0).x == players["Ada"], score == 2 || score == 8) << "they take turns at X";
        beat("Bea");
        EXPECT_EQ(line("Ada")["score"], score);
        wait(9s);
        EXPECT_EQ(line("Ada")["status"], "resting");
        wait(1s);
    }
    tables().at(0).play(kDraw);
    EXPECT_EQ(line("Ada"), R"({"rank":1,"number":1,"name":"Ada","kind":"guest","score":13,"games":5,"wins":4,
        "draws":1,"losses":0,"byes":0,"walkovers":0,"bonus":4,"streak":0,"buchholz":null,"status":"resting"})"_json);
}

TEST_F(Arena, RepeatsAnOpponentOnlyWhenNobodyElseComes) {
    start(kArena, {"Ada", "Bea", "Cy", "Di"}, {{"break_s", 0}});
    const Table slow = tables().at(1);
    slow.play({{0, 0}, {1, 1}});
    beat("Bea");
    wait(9s);
    EXPECT_EQ(line("Ada")["status"], "waiting");
    wait(1s);
    EXPECT_EQ(line("Ada")["status"], "playing");
    beat("Bea");
    beat("Di");
    ASSERT_EQ(tables().size(), 2U);
    for (const Table& table : tables()) {
        EXPECT_NE(table.x == players["Ada"] || table.x == players["Bea"],
                  table.o == players["Ada"] || table.o == players["Bea"]);
    }
}

TEST_F(Arena, PlaysOutItsLastGamesAndThenLeavesMemory) {
    start({{"format", "arena"}, {"minutes", 1}}, {"Ada", "Bea"});
    tables().at(0).play({{0, 0}, {1, 1}});
    wait(70s);
    EXPECT_EQ(shown()["state"], "running");
    EXPECT_EQ(shown()["time_left_ms"], 0);
    EXPECT_EQ(host->outcome("tournament.join", with()), "forbidden");
    beat("Ada");
    EXPECT_EQ(players["Ada"]->last("tournament.state")["state"], "over");
    EXPECT_EQ(shown()["standings"][0]["name"], "Bea");
    EXPECT_EQ(line("Bea")["status"], "finished");
    for (Client* each : {host, players["Ada"], players["Bea"]}) each->disconnect();
    wait(3s);
    EXPECT_EQ(core().statistics().accounts, 0U);
}

TEST_F(Arena, PairsOnlyThoseWhoAreConnectedAndHaveRoom) {
    create(kArena, {"Ada", "Bea", "Cy"});
    players["Bea"]->disconnect();
    std::vector<Table> own;
    while (own.size() < 100) own.push_back(seatAtDevice(*players["Cy"]));
    direct("start");
    EXPECT_EQ(line("Bea")["status"], "away");
    EXPECT_EQ(line("Cy")["status"], "away");
    players["Cy"]->ok("game.discard", own[0].key());
    wait(1s);
    EXPECT_EQ(line("Cy")["status"], "playing");
    comeBack("Bea");
    join("Latecomer");
    wait(10ms);
    EXPECT_EQ(line("Bea")["status"], "playing");
}

TEST_F(Arena, WaitsForAPersonsOtherTimedGameButNotForOneWithoutAClock) {
    create(kArena, {"Ada", "Bea"});
    seat(*players["Bea"], guest());
    const Table other = seat(*players["Ada"], guest(), fischer(180, 0));
    direct("start");
    wait(5s);
    EXPECT_EQ(line("Ada")["status"], "away");
    EXPECT_EQ(line("Bea")["status"], "waiting");
    other.play(kXWins);
    wait(1s);
    EXPECT_EQ(line("Ada")["status"], "playing");
}

TEST_F(Arena, AnEarlyDrawGivesNoPointsAndEndsARunOfWins) {
    start(kArena, {"Ada", "Bea"}, {{"break_s", 0}});
    beat("Bea");
    beat("Bea");
    const Table table = tables().at(0);
    open(table);
    for (Client* each : {table.x, table.o}) each->ok("game.draw", table.key());
    wait(10ms);
    beat("Bea");
    EXPECT_EQ(line("Ada")["score"], 6);
    EXPECT_EQ(line("Bea")["score"], 0);
    EXPECT_THAT(store::check(file()).faults, testing::IsEmpty());
}

TEST_F(Arena, WatchersLearnAtOnceThatItIsTooLateToJoin) {
    start(kArena, {"Ada", "Bea"}, {{"minutes", 1}});
    tables().at(0).play({{0, 0}, {1, 1}});
    EXPECT_EQ(host->ok("tournament.watch", with())["tournament"]["joinable"], true);
    wait(61s);
    const Json told = host->last("tournament.changed")["tournament"];
    EXPECT_EQ(told["state"], "running");
    EXPECT_EQ(told["joinable"], false);
}

TEST_F(Arena, ItsTimeStandsWhilePausedDownOrUnableToStore) {
    start(kArena, {});
    wait(59'900ms);
    direct("pause");
    join("Ada");
    join("Bea");
    wait(20s);
    EXPECT_EQ(shown()["time_left_ms"], 540'000);
    EXPECT_TRUE(tables().empty());
    direct("resume");
    const Table table = tables().at(0);
    wait(12s);
    skip(1h);
    restart(false);
    wait(40s);
    EXPECT_EQ(shown()["time_left_ms"], 530'000) << "it is saved every 5 s";
    EXPECT_EQ(resume(*host).outcome("tournament.end", with()), "unavailable");
    mendDisk();
    wait(60s + 29s);
    EXPECT_EQ(tables().at(0).id, table.id);
    wait(1s);
    EXPECT_EQ(pairings()[0]["result"], "void") << "its game's timers go on though nobody has come back";
    core().stopping(now());
    settle();
    restart();
    EXPECT_EQ(shown()["time_left_ms"], 440'000);
}

TEST_F(Arena, AResultAndItsScoreAreLostOrKeptTogether) {
    start(kArena, {"Ada", "Bea"});
    open(tables().at(0));
    const Json game = tables().at(0).key();
    players["Bea"]->send("game.resign", game);
    restart();
    comeBackAll();
    EXPECT_EQ(line("Ada")["score"], 0);
    EXPECT_EQ(pairings().size(), 1U);
    players["Bea"]->send("game.resign", game);
    ASSERT_TRUE(startCommit() && finishCommit());
    restart();
    EXPECT_EQ(line("Ada")["score"], 2);
    EXPECT_EQ(pairings()[0]["result"], "x");
}

TEST_F(InRounds, ASwissGivesByesTakesLatecomersAndBreaksTiesByBuchholz) {
    start(swiss(2), {"Ada", "Bea", "Cy"});
    EXPECT_EQ(players["Cy"]->last("tournament.entry")["entry"]["status"], "bye");
    beat("Bea");
    join("Di");
    restart();
    comeBackAll();
    EXPECT_EQ(shown()["next_round_ms"], 9'900);
    EXPECT_EQ(line("Cy")["status"], "bye");
    EXPECT_EQ(shown()["joinable"], true);
    wait(10s);
    EXPECT_EQ(shown()["joinable"], false);
    EXPECT_EQ(guest().outcome("tournament.join", with()), "forbidden");
    beat("Cy");
    beat("Di");
    // Ada beat Bea and Cy, who have 2 each. Cy's bye counts as much as that, while Bea met Di, who has nothing.
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(line("Ada")["score"], 4);
    EXPECT_EQ(line("Cy")["buchholz"], 6);
    EXPECT_EQ(line("Cy")["rank"], 2);
    EXPECT_EQ(line("Bea")["rank"], 3);
    EXPECT_EQ(line("Di")["buchholz"], 2);
    EXPECT_EQ(line("Di")["rank"], 4);
}

TEST_F(InRounds, ASwissEndsAtOnceWhenOnlyRepeatsAreLeft) {
    start(swiss(9), {"Ada", "Bea", "Cy", "Di"});
    playRound();
    restart();
    comeBackAll();
    playRound();
    for (const Table& table : tables()) table.play(kDraw);
    wait(10ms);
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(shown()["round"], 3);
}

TEST_F(InRounds, ASwissShowsTheRoundsThatItsPlayersCanPlay) {
    create(swiss(5), {"Ada", "Bea", "Cy"});
    EXPECT_EQ(shown()["rounds"], 5) << "more may join before the start";
    direct("start");
    EXPECT_EQ(shown()["rounds"], 3);
    restart();
    comeBackAll();
    EXPECT_EQ(shown()["rounds"], 3);
    for (const char* name : {"Di", "Ed", "Flo", "Gus"}) join(name);
    EXPECT_EQ(shown()["rounds"], 5);
    for (const char* name : {"Di", "Ed", "Flo", "Gus"}) players[name]->ok("tournament.leave", with());
    for (int round = 1; round <= 3; ++round) {
        EXPECT_EQ(shown()["round"], round);
        EXPECT_EQ(shown()["rounds"], 3);
        playRound();
    }
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(shown()["rounds"], 3);
}

TEST_F(InRounds, ARoundThatBeginsSoonAfterARestartWaitsForItsPlayersToLook) {
    start(swiss(2), {"Ada", "Bea", "Cy", "Di"});
    for (const Table& table : tables()) table.play(kXWins);
    restart();
    wait(59s);
    comeBackAll();
    ASSERT_EQ(shown()["round"], 2);
    ASSERT_EQ(tables().size(), 2);
    EXPECT_EQ(tables()[0].game()["clock"]["abort_ms"], 29'900) << "only the time since they came back has run";
}

TEST_F(InRounds, AGameThatTheEndCutsShortIsUnplayedInBuchholz) {
    start(swiss(2), {"Ada", "Bea", "Cy"});
    tableOf("Ada").play(kDraw);
    wait(11s);
    ASSERT_EQ(line("Bea")["status"], "bye");
    direct("end");
    EXPECT_EQ(line("Ada")["buchholz"], 3 + 1) << "Bea's score, and for the game with Cy her own";
}

TEST_F(InRounds, BuchholzCountsWalkoversAndWithdrawalsAlikeAfterARestart) {
    start(swiss(2), {"Ada", "Bea", "Cy", "Di"});
    players["Di"]->ok("game.resign", tableOf("Di").key());
    beat("Bea");
    for (const char* name : {"Bea", "Di"}) players[name]->ok("tournament.leave", with());
    wait(10s);
    const Json before = shown()["standings"];
    restart();
    comeBackAll();
    EXPECT_EQ(shown()["standings"], before);
    beat("Cy");
    // The round after their withdrawal makes Bea and Di worth a draw each. Di lost by a walkover, with no points.
    EXPECT_EQ(line("Ada")["buchholz"], 1 + 2);
    EXPECT_EQ(line("Cy")["buchholz"], 1 + 4);
    EXPECT_EQ(line("Bea")["buchholz"], 4);
    EXPECT_EQ(line("Di")["buchholz"], 0);
}

TEST_F(InRounds, AResultBeforeBothHaveMovedIsAWalkoverOrVoidAndALaterDrawCounts) {
    start(swiss(1), {"Ada", "Bea", "Cy", "Di", "Ed", "Flo"});
    const auto games = tables();
    games.at(0).play({{1, 1}});
    games.at(0).x->ok("game.resign", games.at(0).key());
    open(games.at(2));
    for (const Table& table : {games.at(1), games.at(2)}) {
        for (Client* each : {table.x, table.o}) each->ok("game.draw", table.key());
    }
    wait(10ms);
    EXPECT_EQ(line("Bea")["walkovers"], 1);
    EXPECT_EQ(line("Ada")["games"], 0);
    EXPECT_EQ(pairings()[1]["result"], "void");
    EXPECT_EQ(line("Ed")["score"], 1);
    EXPECT_THAT(store::check(file()).faults, testing::IsEmpty());
}

TEST_F(InRounds, ACrashWhileARoundsGamesStartPairsNobodyTwice) {
    create(swiss(1));
    for (int index = 10; index < 50; ++index) join("Pupil " + std::to_string(index));
    host->ok("tournament.start", with());
    wait(0ms);
    ASSERT_EQ(shown()["playing"], 8);
    players["Pupil 49"]->ok("tournament.leave", with());
    restart();
    comeBackAll();
    EXPECT_EQ(count("SELECT count(*) FROM games"), 19);
    EXPECT_EQ(line("Pupil 48")["walkovers"], 1);
    for (const auto& [name, client] : players) {
        EXPECT_EQ(client->ok("game.list")["games"].size(), name < "Pupil 48" ? 1U : 0U) << name;
    }
}

TEST_F(InRounds, ARoundRobinLetsALatecomerCatchUp) {
    start(kRoundRobin, {"Ada", "Bea", "Cy"});
    EXPECT_EQ(shown()["rounds"], 6);
    playRound();
    join("Di");
    for (int round = 0; round < 4; ++round) playRound();
    EXPECT_EQ(guest().outcome("tournament.join", with()), "forbidden");
    for (int round = 0; round < 3; ++round) playRound();
    EXPECT_EQ(shown()["state"], "over");
    for (const auto& [name, client] : players) {
        EXPECT_EQ(line(name)["games"], 6) << name;
        EXPECT_EQ(line(name)["score"], 6) << name;
    }
}

TEST_F(InRounds, WhoeverLeavesARoundRobinForfeitsTheRest) {
    start(kRoundRobin, {"Ada", "Bea", "Cy", "Di"});
    players["Di"]->ok("tournament.leave", with());
    beat("Di");
    for (int round = 0; round < 7; ++round) playRound();
    EXPECT_EQ(shown()["state"], "over");
    for (const char* name : {"Ada", "Bea", "Cy"}) EXPECT_EQ(line(name)["score"], 8) << name;
    EXPECT_EQ(line("Di")["status"], "withdrawn");
}

TEST_F(InRounds, ARoundWaitsForARoomThatHasLostItsNetwork) {
    start(swiss(3), {"Ada", "Bea", "Cy", "Di", "Ed", "Flo"}, {{"break_s", 90}});
    playRound();
    for (const auto& [name, client] : players) client->disconnect();
    wait(6min);
    comeBack("Ada");
    comeBack("Cy");
    wait(1min);
    comeBack("Bea");
    wait(5s);
    comeBack("Di");
    EXPECT_EQ(shown()["round"], 1);
    wait(7s);
    EXPECT_EQ(shown()["playing"], 2);
    EXPECT_EQ(line("Ed")["status"], "away");
}

TEST_F(InRounds, TheLastPlayerWaitsFiveMinutesAtMost) {
    start(kRoundRobin, {"Ada", "Bea"});
    players["Bea"]->disconnect();
    players["Ada"]->ok("game.move", {{"game_id", tables().at(0).id}, {"ply", 0}, {"move", {1, 1}}});
    wait(5min);
    EXPECT_EQ(shown()["state"], "running");
    wait(32s);
    EXPECT_EQ(shown()["state"], "over");
    EXPECT_EQ(line("Ada")["walkovers"], 2);
    EXPECT_EQ(count("SELECT count(*) FROM games"), 1);
}

TEST_F(NoShow, OneWhoIsConnectedLosesAndIsIdleUntilTheyJoinAgain) {
    start(kArena, {"Ada", "Bea"});
    EXPECT_EQ(tables().at(0).game()["can_abort"], false);
    EXPECT_EQ(players["Ada"]->outcome("game.abort", tables().at(0).key()), "forbidden");
    wait(30s);
    EXPECT_EQ(players["Ada"]->last("tournament.entry")["entry"]["status"], "idle");
    EXPECT_EQ(line("Bea")["score"], 2);
    EXPECT_EQ(line("Bea")["games"], 0);
    restart();
    comeBackAll();
    wait(30s);
    EXPECT_EQ(pairings().size(), 1U);
    players["Ada"]->ok("tournament.join", with());
    wait(10ms);
    EXPECT_EQ(line("Ada")["status"], "playing");
}

TEST_F(NoShow, OneWhoIsGoneIsLeftOutUntilTheyReturn) {
    create(swiss(3), {"Ada", "Bea", "Cy", "Di", "Ed", "Flo"});
    players["Ada"]->disconnect();
    direct("start");
    beat("Cy");
    beat("Ed");
    wait(40s);
    EXPECT_EQ(line("Bea")["walkovers"], 1);
    EXPECT_EQ(shown()["round"], 2);
    EXPECT_EQ(line("Ada")["status"], "away");
    comeBack("Ada");
    playRound();
    EXPECT_EQ(line("Ada")["status"], "playing");
}

TEST_F(NoShow, InQuickModeItIsOneForWhomTheServerMadeEveryMove) {
    start(kArena, {"Ada", "Bea"}, quick(1));
    tables().at(0).play({{1, 1}});
    wait(1min);
    EXPECT_EQ(pairings().size(), 1U);
    EXPECT_EQ(line("Ada")["status"], "waiting");
    EXPECT_EQ(line("Bea")["status"], "idle");
    EXPECT_EQ(line("Bea")["games"], 1);
}

TEST_F(NoShow, AWalkoverGoesOnlyToOneWhoHasLookedAtTheGame) {
    for (const Json& time : {fischer(180, 0), quick(1)}) {
        create(swiss(1), {"Ada", "Bea", "Cy", "Di"}, time);
        for (const auto& [name, client] : players) client->ok("game.look");
        direct("start");
        players["Bea"]->ok("game.look", tableOf("Bea").key());
        players["Bea"]->disconnect();
        wait(30s);
        EXPECT_EQ(pairings()[1]["result"], "walkover_o") << time;
        EXPECT_EQ(pairings()[0]["result"], "void") << time;
    }
}

TEST_F(NoShow, AGameThatAnAdminEndsIsVoidAndNobodysFault) {
    start(kRoundRobin, {"Ada", "Bea"});
    operatorsCommand().ok("admin.end_game", tables().at(0).key());
    EXPECT_EQ(pairings()[0]["result"], "void");
    wait(11s);
    EXPECT_EQ(line("Ada")["status"], "playing");
    EXPECT_EQ(shown()["standings"][0]["score"], 0);
}

}  // namespace
}  // namespace noughts::test
