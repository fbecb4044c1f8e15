// A rig with one tournament of classic, its organiser, and its players by their nicknames.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "tests/server/core/rig.hpp"

namespace noughts::test {

inline const Json kArena{{"format", "arena"}, {"minutes", 10}};
inline const Json kRoundRobin{{"format", "round-robin"}};
inline Json swiss(int rounds) {
    return {{"format", "swiss"}, {"rounds", rounds}};
}

class TournamentTest : public CoreTest {
protected:
    using Names = std::vector<std::string>;

    TournamentTest() : host(&person("Teacher")) {}

    /// The break is 10 s, and the clock 3 minutes.
    static Json terms(const Json& format, const Json& more = Json::object()) {
        Json fields = fischer(180, 0);
        fields.update({{"name", "Class 7b"}, {"variant", "classic"}});
        fields.update(format);
        fields.update(more);
        return fields;
    }

    void create(const Json& format, const Names& guests = {}, const Json& more = Json::object()) {
        code = host->ok("tournament.create", terms(format, more))["code"].get<std::string>();
        players.clear();
        for (const std::string& name : guests) join(name);
    }

    void start(const Json& format, const Names& guests, const Json& more = Json::object()) {
        create(format, guests, more);
        direct("start");
    }

    Client& join(const std::string& nickname) { return join(nickname, guest()); }
    Client& join(const std::string& name, Client& client) {
        client.ok("tournament.join", with({{"nickname", name}}));
        return *(players[name] = &client);
    }

    void direct(const std::string& verb, const Json& fields = Json::object()) {
        host->ok("tournament." + verb, with(fields));
        wait(100ms);
    }

    [[nodiscard]] Json with(Json fields = Json::object()) const {
        fields["code"] = code;
        return fields;
    }

    Json shown() { return operatorsCommand().ok("tournament.get", with())["tournament"]; }
    Json pairings() { return operatorsCommand().ok("tournament.games", with())["pairings"]; }

    /// Null for one who is not in the standings.
    Json line(const std::string& name) {
        const Json tournament = shown();
        for (const Json& each : tournament["standings"]) {
            if (each["name"] == name) return each;
        }
        return nullptr;
    }

    std::vector<Table> tables() {
        std::vector<Table> running;
        const Json tournament = shown();
        for (const Json& board : tournament["boards"]) {
            running.push_back({players.at(board["x"].get<std::string>()), players.at(board["o"].get<std::string>()),
                               board["game_id"].get<std::string>()});
        }
        return running;
    }

    /// The game that this player is playing.
    Table tableOf(const std::string& name) {
        const Json game = players.at(name)->ok("game.list")["games"].back()["game"];
        Table table{nullptr, nullptr, game["id"].get<std::string>()};
        for (const auto& [nickname, client] : players) {
            if (game["players"]["x"]["name"] == client->name) table.x = client;
            if (game["players"]["o"]["name"] == client->name) table.o = client;
        }
        return table;
    }

    /// Has both sides move, unless they have, so that a resignation is no walkover.
    static void open(const Table& table) {
        if (table.game()["moves"].empty()) table.play({{0, 0}, {1, 1}});
    }

    /// The loser resigns the game that they are playing, after a move by each side.
    void beat(const std::string& loser) {
        const Table table = tableOf(loser);
        open(table);
        players.at(loser)->ok("game.resign", table.key());
        wait(10ms);
    }

    /// X wins every game that is running, and the break passes.
    void playRound() {
        for (const Table& table : tables()) {
            open(table);
            table.o->ok("game.resign", table.key());
        }
        wait(10'100ms);
    }

    void comeBack(const std::string& name) { players[name] = &resume(*players.at(name)); }

    void comeBackAll() {
        host = &resume(*host);
        for (auto& [name, client] : players) client = &resume(*client);
        wait(100ms);
    }

    Client* host;
    std::string code;
    std::map<std::string, Client*> players;
};

}  // namespace noughts::test
