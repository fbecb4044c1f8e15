// The parts of the SDK that need no server.

#include <set>

#include <gmock/gmock.h>

#include "client/sdk/address.hpp"
#include "client/sdk/detail/backoff.hpp"
#include "client/sdk/detail/thinker.hpp"
#include "client/sdk/loop.hpp"

namespace noughts::sdk {
namespace {

using testing::AllOf;
using testing::Ge;
using testing::Le;
using namespace std::chrono_literals;

TEST(Address, IsReadAsPeoplePasteIt) {
    const std::pair<const char*, const char*> cases[]{
        {"127.0.0.1:8080", "ws://127.0.0.1:8080/ws"},
        {" http://localhost:8080/\n", "ws://localhost:8080/ws"},
        {"localhost", "ws://localhost/ws"},
        {"laptop.local", "ws://laptop.local/ws"},
        {"games.example", "wss://games.example/ws"},
        {"games.example:443", "wss://games.example/ws"},
        {"games.example:8080/ws", "ws://games.example:8080/ws"},
        {"HTTPS://Games.Example/Noughts/#/game/k3", "wss://games.example/Noughts/ws"},
        {"https://games.example/noughts/index.html?a=b", "wss://games.example/noughts/ws"},
        {"wss://games.example:8443/news/ws/", "wss://games.example:8443/news/ws"},
        {"http://[::1]:8080", "ws://[::1]:8080/ws"},
    };
    for (const auto& [pasted, url] : cases) EXPECT_EQ(parseAddress(pasted).value().url(), url);
}

TEST(Address, IsRefusedIfItIsNone) {
    for (const char* text :
         {"", "http://", "ftp://games.example", "games example", "host:0", "host:65536", "host:99999", "host:port",
          "https://ada:secret@games.example", "host/a\r\nHeader: b", "host:80a/b", "host%0d%0aHeader", "[v1.a]"}) {
        EXPECT_FALSE(parseAddress(text)) << text;
    }
}

TEST(Backoff, DoublesUpToItsLimitAndStartsAfresh) {
    Backoff backoff(100ms, 500ms, 1);
    for (const auto full : {100ms, 200ms, 400ms, 500ms, 500ms})
        EXPECT_THAT(backoff.next(), AllOf(Ge(full / 2), Le(full)));
    backoff.reset();
    EXPECT_LE(backoff.next(), 100ms);
}

TEST(Backoff, SpreadsClientsOut) {
    std::set<Backoff::Millis> waits;
    std::mt19937 seeds(1);
    for (int client = 0; client < 100; ++client) waits.insert(Backoff(10s, 10s, seeds()).next());
    EXPECT_GT(waits.size(), 90);
}

TEST(Retries, FindAServerWithinTwoSecondsHoweverLongItWasAwayButSpareOneThatRefuses) {
    const Options defaults;
    Retries retries(defaults.firstRetry, defaults.longestRetry, 1);
    for (int refusals = 0; refusals < 10; ++refusals) std::ignore = retries.next(true);
    EXPECT_GE(retries.next(true), 7500ms);
    std::set<Backoff::Millis> waits;
    for (int attempt = 0; attempt < 100; ++attempt) waits.insert(retries.next(false));
    EXPECT_LT(*waits.rbegin(), 2s);
    EXPECT_GT(waits.size(), 80);
}

TEST(Timer, IsNotCalledOnceCancelledEvenIfItWasDue) {
    Loop loop;
    Timer first(loop);
    Timer second(loop);
    bool called = false;
    first.start(-2ms, [&] {
        second.cancel();
        first.start(1ms, [&] { loop.stop(); });
    });
    second.start(-1ms, [&] { called = true; });
    loop.run();
    EXPECT_FALSE(called);
}

TEST(TimeToThink, NeverRunsOutOfTheClock) {
    for (const proto::Fischer time : {proto::Fischer{1, 0}, proto::Fischer{1, 180}, proto::Fischer{180, 2}}) {
        proto::Game game{.time = time, .position = {.turn = Side::O, .board = {std::string(400, '.'), 20}}};
        proto::Millis left = std::chrono::seconds(time.initialS);
        for (std::size_t ply = 0; ply < 400; ply += 2) {
            game.clock = proto::Clock{.left = {1h, left}};
            left -= timeToThink(game).value();
            ASSERT_GT(left, 0ms);
            left += std::chrono::seconds(time.incrementS);
            game.position.board.cells.replace(ply, 2, "xo");
        }
    }
}

TEST(TimeToThink, UsesMostOfAStrictLimitAndLeavesAMargin) {
    for (const auto& [limit, thought] : {std::pair{20ms, 10ms}, {75ms, 45ms}, {300ms, 200ms}, {60'000ms, 59'500ms}}) {
        const proto::Game game{.time = proto::Strict{static_cast<int>(limit.count())},
                               .position = {.turn = Side::O},
                               .clock = proto::Clock{.left = {1h, limit}}};
        EXPECT_EQ(timeToThink(game), thought);
    }
}

TEST(TimeToThink, MakesTheFirstMoveBeforeTheGameIsAborted) {
    const proto::Game game{.time = proto::Fischer{10'800, 0},
                           .position = {.turn = Side::X},
                           .clock = proto::Clock{.left = {3h, 3h}, .abortIn = 30s}};
    EXPECT_LT(timeToThink(game).value(), 30s);
    proto::Game waiting = game;
    waiting.clock = proto::Clock{.left = {3h, 3h}, .waitsFor = proto::Awaited::Both};
    EXPECT_LT(timeToThink(waiting).value(), 30s);
}

}  // namespace
}  // namespace noughts::sdk
