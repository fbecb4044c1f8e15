#include "client/sdk/relay.hpp"

#include <array>
#include <thread>
#include <utility>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>

#include "client/sdk/detail/frames.hpp"
#include "client/sdk/detail/overhearing.hpp"

namespace noughts::sdk {

namespace {

using boost::asio::ip::tcp;
using AsioError = boost::system::error_code;

/// Two sockets, of which each is given what the other receives.
class Tunnel : public std::enable_shared_from_this<Tunnel> {
public:
    Tunnel(tcp::socket bot, std::shared_ptr<const Relay::Listener> listener)
        : overhearing_(std::move(listener)), bot_{std::move(bot)}, server_{tcp::socket(bot_.socket.get_executor())} {}

    void connect(const tcp::endpoint& server) {
        server_.socket.async_connect(server, [self = shared_from_this()](AsioError error) {
            if (error) return;
            for (End* end : {&self->bot_, &self->server_}) {
                std::ignore = end->socket.set_option(tcp::no_delay(true), error);
                self->read(*end);
            }
        });
    }

private:
    struct End {
        tcp::socket socket;
        FrameReader frames;
        std::array<char, 8192> received{};
    };

    void read(End& from) {
        from.socket.async_read_some(
            boost::asio::buffer(from.received), [self = shared_from_this(), &from](AsioError error, std::size_t size) {
                if (!error) return self->pass(from, size);
                std::ignore = self->opposite(from).socket.shutdown(tcp::socket::shutdown_send, error);
            });
    }

    void pass(End& from, std::size_t size) {
        for (std::string& message : from.frames.add({from.received.data(), size}))
            &from == &bot_ ? overhearing_.fromBot(std::move(message)) : overhearing_.fromServer(message);
        boost::asio::async_write(opposite(from).socket, boost::asio::buffer(from.received, size),
                                 [self = shared_from_this(), &from](AsioError error, std::size_t /*size*/) {
                                     if (!error) self->read(from);
                                 });
    }

    End& opposite(const End& end) { return &end == &bot_ ? server_ : bot_; }

    Overhearing overhearing_;
    End bot_;
    End server_;
};

}  // namespace

class Relay::State {
public:
    State(const Address& server, Listener listener)
        : address_(server),
          server_(boost::asio::ip::make_address(server.host), server.port),
          listener_(std::make_shared<Listener>(std::move(listener))),
          acceptor_(io_, {server_.address(), 0}) {
        address_.port = acceptor_.local_endpoint().port();
        accept();
        thread_ = std::jthread([this](const std::stop_token& stop) {
            const std::stop_callback onStop(stop, [this] { io_.stop(); });
            io_.run();
        });
    }

    [[nodiscard]] const Address& address() const { return address_; }

private:
    /// So that one bot cannot use up the referee's file descriptors.
    static constexpr long kMaxConnections = 100;

    void accept() {
        acceptor_.async_accept([this](AsioError error, tcp::socket bot) {
            // Each tunnel shares the listener.
            if (!error && listener_.use_count() <= kMaxConnections)
                std::make_shared<Tunnel>(std::move(bot), listener_)->connect(server_);
            accept();
        });
    }

    Address address_;
    tcp::endpoint server_;
    std::shared_ptr<const Listener> listener_;
    boost::asio::io_context io_{1};
    tcp::acceptor acceptor_;
    std::jthread thread_;
};

Relay::Relay(const Address& server, Listener listener) : state_(std::make_unique<State>(server, std::move(listener))) {}

Relay::~Relay() = default;

Address Relay::address() const {
    return state_->address();
}

}  // namespace noughts::sdk
