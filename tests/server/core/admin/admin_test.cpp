#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class Admin : public CoreTest {
protected:
    Admin() : CoreTest({.rateLimits = false, .setupCode = "ABCD-2345"}) {
        root = &person("Root");
        root->ok("admin.claim", {{"code", "abcd2345"}});
    }

    std::string logIn(const std::string& name, const Json& password = kPassword) {
        return connect().outcome("auth.login", {{"name", name}, {"password", password}});
    }

    std::vector<std::string> namesIn(const std::string& type, const std::string& list, const Json& fields) {
        std::vector<std::string> names;
        const Json page = operatorsCommand().ok(type, fields);
        for (const Json& each : page[list]) names.push_back(each["name"].get<std::string>());
        return names;
    }

    Client* root = nullptr;
};

using testing::ElementsAre;
using testing::IsEmpty;

TEST_F(Admin, NobodyElseCanDoAnyOfIt) {
    Client& ada = person("Ada");
    Client& bot = connect().signIn("auth.resume", {{"token", root->ok("bot.create", {{"name", "Marvin"}})["token"]}});
    const Json fields{{"name", "Ada"}, {"new_name", "Eve"}, {"banned", true},
                      {"admin", true}, {"game_id", "x"},    {"players", Json::array({{{"name", "Eve"}}})}};
    for (const std::string type : {"figures", "players", "running", "games", "log", "rename", "ban", "promote",
                                   "delete", "reset_password", "clear_mark", "end_game", "announce", "import"}) {
        for (Client* other : {&ada, &guest(), &bot})
            EXPECT_EQ(other->outcome("admin." + type, fields), "forbidden") << type;
        Client& reader = connect();
        reader.bearer = root->token;
        const bool isDownload = type == "players" || type == "games";
        EXPECT_EQ(reader.outcome("admin." + type, fields), isDownload ? "ok" : "not_signed_in") << type;
    }
    EXPECT_EQ(ada.outcome("admin.claim", {{"code", "ABCD-2345"}}), "not_found");
    root->ok("admin.promote", {{"name", "Ada"}, {"admin", true}});
    EXPECT_EQ(ada.outcome("admin.delete", {{"name", "Root"}}), "forbidden");
    ada.ok("admin.promote", {{"name", "Root"}, {"admin", false}});
    EXPECT_EQ(root->outcome("admin.figures"), "forbidden");
}

TEST_F(Admin, NobodyIsLeftWaitingForAPlayerWhoIsBannedOrDeleted) {
    for (const std::string act : {"admin.ban", "admin.delete"}) {
        const std::string name = act == "admin.ban" ? "Ada" : "Bea";
        Client& away = guest();
        Client& target = person(name);
        const Json challenge{{"variant", "classic"}, {"to", name}};
        away.ok("challenge.create", challenge);
        away.disconnect();
        wait(3s);
        Client& waiting = guest();
        const Table table = seat(waiting, target);
        table.play(kXWins);
        waiting.ok("game.rematch", table.key());
        const Json code = waiting.ok("challenge.create", challenge)["code"];

        root->ok(act, {{"name", name}, {"banned", true}});
        EXPECT_EQ(waiting.last("challenge.ended")["code"], code);
        EXPECT_EQ(waiting.last("game.offered")["offer"], nullptr);
        EXPECT_EQ(resume(away).ok("challenge.list")["challenges"], Json::array());
        EXPECT_EQ(waiting.outcome("game.rematch", table.key()), "forbidden");
        EXPECT_EQ(waiting.outcome("challenge.create", challenge), act == "admin.ban" ? "forbidden" : "not_found");
    }
}

