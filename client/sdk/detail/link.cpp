#include "client/sdk/detail/link.hpp"

#include <list>
#include <type_traits>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/ssl/ssl_stream.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "client/sdk/detail/loop_state.hpp"
#include "client/sdk/detail/tls.hpp"

namespace noughts::sdk {

namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace websocket = beast::websocket;
using asio::ip::tcp;
using ErrorCode = boost::system::error_code;
using Socket = asio::basic_stream_socket<tcp, asio::io_context::executor_type>;
using TlsSocket = beast::ssl_stream<Socket>;

template <class Transport>
class WebSocketLink final : public Link, public std::enable_shared_from_this<WebSocketLink<Transport>> {
    static constexpr bool kTls = std::is_same_v<Transport, TlsSocket>;

public:
    WebSocketLink(asio::io_context& io, const Options& options, Listener listener,
                  const std::shared_ptr<asio::ssl::context>& tls, auto&... forTransport)
        : address_(options.address),
          listener_(std::move(listener)),
          tls_(tls),
          resolver_(io),
          stream_(io.get_executor(), forTransport...) {
        stream_.read_message_max(kMaxMessageBytes);
        stream_.control_callback([this](websocket::frame_type kind, beast::string_view /*payload*/) {
            // Later, since this is called in the middle of a read.
            if (kind == websocket::frame_type::pong) later([this] { tellOfPong(); });
        });
    }

    void start() {
        resolver_.async_resolve(address_.host, std::to_string(address_.port), then(&WebSocketLink::connect));
    }

    /// Ends the link as soon as the caller has returned.
    void giveUp(const std::string& why) {
        later([this, why] { lose({why, true}); });
    }

    void handTo(Listener listener) override { listener_ = std::move(listener); }

    [[nodiscard]] bool hasReached() const override { return reached_; }

    void ping() override {
        if (!std::exchange(pinging_, true)) stream_.async_ping({}, then(&WebSocketLink::pinged));
    }

    void send(std::string text) override {
        unsent_.push_back(std::move(text));
        if (unsent_.size() == 1) write();
    }

    void close() override {
        closed_ = true;
        resolver_.cancel();
        beast::close_socket(socket());
    }

private:
    Socket& socket() { return beast::get_lowest_layer(stream_); }

    void later(const auto& task) {
        asio::post(stream_.get_executor(), [self = this->shared_from_this(), task] {
            if (!self->closed_) task();
        });
    }

    /// A completion handler that takes the next step, unless the operation failed or the link is closed.
    template <class... Arguments>
    auto then(void (WebSocketLink::*step)(Arguments...)) {
        return [self = this->shared_from_this(), step](ErrorCode error, [[maybe_unused]] auto&&... results) {
            if (self->closed_) return;
            if (error) return self->lose({self->explain(error), self->isRefusal(error)});
            if constexpr (sizeof...(Arguments) == 0) {
                (*self.*step)();
            } else {
                (*self.*step)(results...);
            }
        };
    }

    void connect(const tcp::resolver::results_type& endpoints) {
        asio::async_connect(socket(), endpoints, then(&WebSocketLink::secure));
    }

    void secure() {
        reached_ = true;
        ErrorCode reset;  // The next step finds that out too.
        socket().set_option(tcp::no_delay(true), reset);
        if constexpr (kTls) {
            if (!expectHost(stream_.next_layer().native_handle(), address_.host))
                return lose({"that is no host name", true});
            stream_.next_layer().async_handshake(asio::ssl::stream_base::client, then(&WebSocketLink::upgrade));
        } else {
            upgrade();
        }
    }

    void upgrade() {
        stream_.async_handshake(response_, address_.authority(), address_.path, then(&WebSocketLink::read));
    }

    void read() {
        response_ = {};
        received_.clear();
        stream_.async_read(received_, then(&WebSocketLink::deliver));
    }

    void deliver() {
        const auto onMessage = listener_.onMessage;  // It may hand the link to another listener.
        onMessage({static_cast<const char*>(received_.data().data()), received_.size()});
        if (!closed_) read();
    }

    void write() { stream_.async_write(asio::buffer(unsent_.front()), then(&WebSocketLink::written)); }

    void written() {
        unsent_.pop_front();
        if (!unsent_.empty()) write();
    }

    void pinged() { pinging_ = false; }

    void tellOfPong() {
        if (listener_.onPong) listener_.onPong();
    }

    void lose(const Loss& loss) {
        if (closed_) return;
        close();
        listener_.onLost(loss);
    }

    [[nodiscard]] bool isRefusal(ErrorCode error) const {
        if (error.category() == asio::error::get_ssl_category()) return true;
        if (error != websocket::error::upgrade_declined) return false;
        // A proxy whose server is away answers 502, 503 or 504. A server that is full adds Retry-After.
        const unsigned status = response_.result_int();
        return status < 502 || status > 504 || response_.count(beast::http::field::retry_after) > 0;
    }

    std::string explain(ErrorCode error) {
        if constexpr (kTls) {
            if (const long verdict = SSL_get_verify_result(stream_.next_layer().native_handle());
                verdict != X509_V_OK) {
                return std::string("its certificate is not trusted (") + X509_verify_cert_error_string(verdict) + ')';
            }
            if (error.category() == asio::error::get_ssl_category()) return "TLS failed: " + error.message();
        }
        if (error == websocket::error::upgrade_declined) {
            if (response_.result() == beast::http::status::misdirected_request) {
                return "it does not answer to that name; use its IP address, or add the name to its allow-host";
            }
            return "it answered HTTP " + std::to_string(response_.result_int()) + " in place of a WebSocket";
        }
        if (error == websocket::error::closed) return "it closed with code " + std::to_string(stream_.reason().code);
        if (error == asio::error::eof || error == asio::ssl::error::stream_truncated) return "it hung up";
        return error.message();
    }

    Address address_;
    Listener listener_;
    std::shared_ptr<asio::ssl::context> tls_;
    tcp::resolver resolver_;
    websocket::stream<Transport, false> stream_;
    websocket::response_type response_;
    beast::flat_buffer received_;
    std::list<std::string> unsent_;
    bool reached_ = false;
    bool pinging_ = false;
    bool closed_ = false;
};

}  // namespace

std::shared_ptr<Link> Link::open(Loop& loop, const Options& options, Listener listener) {
    asio::io_context& io = loop.state().io;
    if (const auto tls = options.address.tls ? tlsContext(options.caFile) : nullptr) {
        const auto link = std::make_shared<WebSocketLink<TlsSocket>>(io, options, std::move(listener), tls, *tls);
        link->start();
        return link;
    }
    const auto link = std::make_shared<WebSocketLink<Socket>>(io, options, std::move(listener), nullptr);
    if (options.address.tls) {
        link->giveUp("no certificate in PEM form can be read from " + options.caFile);
    } else {
        link->start();
    }
    return link;
}

}  // namespace noughts::sdk
