// Who may make, join, direct and see a tournament, and under which names.

#include "tests/server/core/tournaments/tournament_rig.hpp"

namespace noughts::test {
namespace {

using Organising = TournamentTest;
using Entering = TournamentTest;
using Following = TournamentTest;

TEST_F(Organising, BadTermsAreRefusedWithTheirCause) {
    for (const auto& [fields, error, word] : std::vector<std::tuple<Json, std::string, std::string>>{
             {{{"minutes", nullptr}}, "bad_request", "minutes"},
             {{{"rounds", 3}}, "bad_request", "rounds"},
             {{{"format", "swiss"}}, "bad_request", "rounds"},
             {{{"break_s", 601}}, "bad_request", "break_s"},
             {{{"variant", "missile"}}, "bad_variant", ""},
             {{{"variant", "grid-6x7-5"}, {"rated", true}}, "bad_variant", "ratings"},
             {{{"name", " "}}, "bad_name", "60"},
             {{{"name", std::string(61, 'a')}}, "bad_name", "60"},
             {{{"name", "The fuck cup"}}, "bad_name", "friendlier"}}) {
        const Json reply = host->ask("tournament.create", terms(kArena, fields));
        EXPECT_EQ(reply["code"], error) << fields;
        EXPECT_THAT(reply.value("message", ""), testing::HasSubstr(word));
    }
    for (int made = 0; made < 10; ++made) create(kArena);
    EXPECT_EQ(host->outcome("tournament.create", terms(kArena)), "too_many");
    direct("end");
    EXPECT_EQ(host->outcome("tournament.create", terms(kArena)), "ok");
}

TEST_F(Organising, OnlyTheOrganiserDirectsAndAnEndIsFinal) {
    create(swiss(3), {"Ada"});
    for (const std::string verb : {"start", "pause", "resume", "end", "remove"}) {
        EXPECT_EQ(players["Ada"]->outcome("tournament." + verb, with({{"name", "Ada"}})), "forbidden") << verb;
    }
    EXPECT_EQ(host->outcome("tournament.start", with()), "forbidden") << "one player is too few";
    EXPECT_EQ(host->outcome("tournament.pause", with()), "forbidden");
    join("Bea");
    direct("start");
    direct("start");
    const Table table = tables().at(0);
    direct("end");
    direct("end");
    table.play(kXWins);
    EXPECT_EQ(line("Ada")["score"], 0);
    EXPECT_EQ(pairings()[0]["result"], "void");
    EXPECT_EQ(host->outcome("tournament.resume", with()), "forbidden");
}

TEST_F(Organising, ARemovedPlayerLosesTheirGameAndStaysOut) {
    start(kArena, {"Ada", "Rude"});
    EXPECT_EQ(host->outcome("tournament.remove", with({{"name", "Nobody"}})), "not_found");
    direct("remove", {{"name", " RUDE"}});
    EXPECT_EQ(players["Rude"]->last("tournament.entry")["entry"]["status"], "removed");
    EXPECT_EQ(players["Ada"]->last("game.over")["result"]["reason"], "aborted");
    restart();
    comeBackAll();
    EXPECT_EQ(players["Rude"]->outcome("tournament.join", with()), "forbidden");
    EXPECT_EQ(line("Ada")["score"], 2);
    EXPECT_EQ(pairings()[0]["o"], "Removed player");
    direct("end");
    EXPECT_EQ(shown()["standings"].size(), 1U);
}

TEST_F(Organising, DeletedPlayersAreRemovedByTheirNumber) {
    start(kArena, {"Ada", "Bea", "Cy"});
    for (const char* name : {"Ada", "Bea"}) players[name]->ok("account.delete");
    EXPECT_EQ(host->outcome("tournament.remove", with({{"name", "Deleted player"}, {"number", 3}})), "not_found");
    direct("remove", {{"name", "Deleted player"}, {"number", 2}});
    EXPECT_EQ(line("Deleted player")["number"], 1);
    direct("remove", {{"name", "Deleted player"}});
    EXPECT_EQ(shown()["players"], 1);
}

TEST_F(Organising, AGuestsTournamentsGoToTheAccountThatTheySignInTo) {
    host = &guest();
    start(kArena, {});
    direct("end");
    start(kArena, {"Ada", "Bea"});
    Client& formerGuest = resume(*host);
    host->signIn("auth.login", {{"name", "Teacher"}, {"password", kPassword}});
    EXPECT_EQ(formerGuest.outcome("tournament.pause", with()), "forbidden");
    for (int pass = 0; pass < 2; ++pass) {
        EXPECT_EQ(shown()["organiser"]["name"], "Teacher");
        EXPECT_EQ(host->ok("tournament.mine")["tournaments"].at(0)["yours"], true);
        EXPECT_EQ(host->ok("user.tournaments")["tournaments"].size(), 1U);
        EXPECT_EQ(host->ok("game.get", tables().at(0).key())["game"]["tournament"]["code"], code);
        restart();
        comeBackAll();
    }
    person("Pupil");
    host->signIn("auth.login", {{"name", "Pupil"}, {"password", kPassword}});
    EXPECT_EQ(shown()["organiser"]["name"], "Teacher") << "a person keeps theirs";
}

TEST_F(Organising, RemovalLeavesARatedGameToItsPlayers) {
    create(kArena, {}, {{"rated", true}});
    join("Ada", person("Ada"));
    join("Bea", person("Bea"));
    direct("start");
    const Table table = tables().at(0);
    direct("remove", {{"name", "Bea"}});
    table.play(kXWins);
    EXPECT_EQ(table.game()["rated"], true);
    EXPECT_EQ(line("Ada")["wins"], 1);
}

TEST_F(Organising, NoTournamentWaitsForItsOrganiserForEver) {
    create(kArena);
    start(kArena, {});
    direct("pause");
    runFor(std::chrono::days(7) - 2s);
    restart();
    wait(1s);
    EXPECT_EQ(count("SELECT count(*) FROM tournaments WHERE state = 'over'"), 0);
    wait(2s);
    EXPECT_EQ(count("SELECT count(*) FROM tournaments WHERE state = 'over'"), 2);

    comeBackAll();
    create(kArena);
    start(kArena, {});
    direct("pause");
    host->ok("account.delete", {{"password", kPassword}});
    EXPECT_EQ(count("SELECT count(*) FROM tournaments WHERE state = 'over'"), 3);
    EXPECT_EQ(shown()["state"], "running");
    EXPECT_EQ(shown()["organiser"]["name"], "Deleted player");
}

TEST_F(Entering, ACodeWorksAsPeopleTypeItAndIsNoChallenges) {
    create(kArena);
    EXPECT_THAT(code, testing::MatchesRegex("[A-Z0-9]{3}-[A-Z0-9]{3}-[A-Z0-9]{3}"));
    std::string typed = " " + code;
    for (char& each : typed) each = each == '-' ? ' ' : static_cast<char>(std::tolower(each));
    Client& pupil = guest();
    EXPECT_EQ(pupil.outcome("tournament.join", {{"code", typed}, {"nickname", " "}}), "ok");
    EXPECT_EQ(shown()["standings"][0]["name"], pupil.name);
    EXPECT_EQ(pupil.outcome("challenge.get", with()), "not_found");
    EXPECT_EQ(pupil.outcome("tournament.join", {{"code", "BBB-BBB-BBB"}}), "not_found");
}

TEST_F(Entering, ItAdmitsThoseWhomItIsFor) {
    Client& bot = connect().signIn("auth.resume", {{"token", host->ok("bot.create", {{"name", "Marvin"}})["token"]}});
    for (const std::string admits : {"all", "people", "bots"}) {
        create(kArena, {}, {{"admits", admits}});
        EXPECT_EQ(bot.outcome("tournament.join", with()), admits == "people" ? "forbidden" : "ok");
        EXPECT_EQ(guest().outcome("tournament.join", with()), admits == "bots" ? "forbidden" : "ok");
    }
    create(kRoundRobin);
    Client& pest = person("Pest");
    host->ok("block.add", {{"name", "Pest"}});
    EXPECT_EQ(pest.outcome("tournament.join", with()), "forbidden");
    for (int joined = 0; joined < 64; ++joined) {
        EXPECT_EQ(shown()["joinable"], true);
        guest().ok("tournament.join", with());
    }
    EXPECT_EQ(shown()["joinable"], false);
    EXPECT_EQ(guest().outcome("tournament.join", with()), "too_many");
}

TEST_F(Entering, NicknamesFollowTheRulesAndStayUnique) {
    const std::string longest = "Zoë Ångström-Løvenskiöld af Bergvik-Näse";
    create(kArena, {"Ada", longest});
    EXPECT_EQ(guest().outcome("tournament.join", with({{"nickname", "ADA"}})), "name_taken");
    EXPECT_EQ(guest().outcome("tournament.join", with({{"nickname", "fuck"}})), "bad_name");
    players["Ada"]->ok("tournament.join", with({{"nickname", "Bea"}}));
    join("ignored", person(longest));
    guest().ok("tournament.join", with());
    Client& later = guest();
    later.ok("tournament.join", with());
    later.signIn("auth.register", {{"name", "bea"}, {"password", kPassword}});
    restart();
    EXPECT_EQ(line("Bea 2")["number"], 1);
    EXPECT_EQ(line("Zoë Ångström-Løvenskiöld af Bergvik-Nä 2")["number"], 2);
    EXPECT_EQ(line(longest)["kind"], "person");
    EXPECT_EQ(line("bea")["kind"], "person");
}

TEST_F(Entering, AnExportHasTheTournamentsThatWereJoinedOrCreated) {
    create(kArena, {"Ada"});
    const auto exported = [](Client& client) { return client.ok("account.export")["account"]["tournaments"]; };
    Json own{{"code", code},       {"name", "Class 7b"}, {"created_at", shown()["created_at"]},
             {"organised", false}, {"joined", true},     {"nickname", "Ada"}};
    EXPECT_EQ(exported(*players["Ada"]), Json::array({own}));
    own.update({{"organised", true}, {"joined", false}, {"nickname", nullptr}});
    EXPECT_EQ(exported(*host), Json::array({own}));
    EXPECT_EQ(exported(guest()), Json::array());
}

TEST_F(Entering, LeavingKeepsTheScoreAndTheBreak) {
    create(kArena, {"Ada", "Bea", "Cy"});
    players["Cy"]->ok("tournament.leave", with());
    EXPECT_EQ(players["Cy"]->last("tournament.entry")["entry"], nullptr);
    EXPECT_EQ(shown()["players"], 2);
    direct("start");
    const Table table = tables().at(0);
    players["Ada"]->ok("tournament.leave", with());
    beat("Bea");
    EXPECT_EQ(line("Ada")["status"], "withdrawn");
    EXPECT_EQ(players["Bea"]->outcome("game.rematch", table.key()), "forbidden");
    players["Ada"]->ok("tournament.join", with({{"nickname", "Another"}}));
    EXPECT_EQ(line("Ada")["status"], "resting");
    EXPECT_EQ(line("Ada")["score"], 2);
    direct("end");
    for (Client* each : {table.x, table.o}) each->ok("game.rematch", table.key());
    EXPECT_FALSE(table.x->last("game.started")["game"].contains("tournament"));
}

TEST_F(Entering, TheDeletedLeaveNoNameAndTheBannedNoPlace) {
    start(kArena, {"Ada", "Bea", "Cy", "Di"});
    const Table table = tables().at(0);
    players["Ada"]->ok("account.delete");
    operatorsCommand().ok("admin.ban", {{"name", players["Cy"]->name}, {"banned", true}});
    EXPECT_EQ(line("Deleted player")["status"], "withdrawn");
    EXPECT_EQ(line("Cy"), nullptr);
    EXPECT_EQ(line("Di")["score"], 2);
    direct("end");
    players["Bea"]->ok("account.delete");
    const Json all{shown(), pairings(), host->ok("game.get", table.key())};
    EXPECT_THAT(all.dump(), testing::Not(testing::ContainsRegex("\"(Ada|Bea|Cy)\"")));
    EXPECT_EQ(count("SELECT count(nickname) FROM entrants"), 1);
}

TEST_F(Entering, AnAdminMendsNamesDuringAndAfter) {
    start(kArena, {"Ada", "Bea"});
    const Table table = tables().at(0);
    const auto rename = [&](const Json& player, const std::string& name) {
        return operatorsCommand().outcome("admin.rename_tournament", with({{"player", player}, {"new_name", name}}));
    };
    for (const std::string name : {"During", "After"}) {
        const Json old = shown()["standings"][0]["name"];
        EXPECT_EQ(rename(old, "bea"), "name_taken");
        EXPECT_EQ(rename("Nobody", name), "not_found");
        EXPECT_EQ(rename(old, name), "ok");
        EXPECT_EQ(rename(nullptr, name), "ok");
        EXPECT_EQ(shown()["name"], name);
        EXPECT_EQ(line(name)["number"], 1);
        EXPECT_EQ(table.game()["players"]["x"]["nickname"], name);
        direct("end");
    }
    EXPECT_EQ(operatorsCommand().ok("admin.log")["acts"][1]["detail"], "changed a nickname in the tournament " + code);
}

TEST_F(Following, WatchersHearAtMostOnceASecondOfTheTopFifty) {
    create(kArena, {"Ada"});
    Client& projector = connect();
    Client& leaver = connect();
    for (Client* each : {&projector, &leaver, players["Ada"]}) each->ok("tournament.watch", with());
    leaver.ok("tournament.unwatch", with());
    for (int index = 10; index < 70; ++index) {
        join("Pupil " + std::to_string(index)).hearsEvents = false;
        wait(50ms);
    }
    direct("start");
    wait(1s);
    const auto news = projector.take("tournament.changed");
    EXPECT_EQ(news.size(), 5U);
    EXPECT_EQ(news.back()["tournament"]["standings"].size(), 50U);
    EXPECT_EQ(news.back()["tournament"]["boards"].size(), 12U);
    EXPECT_EQ(projector.ok("tournament.get", with({{"offset", 59}}))["tournament"]["standings"].size(), 2U);
    beat("Ada");
    wait(1s);
    EXPECT_EQ(players["Ada"]->last("tournament.entry")["entry"]["rank"], 2);
    direct("end");
    EXPECT_EQ(projector.last("tournament.changed")["tournament"],
              projector.ok("tournament.watch", with())["tournament"]);
    EXPECT_TRUE(leaver.inbox.empty());
}

TEST_F(Following, ACodeIsKeptFromOutsidersUnlessTheTournamentIsPublic) {
    for (const bool isPublic : {false, true}) {
        start(kArena, {"Ada", "Bea"}, {{"public", isPublic}});
        const Table table = tables().at(0);
        restart();
        comeBackAll();
        Client& ada = *players["Ada"];
        Client& outsider = guest();
        const Json known = isPublic ? Json(code) : Json();
        EXPECT_EQ(ada.signedIn["games"][0]["game"]["tournament"]["code"], code);
        EXPECT_EQ(ada.ok("tournament.mine")["tournaments"][0]["entry"]["status"], "playing");
        EXPECT_EQ(host->ok("tournament.mine")["tournaments"][0]["yours"], true);
        EXPECT_EQ(host->ok("game.get", table.key())["game"]["tournament"]["code"], code);
        EXPECT_EQ(outsider.ok("game.get", table.key())["game"]["tournament"]["code"], known);
        EXPECT_EQ(outsider.ok("tournament.list")["tournaments"].size(), isPublic ? 1U : 0U);
        EXPECT_EQ(outsider.ok("game.live")["games"].size(), isPublic ? 1U : 0U);
        beat("Bea");
        direct("end");
        EXPECT_EQ(outsider.ok("tournament.list", {{"over", true}})["tournaments"].size(), isPublic ? 1U : 0U);
        const Json profile = outsider.ok("user.tournaments", {{"name", ada.name}})["tournaments"].at(0);
        EXPECT_EQ(profile["code"], known);
        EXPECT_EQ(profile["entry"]["rank"], 1);
        EXPECT_EQ(ada.ok("user.tournaments")["tournaments"][0]["code"], code);
        EXPECT_EQ(host->ok("user.tournaments")["tournaments"][0]["code"], code);
        EXPECT_TRUE(outsider.ok("user.tournaments", {{"name", "Teacher"}})["tournaments"].empty());
    }
}

TEST_F(Following, ListsComeInPages) {
    for (int made = 0; made < 53; ++made) {
        host = &guest();
        start(kArena, {}, {{"public", true}, {"name", "Cup " + std::to_string(made)}});
    }
    for (const bool over : {false, true}) {
        const Json first = host->ok("tournament.list", {{"over", over}});
        const Json rest = host->ok("tournament.list", {{"over", over}, {"cursor", first["next"]}});
        EXPECT_EQ(first["tournaments"][0]["name"], "Cup 52");
        EXPECT_EQ(rest["tournaments"][0]["name"], "Cup 2");
        EXPECT_EQ(rest["next"], nullptr);
        wait(10min + 1s);
    }
}

TEST_F(Following, LongStandingsHaveARateOfTheirOwn) {
    create(kArena);
    for (int joined = 0; joined <= 200; ++joined) guest().send("tournament.join", with());
    settle();
    settings().rateLimits = true;
    restart();
    Client& reader = connect();
    for (int read = 0; read < 60; ++read) reader.send("tournament.get", with());
    // The replies that have piled up are dropped unread.
    for (core::Gate& gate = core().gate(); gate.peek() != nullptr;) gate.pop();
    EXPECT_EQ(reader.ask("tournament.get", with())["retry_after_ms"], 200);
    EXPECT_EQ(reader.outcome("tournament.get", with({{"limit", 200}})), "ok");
    wait(200ms);
    EXPECT_EQ(reader.ok("tournament.get", with())["tournament"]["standings"].size(), 201U);
}

TEST_F(Following, APrivateServerShowsAGuestOnlyTheirOwn) {
    settings().server.isPrivate = true;
    restart();
    comeBackAll();
    create(kArena, {"Ada"}, {{"public", true}});
    for (int pass = 0; pass < 2; ++pass) {
        for (const char* type : {"tournament.get", "tournament.watch", "tournament.games"}) {
            EXPECT_EQ(connect().outcome(type, with()), "not_signed_in") << type;
            EXPECT_EQ(guest().outcome(type, with()), "forbidden") << type;
            EXPECT_EQ(players["Ada"]->outcome(type, with()), "ok") << type;
        }
        direct("end");
    }
}

}  // namespace
}  // namespace noughts::test
