#include "server/net/push/client.hpp"

#include <pthread.h>
#include <unistd.h>

#include <optional>
#include <thread>
#include <tuple>
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/executor_work_guard.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/asio/ssl/impl/src.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "server/net/transport/asio.hpp"

namespace noughts::net {

namespace {

namespace http = boost::beast::http;

/// One request on a connection of its own.
class PushExchange : public std::enable_shared_from_this<PushExchange> {
public:
    PushExchange(asio::io_context& loop, asio::ssl::context& tls, push::Request request,
                 std::function<void(const PushResponse&)> done)
        : to_(std::move(request.to)),
          done_(std::move(done)),
          resolver_(loop),
          stream_(loop.get_executor(), tls),
          timer_(loop),
          request_(http::verb::post, to_.target, 11, std::move(request.body)) {
        request_.set(http::field::host, to_.authority());
        for (const auto& [name, value] : request.headers) request_.set(name, value);
        request_.keep_alive(false);
        request_.prepare_payload();
        response_.header_limit(kLongestHead);
        response_.skip(true);
    }

    void start() {
        timer_.expires_after(PushClient::kTimeout);
        timer_.async_wait([self = shared_from_this()](ErrorCode) { self->finish({.failure = "no answer in time"}); });
        if (!expectHost()) return finish({.failure = "its name cannot be verified"});
        resolver_.async_resolve(to_.host, std::to_string(to_.port), asio::ip::tcp::resolver::numeric_service,
                                [self = shared_from_this()](ErrorCode error, const Addresses& found) {
                                    if (self->goesOn(error)) self->connect(found);
                                });
    }

private:
    using Addresses = asio::ip::tcp::resolver::results_type;
    static constexpr std::uint32_t kLongestHead = 8192;

    [[nodiscard]] bool expectHost() {
        SSL* const tls = stream_.native_handle();
        if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), to_.host.c_str()) == 1) return true;
        return SSL_set1_host(tls, to_.host.c_str()) == 1 &&
               SSL_ctrl(tls, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, to_.host.data()) == 1;
    }

    /// A handler that takes the next step unless its own has failed.
    [[nodiscard]] auto then(void (PushExchange::*next)()) {
        return [self = shared_from_this(), next](ErrorCode error, const auto&... /*results*/) {
            if (self->goesOn(error)) ((*self).*next)();
        };
    }

    void connect(const Addresses& found) {
        asio::async_connect(stream_.next_layer(), found, then(&PushExchange::shakeHands));
    }
    void shakeHands() { stream_.async_handshake(asio::ssl::stream_base::client, then(&PushExchange::write)); }
    void write() { http::async_write(stream_, request_, then(&PushExchange::read)); }
    void read() { http::async_read_header(stream_, buffer_, response_, then(&PushExchange::report)); }

    void report() {
        const auto& head = response_.get();
        finish({.status = head.result_int(), .retryAfter = std::string(head[http::field::retry_after])});
    }

    [[nodiscard]] bool goesOn(ErrorCode error) {
        if (error) finish({.failure = error.message()});
        return done_ != nullptr;
    }

    /// Only the first call counts.
    void finish(const PushResponse& response) {
        if (!done_) return;
        timer_.cancel();
        resolver_.cancel();
        ErrorCode ignored;
        std::ignore = stream_.next_layer().close(ignored);
        std::exchange(done_, nullptr)(response);
    }

    push::Endpoint to_;
    std::function<void(const PushResponse&)> done_;
    asio::ip::tcp::resolver resolver_;
    asio::ssl::stream<Socket> stream_;
    asio::steady_timer timer_;
    http::request<http::string_body> request_;
    boost::beast::flat_buffer buffer_{kLongestHead};
    http::response_parser<http::empty_body> response_;
};

}  // namespace

struct PushClient::Parts {
    /// Made for the first request, as the system's certificates take time and memory to read.
    std::optional<asio::ssl::context> tls;
    asio::io_context loop{1};
    asio::executor_work_guard<Executor> keepsRunning{loop.get_executor()};
    std::jthread thread{[this] {
        pthread_setname_np(pthread_self(), "push");
        std::ignore = ::nice(5);
        loop.run();
    }};
};

PushClient::PushClient() : parts_(std::make_unique<Parts>()) {}

PushClient::~PushClient() {
    parts_->loop.stop();
    parts_->thread.join();
}

void PushClient::run(std::function<void()> work) {
    asio::post(parts_->loop, std::move(work));
}

void PushClient::runAfter(std::chrono::seconds wait, std::function<void()> work) {
    const auto timer = std::make_shared<asio::steady_timer>(parts_->loop, wait);
    timer->async_wait([timer, due = std::move(work)](ErrorCode) { due(); });
}

void PushClient::post(push::Request request, std::function<void(const PushResponse&)> done) {
    auto& tls = parts_->tls;
    if (!tls) {
        tls.emplace(asio::ssl::context::tls_client);
        tls->set_default_verify_paths();
        tls->set_verify_mode(asio::ssl::verify_peer);
        SSL_CTX_set_min_proto_version(tls->native_handle(), TLS1_2_VERSION);
    }
    std::make_shared<PushExchange>(parts_->loop, *tls, std::move(request), std::move(done))->start();
}

}  // namespace noughts::net
