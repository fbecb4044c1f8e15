#include <list>
#include <thread>

#include <gmock/gmock.h>
#include <noughts/sdk.hpp>

#include "tests/sdk/live_server.hpp"
#include "tests/sdk/next_event.hpp"

namespace noughts::sdk {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using namespace std::chrono_literals;

class Sdk : public testing::Test {
protected:
    /// A guest with a game at one device.
    std::pair<std::string, std::string> guestWithGame() {
        BlockingClient client(server.options());
        const std::string token = client.ask(proto::AuthGuest{}).value().token;
        return {token, client.ask(proto::GameCreate{"classic", {}, {}, {.name = "Grace"}}).value().gameId};
    }

    template <class Kind>
    Kind runUntil(Client& client) {
        const auto heard = std::make_shared<std::optional<Kind>>();
        client.on<Kind>([heard](const Kind& event) { *heard = event; });
        loop.runUntil([&] { return heard->has_value(); });
        return **heard;
    }

    test::LiveServer server;
    Loop loop;
};

TEST_F(Sdk, ABlockingProgramPlaysAndFollowsAGame) {
    const auto [token, gameId] = guestWithGame();
    BlockingClient client(server.options(token));
    proto::Game game = next<Connected>(client).signedIn.value().games.at(0).game;
    int ply = 0;
    for (const Cell move : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}, Cell{0, 2}}) {
        ASSERT_TRUE(client.ask(proto::GameMove{gameId, ply++, move}));
    }
    while (!game.result) follow(game, client.nextEvent(60s).value());
    EXPECT_EQ(game.position.board.cells, "xxxoo....");
    EXPECT_EQ(game.moves.size(), 5);
    EXPECT_EQ(game.result->outcome, (Outcome{Side::X, Reason::Line}));
}

TEST_F(Sdk, ARefusalHasItsCodeAndFields) {
    const auto [token, gameId] = guestWithGame();
    const Error error = BlockingClient(server.options(token)).ask(proto::GameMove{gameId, 3, {0, 0}}).error();
    EXPECT_EQ(error.fate, Fate::Refused);
    EXPECT_EQ(error.code, proto::ErrorCode::StalePly);
    EXPECT_EQ(error.position.value().legal.size(), 9);
}

TEST_F(Sdk, AMoveOutlivesACrashAndOtherRequestsFailClearly) {
    const auto [token, gameId] = guestWithGame();
    Client client(loop, server.options(token));
    runUntil<Connected>(client);

    server.freeze();
    std::optional<Reply<proto::GameMove>> moved;
    std::vector<Fate> fates;
    client.ask(proto::GameMove{gameId, 0, {1, 1}}, [&](const auto& reply) { moved = reply; });
    client.ask(proto::GameResign{gameId}, [&](const auto& reply) { fates.push_back(reply.error().fate); });
    loop.poll();
    server.crash();
    EXPECT_THAT(runUntil<Disconnected>(client).message, HasSubstr("Lost the connection"));
    client.ask(proto::GameResign{gameId}, [&](const auto& reply) { fates.push_back(reply.error().fate); });
    EXPECT_THAT(runUntil<Disconnected>(client).message, HasSubstr("Cannot connect"));
    EXPECT_THAT(fates, ElementsAre(Fate::Unanswered, Fate::NotSent));
    EXPECT_FALSE(moved);

    server.start();
    loop.runUntil([&] { return moved.has_value(); });
    EXPECT_TRUE(*moved);
    const auto game = BlockingClient(server.options()).ask(proto::GameGet{gameId}).value().game;
    EXPECT_THAT(game.moves, ElementsAre(Cell{1, 1}));
    EXPECT_FALSE(game.result);
}

TEST_F(Sdk, FindsADeadLinkAndComesBack) {
    Options options = server.options();
    options.silenceTimeout = 1s;
    Client client(loop, options);
    runUntil<Connected>(client);
    server.freeze();
    EXPECT_THAT(runUntil<Disconnected>(client).message, HasSubstr("stopped answering"));
    server.thaw();
    runUntil<Connected>(client);
}

TEST_F(Sdk, GivesUpAnAttemptThatGetsNoAnswer) {
    Options options = server.options();
    options.connectTimeout = 50ms;
    server.freeze();
    EXPECT_EQ(BlockingClient(options).ask(proto::Ping{}).error().fate, Fate::NotSent);
    server.thaw();
}

TEST_F(Sdk, ComesBackAsWhoeverItLastWas) {
    BlockingClient client(server.options());
    const std::string name = client.ask(proto::AuthGuest{}).value().user.name;
    const auto restart = [&] {
        server.crash();
        next<Disconnected>(client);
        server.start();
        return next<Connected>(client).signedIn;
    };
    EXPECT_EQ(restart().value().user.name, name);
    ASSERT_FALSE(client.ask(proto::AuthResume{"wrong"}));
    EXPECT_FALSE(restart());
}

