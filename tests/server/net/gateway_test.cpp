// The gateway on real loopback sockets, with a fake clock and a backend that only takes notes.

#include "server/net/gateway.hpp"

#include <netinet/tcp.h>

#include <array>
#include <cstdlib>
#include <deque>
#include <thread>
#include <utility>

#include <gmock/gmock.h>
#include <boost/asio/write.hpp>

#include "proto/accounts/auth.hpp"
#include "proto/tournaments/entering.hpp"
#include "server/net/limits.hpp"
#include "server/net/transport/asio.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::net {
namespace {

using namespace std::chrono_literals;
using namespace std::string_literals;
using testing::HasSubstr;

constexpr std::array<EmbeddedFile, 1> kOnePage{{{"index.html", "page"}}};

/// A client's frame, masked with zeros.
std::string frame(char opcode, const std::string& payload) {
    return std::string{static_cast<char>(0x80 | opcode), static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} +
           payload;
}

struct Remote {
    Socket socket;
    std::string heard;
    bool reading = true;
    bool ended = false;

    /// Returns once the other end's kernel has the bytes, so that what follows does not race with them.
    void send(const std::string& bytes) {
        asio::write(socket, asio::buffer(bytes));
        const auto deadline = std::chrono::steady_clock::now() + 20s;
        while (isUnacknowledged()) {
            ASSERT_LT(std::chrono::steady_clock::now(), deadline);
            std::this_thread::sleep_for(100us);
        }
    }

    bool isUnacknowledged() {
        tcp_info state{};
        socklen_t size = sizeof state;
        EXPECT_EQ(::getsockopt(socket.native_handle(), IPPROTO_TCP, TCP_INFO, &state, &size), 0);
        return state.tcpi_unacked > 0 && state.tcpi_state != TCP_CLOSE;
    }
};

class Sockets : public testing::Test, public Backend {
protected:
    explicit Sockets(std::size_t capacity = 1000, std::optional<Certificate> certificate = {})
        : gateway(io, {.host = "127.0.0.1",
                       .connections = capacity,
                       .certificate = std::move(certificate),
                       .site = {.files = kOnePage}}) {
        gateway.start(*this, "0");
        pass(0s);
    }

    void opened(ConnectionId connection, std::string /*address*/) override { open.push_back(connection); }
    bool received(ConnectionId connection, proto::Decoded&& /*request*/) override {
        askers.push_back(connection);
        return askers.size() != pauseAt;
    }
    void closed(ConnectionId connection) override { std::erase(open, connection); }
    void measured(ConnectionId /*connection*/, proto::Millis roundTrip) override { roundTrips.push_back(roundTrip); }
    [[nodiscard]] Health health() const override { return {}; }
    [[nodiscard]] std::string metrics() const override { return {}; }
    bool draw(const proto::Game& /*game*/, PictureFormat /*format*/,
              std::function<void(std::string)> /*done*/) override {
        return false;
    }

    /// Runs both ends until `done`. The deadline only keeps a failing test from hanging.
    testing::AssertionResult until(const std::function<bool()>& done) {
        const auto deadline = std::chrono::steady_clock::now() + 20s;
        while (!done()) {
            if (std::chrono::steady_clock::now() > deadline) return testing::AssertionFailure() << "it never happened";
            io.run_one_for(1ms);
            for (Remote& remote : remotes) read(remote);
        }
        return testing::AssertionSuccess();
    }

    static void read(Remote& remote) {
        if (!remote.reading || remote.ended) return;
        std::array<char, 4096> bytes{};
        ErrorCode error;
        remote.heard.append(bytes.data(), remote.socket.read_some(asio::buffer(bytes), error));
        remote.ended = error && error != asio::error::would_block;
    }

    testing::AssertionResult hears(const Remote& remote, const std::string& text) {
        return until([&] { return remote.heard.find(text) != std::string::npos; });
    }

    Remote& dial() {
        Remote& remote = remotes.emplace_back(Remote{Socket(io.get_executor())});
        remote.socket.connect({asio::ip::address_v4::loopback(), gateway.ports().port()});
        remote.socket.non_blocking(true);
        remote.socket.set_option(asio::ip::tcp::no_delay(true));
        return remote;
    }

    Remote& upgrade() {
        Remote& remote = dial();
        remote.send(
            "GET /ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n");
        EXPECT_TRUE(hears(remote, "hello"));
        return remote;
    }

    void pass(std::chrono::seconds time) {
        now += time;
        gateway.checkDeadlines(now);
        io.poll();
    }