TEST_F(Admin, ABanShutsOutAPlayerAndTheirBotsUntilItIsLifted) {
    Client& ada = person("Ada");
    Client& bea = person("Bea");
    const Json botToken{{"token", ada.ok("bot.create", {{"name", "Marvin"}})["token"]}};
    const Json recovery{{"name", "Ada"}, {"recovery_code", ada.signedIn["recovery_code"]}, {"new_password", kPassword}};
    for (int game = 0; game < 2; ++game) seat(ada, bea, {{"rated", true}}).play(kXWins);
    seat(ada, bea).play({{0, 0}, {1, 1}});

    root->ok("admin.ban", {{"name", "ada"}, {"banned", true}});
    EXPECT_EQ(ada.take("auth.signed_out").size(), 1);
    EXPECT_EQ(bea.last("game.over")["result"]["winner"], "o");
    restart();
    EXPECT_THAT(connect().ask("auth.login", {{"name", "Ada"}, {"password", kPassword}})["message"].get<std::string>(),
                testing::HasSubstr("banned"));
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", ada.token}}), "bad_credentials");
    EXPECT_EQ(connect().outcome("auth.resume", botToken), "bad_credentials");
    EXPECT_EQ(connect().outcome("auth.recover", recovery), "bad_credentials");
    EXPECT_THAT(namesIn("admin.players", "players", {{"only", "banned"}}), ElementsAre("Ada", "Marvin"));
    const Json alone = connect().ok("leaderboard.get", {{"board", "points"}});
    EXPECT_EQ(alone["total"], 1);
    EXPECT_EQ(alone["entries"][0]["rank"], 1);

    operatorsCommand().ok("admin.ban", {{"name", "Ada"}, {"banned", false}});
    EXPECT_EQ(logIn("Ada"), "ok");
    EXPECT_EQ(connect().outcome("auth.resume", botToken), "ok");
    EXPECT_EQ(connect().ok("leaderboard.get", {{"board", "points"}})["entries"][0],
              Json({{"rank", 1}, {"name", "Ada"}, {"score", 4}, {"wins", 2}, {"draws", 0}, {"losses", 1}}));
    EXPECT_THAT(namesIn("leaderboard.get", "entries", {{"board", "rating"}, {"variant", "classic"}}),
                ElementsAre("Ada", "Bea"));
}

TEST_F(Admin, LiftingAnOwnersBanLeavesTheOwnBansOfTheirBots) {
    Client& ada = person("Ada");
    for (const char* name : {"Before", "During", "Never"}) ada.ok("bot.create", {{"name", name}});
    for (const char* name : {"Before", "Ada", "During", "Ada"})
        root->ok("admin.ban", {{"name", name}, {"banned", true}});
    restart();
    operatorsCommand().ok("admin.ban", {{"name", "Ada"}, {"banned", false}});
    EXPECT_THAT(namesIn("admin.players", "players", {{"only", "banned"}}), ElementsAre("Before", "During"));
}

TEST_F(Admin, TheLastAdminCannotDeleteTheirAccountEvenIfTwoAskAtOnce) {
    const Json password{{"password", kPassword}};
    EXPECT_EQ(root->outcome("account.delete", password), "forbidden");
    Client& ada = person("Ada");
    for (int twice = 0; twice < 2; ++twice) root->ok("admin.promote", {{"name", "Ada"}, {"admin", true}});
    root->send("account.delete", password);
    ada.send("account.delete", password);
    settle();
    EXPECT_EQ(ada.last("error")["code"], "forbidden");
    restart();
    EXPECT_THAT(namesIn("admin.players", "players", {{"only", "admins"}}), ElementsAre("Ada"));
    EXPECT_EQ(resume(ada).outcome("account.delete", password), "forbidden");
}

TEST_F(Admin, DemotingTheLastAdminDoesNotBringTheSetupCodeBack) {
    operatorsCommand().ok("admin.promote", {{"name", "Root"}, {"admin", false}});
    restart();
    EXPECT_FALSE(core().needsFirstAdmin());
    EXPECT_EQ(person("Eve").outcome("admin.claim", {{"code", "ABCD-2345"}}), "not_found");
}