TEST_F(Sdk, ARefusedTokenLeavesAVisitor) {
    BlockingClient client(server.options("wrong"));
    EXPECT_TRUE(std::holds_alternative<proto::SignedOut>(client.nextEvent(60s).value()));
    EXPECT_FALSE(next<Connected>(client).signedIn);
    EXPECT_EQ(client.ask(proto::GameList{}).error().code, proto::ErrorCode::NotSignedIn);
}

TEST_F(Sdk, RefusesRequestsPastItsLimits) {
    Client client(loop, server.options());
    std::vector<Fate> failures;
    std::size_t answers = 0;
    const auto count = [&](const auto& reply) {
        ++answers;
        if (!reply) failures.push_back(reply.error().fate);
    };
    client.ask(proto::GameGet{std::string(20'000, 'a')}, count);
    for (std::size_t i = 0; i <= kMaxUnanswered; ++i) client.ask(proto::Ping{}, count);
    EXPECT_EQ(answers, 0);
    loop.runUntil([&] { return answers == kMaxUnanswered + 2; });
    EXPECT_THAT(failures, ElementsAre(Fate::NotSent, Fate::NotSent));
}

TEST_F(Sdk, ManyClientsShareAThreadAndMayEndInTheirOwnCallbacks) {
    std::list<Client> clients;
    int late = 0;
    for (int i = 0; i < 200; ++i) {
        const auto client = clients.emplace(clients.end(), loop, server.options());
        client->ask(proto::AuthGuest{}, [&, client](const auto& reply) {
            EXPECT_TRUE(reply);
            clients.erase(client);
        });
        client->ask(proto::Ping{}, [&](const auto&) { ++late; });
    }
    loop.runUntil([&] { return clients.empty(); });
    loop.poll();
    EXPECT_EQ(late, 0);
}

TEST_F(Sdk, ABotResignsOnlyTheGameInWhichItsChooserFails) {
    BlockingClient owner(server.options());
    ASSERT_TRUE(owner.ask(proto::AuthRegister{"Ada", "plum-kettle-orbit-47"}));
    const std::string token = owner.ask(proto::BotCreate{"Marvin"}).value().token;
    const Chooser choose = [](const Turn& turn) {
        if (turn.game.variant == "super") throw std::runtime_error("Too hard.");
        return turn.game.variant == "gomoku" ? Cell{99, 99} : Cell{2, 1};
    };
    const std::jthread bot(
        [&](const std::stop_token& stop) { EXPECT_TRUE(runBot(server.options(token), {}, choose, stop)); });

    const auto challengeAt = [](const char* variant) {
        return proto::ChallengeCreate{
            .variant = variant, .time = proto::Fischer{600, 0}, .side = proto::SideChoice::O, .to = "Marvin"};
    };
    for (const char* variant : {"super", "gomoku"}) {
        ASSERT_TRUE(owner.ask(challengeAt(variant)));
        EXPECT_EQ(next<proto::GameOver>(owner).result.outcome, (Outcome{Side::O, Reason::Resign}));
    }
    ASSERT_TRUE(owner.ask(challengeAt("classic")));
    EXPECT_EQ(next<proto::GameMoved>(owner).move, (Cell{2, 1}));
}

TEST_F(Sdk, ABotSolvesAPuzzleAndLeavesItAloneWithoutASolver) {
    BlockingClient owner(server.options());
    ASSERT_TRUE(owner.ask(proto::AuthRegister{"Ada", "plum-kettle-orbit-47"}));
    const Options asBot = server.options(owner.ask(proto::BotCreate{"Marvin"}).value().token);
    BlockingClient twin(asBot);
    ASSERT_TRUE(twin.ask(proto::Ping{}));
    const auto running = [&](const BotOptions& options) {
        const Chooser firstCell = [](const Turn& turn) { return turn.game.position.legal.front(); };
        return std::jthread([=](const std::stop_token& stop) { EXPECT_TRUE(runBot(asBot, options, firstCell, stop)); });
    };
    proto::Game game;
    {
        const auto bot = running({.puzzle = proto::GameCreate{.variant = "missile", .seed = 2026}});
        game = next<proto::GameStarted>(twin).own.game;
        ASSERT_TRUE(owner.ask(proto::ChallengeCreate{
            .variant = "classic", .time = proto::Fischer{600, 0}, .side = proto::SideChoice::O, .to = "Marvin"}));
        const std::string other = next<proto::GameMoved>(twin).gameId;
        EXPECT_NE(other, game.id);
    }
    const auto bot = running({.solve = [&](const Turn& turn) {
        return BlockingClient(asBot).ask(proto::GameHint{turn.game.id}).value().move;
    }});
    while (game.position.turn) follow(game, next<proto::GameMoved>(twin));
    const proto::Game stored = twin.ask(proto::GameGet{game.id}).value().game;
    EXPECT_EQ(stored.result.value().outcome, (Outcome{Side::X, Reason::Reached}));
    EXPECT_EQ(game.moves, stored.moves);
    EXPECT_EQ(game.puzzle.value().launchers, stored.puzzle.value().launchers);
}

}  // namespace
}  // namespace noughts::sdk
