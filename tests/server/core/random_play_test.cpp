// Random players, with commits, reads, time and crashes interleaved at random.

#include <map>
#include <random>

#include "tests/server/core/rig.hpp"

namespace noughts::test {
namespace {

class RandomPlay : public Rig, public testing::TestWithParam<int> {
protected:
    struct Player {
        Client* client = nullptr;
        int asked = 0;
        int answered = 0;
        bool signedOut = true;
        Json game;  ///< The newest that it knows itself to be in.
    };

    /// What anyone has been told of a game.
    struct Heard {
        std::map<std::size_t, Json> moves;
        Json position;
        Json result;
    };

    std::size_t below(std::size_t limit) { return random() % limit; }

    Json anyOf(const std::vector<Json>& items) {
        // Mostly a recent one.
        if (items.empty()) return "none";
        return items[items.size() - 1 - below(below(8) == 0 ? items.size() : std::min<std::size_t>(items.size(), 3))];
    }

    std::pair<std::string, Json> anyRequest(const Player& player) {
        const Json id = player.game.is_null() || below(5) == 0 ? anyOf(gameIds) : player.game;
        Json terms = std::array{Json::object(), fischer(20, 1), quick(3)}[below(3)];
        terms["variant"] = "classic";
        const Json account{{"name", "Player " + std::to_string(below(6))}, {"password", kPassword}};
        const Json game{{"game_id", id}};
        if (player.signedOut && below(2) == 0) return {"auth.resume", {{"token", anyOf(tokens)}}};
        if (player.signedOut && below(2) == 0) return {"auth.guest", {}};
        if (const auto known = heard.find(id.get<std::string>());
            known != heard.end() && known->second.result.is_null() && below(4) != 0) {
            const Json& position = known->second.position;
            const Json move =
                position["legal"].empty() ? Json{0, 0} : position["legal"][below(position["legal"].size())];
            return {"game.move", {{"game_id", id}, {"ply", position["ply"]}, {"move", move}}};
        }
        Json seats = terms;
        seats.update({{"x", Json::object()}, {"o", {{"token", anyOf(tokens)}}}});
        Json alone = terms;
        alone.update({{"x", {{"computer", "medium"}}}, {"o", below(2) == 0 ? seats["o"] : Json::object()}});
        if (below(2) == 0) alone["moves"] = {{0, 0}, {1, 1}};
        const Json someone{{"name", below(4) == 0 ? Json("House Bot Easy") : account["name"]}};
        Json named = terms;
        named["to"] = someone["name"];
        const std::vector<std::pair<std::string, Json>> requests{
            {"auth.guest", {}},
            {"auth.register", account},
            {"auth.login", account},
            {"auth.logout", {}},
            {"auth.resume", {{"token", anyOf(tokens)}}},
            {"auth.resume", {{"token", anyOf(tokens)}}},
            {"queue.join", terms},
            {"queue.join", terms},
            {"queue.leave", {}},
            {"challenge.create", terms},
            {"challenge.accept", {{"code", anyOf(codes)}}},
            {"challenge.cancel", {{"code", anyOf(codes)}}},
            {"challenge.create", named},
            {"challenge.decline", {{"code", anyOf(codes)}}},
            {"challenge.list", {}},
            {"block.add", someone},
            {"block.remove", someone},
            {"game.create", seats},
            {"game.create", alone},
            {"game.hint", game},
            {"game.name", {{"game_id", id}, {"name", "Kept"}}},
            {"game.discard", game},
            {"game.pause", game},
            {"game.emote", {{"game_id", id}, {"emote", "wow"}}},
            {"game.series", game},
            {"game.live", {}},
            {"settings.set", {{"custom_marks", true}}},
            {"game.take_back", game},
            {"bot.delete", {{"name", "Bot " + std::to_string(below(6))}}},
            {"game.rematch", game},
            {"game.rematch", game},
            {"game.draw", game},
            {"game.decline", game},
            {"game.resign", game},
            {"game.abort", game},
            {"game.watch", game},
            {"game.unwatch", game},
            {"game.list", {}},
            {"lobby.watch", {}},
            {"user.get", {}},
            {"bot.create", {{"name", "Bot " + std::to_string(below(6))}}},
            {"account.export", {}},
            {"account.delete", {{"password", kPassword}}}};
        return requests[below(requests.size())];
    }