TEST_F(Admin, NoNumberOfLaterActsPushesOneOutOfTheLog) {
    const std::vector<core::Record> flood(10'001, core::AuditRow{.kind = proto::ActKind::Announce});
    store::Writer(file()).commit(flood);
    EXPECT_EQ(count("SELECT count(*) FROM acts"), 10'002);
}

TEST_F(Admin, EachActWorksAndIsRecorded) {
    Client& ada = person("Ada");
    const Json shape{{"kind", "line"}, {"colour", "red"}, {"filled", false}, {"x1", 0},
                     {"y1", 0},        {"x2", 9},         {"y2", 9}};
    ada.ok("mark.set", {{"mark", {{"shapes", {shape}}}}});
    const Table table = seat(ada, guest());
    table.play({{0, 0}, {1, 1}});
    EXPECT_THAT(namesIn("admin.players", "players", {{"only", "marked"}}), ElementsAre("Ada"));
    EXPECT_EQ(root->ok("admin.running")["games"][0]["id"], table.id);

    root->ok("admin.clear_mark", {{"name", "Ada"}});
    EXPECT_TRUE(resume(ada).signedIn["mark"].is_null());
    root->ok("admin.end_game", table.key());
    EXPECT_EQ(table.game()["result"]["reason"], "aborted");
    EXPECT_EQ(root->outcome("admin.rename", {{"name", "Ada"}, {"new_name", "ROOT"}}), "name_taken");
    root->ok("admin.rename", {{"name", "Ada"}, {"new_name", "ADA"}});
    root->ok("admin.rename", {{"name", "Ada"}, {"new_name", "Grace"}});
    const Json slip = operatorsCommand().ok("admin.reset_password", {{"name", "Grace"}});
    EXPECT_EQ(connect().outcome("auth.resume", {{"token", ada.token}}), "bad_credentials");
    EXPECT_EQ(logIn("Grace"), "bad_credentials");
    EXPECT_EQ(logIn("Grace", slip["password"]), "ok");
    const Json renamed = root->ok("admin.log")["acts"][1];
    EXPECT_EQ(Json({renamed["by"], renamed["player"], renamed["detail"]}), Json({"Root", "Grace", "ADA"}));
    root->ok("admin.delete", {{"name", "Grace"}});
    EXPECT_EQ(root->outcome("user.get", {{"name", "Grace"}}), "not_found");

    const Json acts = root->ok("admin.log")["acts"];
    std::vector<std::string> kinds;
    for (const Json& act : acts) kinds.push_back(act["kind"].get<std::string>());
    EXPECT_THAT(kinds, ElementsAre("delete", "reset_password", "rename", "rename", "end_game", "clear_mark", "claim"));
    EXPECT_TRUE(acts[1]["by"].is_null());
    EXPECT_THAT(acts.dump(), testing::Not(testing::ContainsRegex("Ada|ADA|Grace")));
    EXPECT_THAT(log, testing::Contains(testing::StartsWith("admin: ")).Times(7));
    EXPECT_THAT(log, testing::Not(testing::Contains(testing::HasSubstr(slip["password"].get<std::string>()))));
}

TEST_F(Admin, FiguresAndListsTellWhatIsThere) {
    Client& ada = person("Adaline");
    Client& bea = person("Bernadal");
    ada.ok("activity.report", {{"what", "rate"}, {"stars", 4}});
    for (int game = 0; game < 201; ++game) ada.ok("game.draw", seatAtDevice(ada).key());
    const Table table = seat(ada, bea);
    table.play({{0, 0}});
    guest().ok("queue.join", {{"variant", "super"}});
    Json figures = root->ok("admin.figures");
    for (const char* field : {"type", "id", "started_at"}) figures.erase(field);
    EXPECT_EQ(figures, Json({{"online", 4},
                             {"running", 1},
                             {"waiting", 1},
                             {"moves", 1},
                             {"people", 3},
                             {"guests", 1},
                             {"bots", 0},
                             {"games", 202},
                             {"stars", {0, 0, 0, 1, 0}},
                             {"restart_in_ms", nullptr},
                             {"backup_age_s", nullptr},
                             {"problems", Json::array()},
                             {"processes", Json::array()}}));
    wait(3s);
    guest().ok("queue.join", {{"variant", "super"}});
    EXPECT_THAT(queueWaits, testing::UnorderedElementsAre(0s, 3s));

    const Json first = root->ok("admin.players", {{"search", "DAL"}, {"limit", 1}});
    EXPECT_EQ(first["players"][0]["unfinished_games"], Json({table.id}));
    EXPECT_EQ(first["players"][0]["online"], true);
    EXPECT_THAT(namesIn("admin.players", "players", {{"search", "DAL"}, {"cursor", first["next"]}}),
                ElementsAre("Bernadal"));
    EXPECT_THAT(namesIn("admin.players", "players", {{"search", "%"}}), IsEmpty());
    EXPECT_THAT(namesIn("admin.players", "players", {{"only", "rated"}}), ElementsAre("Adaline"));
    const Json rest = root->ok("admin.games", {{"cursor", root->ok("admin.games")["next"]}});
    EXPECT_EQ(rest["games"].size(), 1);
    EXPECT_TRUE(rest["next"].is_null());
}

TEST_F(Admin, ARestartIsToldToEveryoneAndToNewcomersUntilItIsCalledOff) {
    Client& visitor = connect();
    root->ok("admin.announce", {{"in_s", 60}});
    EXPECT_EQ(visitor.last("server.restarting")["in_ms"], 60'000);
    wait(20s);
    Client& newcomer = guest();
    EXPECT_EQ(newcomer.last("server.restarting")["in_ms"], 40'000);
    root->ok("admin.announce");
    EXPECT_EQ(newcomer.last("server.restarting"), Json({{"type", "server.restarting"}, {"in_ms", nullptr}}));
    EXPECT_THAT(guest().take("server.restarting"), IsEmpty());
}

TEST_F(Admin, AnImportMakesEveryAccountOrNone) {
    Json players = Json::array({{{"name", "Ada"}, {"password", kPassword}}});
    for (int pupil = 1; pupil < 40; ++pupil) players.push_back({{"name", " Pupil " + std::to_string(pupil)}});
    Json faulty = players;
    faulty[1] = {{"name", "ADA"}};
    faulty[2] = {{"name", "root"}};
    faulty[3] = {{"name", "<b>"}, {"password", "short"}};
    restart();
    Client& command = operatorsCommand();
    Json found = Json::array();
    const Json refused = command.ok("admin.import", {{"players", faulty}});
    for (const Json& fault : refused["faults"]) found.push_back({fault["index"], fault["same_as"]});
    EXPECT_EQ(found, Json({{1, 0}, {2, nullptr}, {3, nullptr}, {3, nullptr}}));
    EXPECT_EQ(command.ok("admin.import", {{"players", players}, {"dry_run", true}})["faults"], Json::array());
    EXPECT_EQ(count("SELECT count(*) FROM accounts"), 1);

    const Json slips = command.ok("admin.import", {{"players", players}})["players"];
    restart();
    EXPECT_TRUE(slips[0]["password"].is_null());
    EXPECT_EQ(slips[39]["name"], "Pupil 39");
    EXPECT_EQ(logIn("Ada"), "ok");
    EXPECT_EQ(logIn("Pupil 39", slips[39]["password"]), "ok");
    EXPECT_EQ(logIn("Pupil 39", slips[38]["password"]), "bad_credentials");
}

TEST_F(Admin, ANameTakenDuringAnImportStopsAllOfIt) {
    Json players = Json::array();
    for (int pupil = 0; pupil < 20; ++pupil) players.push_back({{"name", "Pupil " + std::to_string(pupil)}});
    root->send("admin.import", {{"players", players}});
    for (int step = 0; step < 3; ++step) ASSERT_TRUE(deliver() && finishJob());
    person("Pupil 19");
    EXPECT_EQ(root->last("ok")["faults"][0]["index"], 19);
    EXPECT_EQ(count("SELECT count(*) FROM accounts"), 2);
}

TEST_F(Admin, ACommandWithNoServerRunningCostsNobodyTime) {
    const Table table = seatGuests(fischer(5, 0));
    table.play({{0, 0}, {1, 1}});
    settings().serving = false;
    restart();
    wait(10min);
    EXPECT_TRUE(operatorsCommand().ok("game.get", table.key())["game"]["result"].is_null());
}

}  // namespace
}  // namespace noughts::test
