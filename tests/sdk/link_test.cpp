// Servers that are away, frozen or full, and links that die.

#include <gmock/gmock.h>
#include <noughts/sdk.hpp>

#include "tests/sdk/live_server.hpp"
#include "tests/sdk/next_event.hpp"
#include "tests/sdk/relay.hpp"

namespace noughts::sdk {
namespace {

using namespace std::chrono_literals;

/// Ada has X in an online game with a clock, which Ben has joined.
class BadLink : public testing::Test {
protected:
    void SetUp() override {
        BlockingClient ada(person());
        token = ada.ask(proto::AuthGuest{}).value().token;
        const proto::ChallengeCreate wish{"classic", proto::Fischer{600, 0}, false, proto::SideChoice::X};
        const std::string code = ada.ask(wish).value().code;
        ASSERT_TRUE(ben.ask(proto::AuthGuest{}));
        gameId = ben.ask(proto::ChallengeAccept{code}).value().gameId;
    }

    [[nodiscard]] Options person() const {
        Options options = server.options(token);
        options.forPerson = true;
        options.probeAfter = 100ms;
        return options;
    }

    proto::Game game() { return ben.ask(proto::GameGet{gameId}).value().game; }

    test::LiveServer server;
    BlockingClient ben{server.options()};
    std::string token;
    std::string gameId;
};

TEST_F(BadLink, AFrozenServerIsNoticedAndStillHasTheConnectionWhenItThaws) {
    test::Relay relay(server.options().address);
    Options options = person();
    options.address = relay.address();
    BlockingClient ada(options);
    next<Connected>(ada);
    relay.takeNoMore();
    server.freeze();
    while (next<LinkChanged>(ada).state != LinkState::Silent) {
    }
    server.thaw();
    EXPECT_TRUE(ada.ask(proto::Ping{}));
    EXPECT_NE(next<LinkChanged>(ada).state, LinkState::Silent);
}

TEST_F(BadLink, AMoveOnADeadLinkIsSentOnANewOneThoughTheFirstOfThoseDiesToo) {
    test::Relay relay(server.options().address);
    Options options = person();
    options.address = relay.address();
    options.silenceTimeout = options.connectTimeout = 1h;
    BlockingClient ada(options);
    next<Connected>(ada);
    relay.killLinks();
    relay.killLinksAgain();
    EXPECT_TRUE(ada.ask(proto::GameMove{gameId, 0, {1, 1}}));
    EXPECT_THAT(next<Disconnected>(ada).message, testing::HasSubstr("stopped answering"));
    EXPECT_THAT(game().moves, testing::ElementsAre(Cell{1, 1}));
}

TEST_F(BadLink, ADeadLinkIsReplacedWhileWaitingForTheOpponent) {
    test::Relay relay(server.options().address);
    Options options = person();
    options.address = relay.address();
    options.silenceTimeout = 1h;
    BlockingClient ada(options);
    ASSERT_TRUE(ada.ask(proto::GameMove{gameId, 0, {1, 1}}));
    relay.killLinks();
    ASSERT_TRUE(ben.ask(proto::GameMove{gameId, 1, {0, 0}}));
    while (next<Connected>(ada).signedIn.value().games.at(0).game.moves.size() < 2) {
    }
}

TEST_F(BadLink, APersonStartsNoClockUntilTheyLookAndLooksAgainAfterARestart) {
    BlockingClient ada(person());
    next<Connected>(ada);
    EXPECT_FALSE(game().players.x.looking);
    EXPECT_TRUE(game().clock.value().waitsFor);
    ada.look(gameId);
    while (!next<proto::GamePresence>(ada).players.x.looking) {
    }
    EXPECT_FALSE(game().clock.value().waitsFor);

    server.crash();
    server.start();
    EXPECT_TRUE(next<Connected>(ada).signedIn.value().games.at(0).game.players.x.looking);
}

TEST(Retrying, StaysQuickWhileTheServerIsAway) {
    test::LiveServer server;
    server.crash();
    BlockingClient client({.address = server.options().address, .firstRetry = 1h, .longestRetry = 1h});
    EXPECT_LE(next<Disconnected>(client).retryIn, 1500ms);
}

TEST(Retrying, SlowsDownAtAServerThatIsFull) {
    const test::LiveServer server({"--max-connections", "1"});
    BlockingClient only(server.options());
    next<Connected>(only);
    BlockingClient client({.address = server.options().address, .firstRetry = 1h, .longestRetry = 1h});
    const auto refused = next<Disconnected>(client);
    EXPECT_THAT(refused.message, testing::HasSubstr("HTTP 503"));
    EXPECT_GE(refused.retryIn, 30min);
}

TEST(Retrying, SlowsDownAtAServerThatGreetsAndCloses) {
    test::LiveServer server;
    BlockingClient client({.address = server.options().address, .firstRetry = 1h, .longestRetry = 1h});
    next<Connected>(client);
    server.crash();
    EXPECT_GE(next<Disconnected>(client).retryIn, 30min);
}

}  // namespace
}  // namespace noughts::sdk