    /// Sends the first connection about 100 KB.
    void sendLarge() {
        gateway.send(
            open.at(0),
            proto::Reply{{}, proto::Error{proto::ErrorCode::BadRequest, proto::malformed(std::string(100'000, 'a'))}});
        gateway.flush();
        io.poll();
    }

    asio::io_context io;
    Gateway gateway;
    std::deque<Remote> remotes;
    std::vector<ConnectionId> open;
    std::chrono::steady_clock::time_point now;
    std::vector<ConnectionId> askers;  ///< One for each request.
    std::vector<proto::Millis> roundTrips;
    std::size_t pauseAt = 0;
};

TEST_F(Sockets, ASilentConnectionIsPingedAndDroppedAfter45Seconds) {
    Remote& remote = upgrade();
    pass(16s);
    ASSERT_TRUE(hears(remote, "\x89"));
    pass(29s);
    EXPECT_EQ(open.size(), 1);
    pass(1s);
    EXPECT_TRUE(until([&] { return remote.ended && open.empty(); }));
}

TEST_F(Sockets, OnlyTheAnswerToTheLatestMeasuringIsARoundTrip) {
    Remote& remote = upgrade();
    const auto answer = [&](const std::string& payload) {
        const std::size_t asked = askers.size();
        remote.send(frame(10, payload) + frame(1, "{}"));
        EXPECT_TRUE(until([&] { return askers.size() > asked; }));
        return roundTrips.size();
    };
    EXPECT_EQ(answer("0"), 0);
    gateway.measure(open.at(0));
    gateway.measure(open.at(0));
    gateway.flush();
    ASSERT_TRUE(hears(remote, "\x89\1"s + "2"));
    EXPECT_EQ(answer("1"), 0);
    EXPECT_EQ(answer("2"), 1);
    EXPECT_EQ(answer("2"), 1);
}

TEST_F(Sockets, AnEventReachesItsFirstRecipientsAtOnceAndACrowdLaterInOrder) {
    while (remotes.size() < 20) upgrade();
    remotes.back().heard.clear();  // A regular expression ends at the zero byte in the greeting's frame.
    const auto told = [&] {
        return std::ranges::count_if(remotes, [](const Remote& each) { return each.heard.ends_with("signed_out\"}"); });
    };
    gateway.send(open, proto::SignedOut{});
    gateway.send(open.back(), proto::Reply{{"7"}, proto::Done{}});
    gateway.flush();
    // The gateway's thread does not run here, so only what flush() has written can arrive.
    const auto deadline = std::chrono::steady_clock::now() + 20s;
    while ((told() < 8 || !remotes.back().heard.ends_with("7}")) && std::chrono::steady_clock::now() < deadline) {
        for (Remote& remote : remotes) read(remote);
    }
    EXPECT_THAT(remotes.front().heard, HasSubstr("signed_out"));
    EXPECT_THAT(remotes.back().heard, testing::ContainsRegex("signed_out.*\"id\":7"));
    EXPECT_EQ(told(), 8);
    EXPECT_TRUE(until([&] { return told() == 19; }));
}

TEST_F(Sockets, ACrowdMissesNoEventThatFollowsAnotherAtOnce) {
    while (remotes.size() < 10) upgrade();
    remotes.back().heard.clear();
    for (const auto* code : {"first", "second", "third"}) gateway.send(open, proto::TournamentStateChanged{code});
    ASSERT_TRUE(hears(remotes.back(), "third"));
    EXPECT_THAT(remotes.back().heard, testing::ContainsRegex("first.*second.*third"));
}

TEST_F(Sockets, ACrowdHearsItsLastEventBeforeItIsClosed) {
    while (remotes.size() < 10) upgrade();
    gateway.send(open, proto::SignedOut{});
    gateway.closeAll(CloseCode::GoingAway);
    EXPECT_TRUE(hears(remotes.back(), "signed_out\"}\x88"));
}

TEST_F(Sockets, APlayersRequestOvertakesANewcomersFirst) {
    Remote& player = upgrade();
    Remote& newcomer = upgrade();
    player.send(frame(1, "{}"));
    ASSERT_TRUE(until([&] { return askers.size() == 1; }));
    io.poll();
    newcomer.send(frame(1, "{}"));
    player.send(frame(1, "{}"));
    ASSERT_TRUE(until([&] { return askers.size() == 3; }));
    EXPECT_THAT(askers, testing::ElementsAre(open.at(0), open.at(0), open.at(1)));
}

TEST_F(Sockets, ACrowdOfNewcomersIsWelcomedInOrder) {
    while (remotes.size() < 3 * limits::kFirstRequestsAtOnce) upgrade();
    for (Remote& remote : remotes) remote.send(frame(1, "{}"));
    ASSERT_TRUE(until([&] { return askers.size() == remotes.size(); }));
    EXPECT_EQ(askers, open);
}

TEST_F(Sockets, AnyFrameKeepsAConnectionAlive) {
    Remote& remote = upgrade();
    for (const auto* round : {"one", "two", "three"}) {
        pass(40s);
        remote.send(frame(0x9, round));
        ASSERT_TRUE(hears(remote, round));
    }
    EXPECT_EQ(open.size(), 1);
}

TEST_F(Sockets, AnUnfinishedRequestIsDroppedAfter10Seconds) {
    Remote& remote = dial();
    remote.send("GET /ws HTTP/1.1\r\nHost: ");
    ASSERT_TRUE(until([&] { return gateway.openSockets() == 1; }));
    pass(10s);
    EXPECT_EQ(gateway.openSockets(), 1);
    pass(1s);
    EXPECT_TRUE(until([&] { return remote.ended && gateway.openSockets() == 0; }));
}

TEST_F(Sockets, ABinaryMessageClosesWith1003EvenIfThePeerNeverAnswers) {
    Remote& remote = upgrade();
    remote.send(frame(0x2, "{}"));
    ASSERT_TRUE(hears(remote, "\x88\x02\x03\xeb"));
    EXPECT_TRUE(open.empty());
    pass(6s);
    EXPECT_TRUE(until([&] { return gateway.openSockets() == 0; }));
}

TEST_F(Sockets, TheNextRequestWaitsUntilTheBackendResumes) {
    pauseAt = 1;
    upgrade().send(frame(0x1, "{}") + frame(0x1, "{}"));
    ASSERT_TRUE(until([&] { return !askers.empty(); }));
    pass(100s);
    EXPECT_EQ(askers.size(), 1);
    gateway.resume(open.at(0));
    EXPECT_TRUE(until([&] { return askers.size() == 2; }));
}

TEST_F(Sockets, AClientThatNeverReadsIsDropped) {
    upgrade().reading = false;
    for (int message = 0; message < 500 && !open.empty(); ++message) sendLarge();
    EXPECT_TRUE(until([&] { return open.empty() && gateway.openSockets() == 0; }));
}

TEST_F(Sockets, ASlowReaderGetsEverythingAndThenTheClose) {
    Remote& remote = upgrade();
    remote.socket.set_option(Socket::receive_buffer_size(16'384));
    remote.heard.clear();
    for (int message = 0; message < 8; ++message) sendLarge();
    gateway.closeAll(CloseCode::GoingAway);
    ASSERT_TRUE(until([&] { return remote.heard.ends_with("\x88\x02\x03\xe9"); }));
    EXPECT_GE(std::ranges::count(remote.heard, 'a'), 800'000);
}

TEST_F(Sockets, OneConnectionServesSeveralRequestsAndHeadHasNoBody) {
    Remote& remote = dial();
    remote.send("HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\nGET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n");
    ASSERT_TRUE(hears(remote, "ok\n"));
    EXPECT_THAT(remote.heard, HasSubstr("Content-Length: 4\r\n\r\nHTTP/1.1 200"));
}

TEST_F(Sockets, ABodyIsNeverTakenForARequest) {
    Remote& remote = dial();
    remote.send("POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 25\r\n\r\nGET /healthz HTTP/1.1\r\n\r\n");
    ASSERT_TRUE(until([&] { return remote.ended; }));
    EXPECT_THAT(remote.heard, testing::AllOf(HasSubstr("405"), testing::Not(HasSubstr("200"))));
}

TEST_F(Sockets, OversizedAndMalformedRequestsAreTold) {
    dial().send("GET /" + std::string(20'000, 'a') + " HTTP/1.1\r\n\r\n");
    EXPECT_TRUE(hears(remotes.back(), "HTTP/1.1 431"));
    dial().send("\x16\x03\x01 hello\r\n\r\n");
    EXPECT_TRUE(hears(remotes.back(), "HTTP/1.1 400"));
}

Certificate selfSigned() {
    const test::ScratchDirectory directory;
    const std::string file = directory / "pair.pem";
    const std::string command = "openssl req -x509 -subj /CN=a -newkey ed25519 -nodes -keyout - >'" + file + "'";
    EXPECT_EQ(std::system(command.c_str()), 0);  // NOLINT(concurrency-mt-unsafe)
    return {file, file};
}

class SecureServer : public Sockets {
protected:
    SecureServer() : Sockets(1000, selfSigned()) {}
};

TEST_F(SecureServer, DropsAHandshakeThatIsUnfinishedOrUnbegunAfter10Seconds) {
    dial().send("\x16\x03\x01");
    dial();
    ASSERT_TRUE(until([&] { return gateway.openSockets() == 2; }));
    pass(10s);
    EXPECT_EQ(gateway.openSockets(), 2);
    pass(1s);
    EXPECT_TRUE(until([&] { return remotes[0].ended && remotes[1].ended && gateway.openSockets() == 0; }));
}

class FullServer : public Sockets {
protected:
    FullServer() : Sockets(2) {}
};

TEST_F(FullServer, TurnsAwayNewcomersUntilSomeoneLeaves) {
    upgrade();
    upgrade();
    EXPECT_TRUE(hears(dial(), "HTTP/1.1 503"));
    remotes.front().socket.close();
    ASSERT_TRUE(until([&] { return gateway.openSockets() == 1; }));
    upgrade();
    EXPECT_EQ(open.size(), 2);
}

}  // namespace
}  // namespace noughts::net