    void hear(Player& player, const Json& message) {
        if (message.contains("id")) {
            ASSERT_EQ(message["id"], ++player.answered);
        }
        ASSERT_NE(message.value("code", ""), "rate_limited") << "a handler never got what it asked for";
        if (message.value("code", "") == "not_signed_in") player.signedOut = true;
        if (message.contains("token") && message.contains("games")) {
            player.signedOut = false;
            player.game = message["games"].empty() ? Json() : message["games"].back()["game"]["id"];
        }
        if (message.contains("token")) tokens.push_back(message["token"]);
        if (message["type"] == "ok" && message.contains("code")) codes.push_back(message["code"]);
        if (message["type"] == "game.started") {
            player.game = message["game"]["id"];
            if (!heard.contains(message["game"]["id"].get<std::string>())) gameIds.push_back(message["game"]["id"]);
            heard[message["game"]["id"].get<std::string>()].position = message["game"]["position"];
        } else if (message["type"] == "game.moved" && heard.contains(message["game_id"].get<std::string>())) {
            Heard& game = heard[message["game_id"].get<std::string>()];
            game.position = message["position"];
            const auto [move, isNew] = game.moves.emplace(game.position["ply"].get<std::size_t>() - 1, message["move"]);
            ASSERT_EQ(move->second, message["move"]);
        } else if (message["type"] == "game.over" && heard.contains(message["game_id"].get<std::string>())) {
            heard[message["game_id"].get<std::string>()].result = message["result"];
        }
    }

    void step() {
        Player& player = players[below(players.size())];
        if (player.client == nullptr || !player.client->open) player = {&connect()};
        const auto roll = below(1000);
        if (roll < 500 && !player.client->waiting) {
            auto [type, fields] = anyRequest(player);
            player.asked = player.client->send(type, std::move(fields));
        } else if (roll < 650) {
            finishJob(below(5));
        } else if (roll < 750) {
            startCommit();
        } else if (roll < 850) {
            finishCommit();
        } else if (roll < 980) {
            skip(core::Millis(below(1000)));
            core().tick(now());
        } else if (roll < 998) {
            player.client->disconnect();
        } else {
            restart();
        }
        deliver();
        readInboxes();
    }

    void readInboxes() {
        for (Player& each : players) {
            if (each.client == nullptr) continue;
            for (const Json& message : std::exchange(each.client->inbox, {})) hear(each, message);
        }
    }

    std::mt19937 random{static_cast<unsigned>(GetParam())};
    std::array<Player, 5> players;
    std::vector<Json> tokens;
    std::vector<Json> codes;
    std::vector<Json> gameIds;
    std::map<std::string, Heard> heard;
};

TEST_P(RandomPlay, EveryRequestIsAnsweredInOrderNothingHeardIsLostAndMemoryEmpties) {
    for (int steps = 0; steps < 16000; ++steps) ASSERT_NO_FATAL_FAILURE(step());
    settle();
    readInboxes();
    for (const Player& player : players) {
        if (!player.client->open) continue;
        EXPECT_EQ(player.answered, player.asked);
        player.client->disconnect();
    }
    wait(3min);
    EXPECT_EQ(core().census().games + core().census().connections, 0);
    EXPECT_EQ(core().census().accounts, count("SELECT count(house_level) FROM accounts"));

    restart();
    Client& visitor = connect();
    std::size_t moves = 0;
    for (const auto& [id, game] : heard) {
        Json stored = visitor.ok("game.get", {{"game_id", id}})["game"];
        for (const auto& [ply, move] : game.moves) EXPECT_EQ(stored["moves"][ply], move);
        EXPECT_TRUE(game.result.is_null() || stored["result"] == game.result);
        moves += game.moves.size();
    }
    EXPECT_EQ(count("SELECT total(games) FROM standings"), count("SELECT count(*) FROM played"));
    EXPECT_EQ(count("SELECT total(players) FROM score_counts"), count("SELECT count(*) FROM entries"));
    EXPECT_GT(heard.size(), 20);
    EXPECT_GT(moves, 100);
}

INSTANTIATE_TEST_SUITE_P(Seeds, RandomPlay, testing::Range(0, 6));

}  // namespace
}  // namespace noughts::test
