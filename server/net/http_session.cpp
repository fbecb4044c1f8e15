#include <optional>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "server/net/limits.hpp"
#include "server/net/peer.hpp"
#include "server/net/websocket_session.hpp"

namespace noughts::net {

namespace {

namespace beast = boost::beast;
namespace http = beast::http;

std::string_view standard(beast::string_view text) {
    return {text.data(), text.size()};
}

class HttpSession final : public Peer {
public:
    HttpSession(std::shared_ptr<Switchboard> shared, std::string from, Socket socket)
        : Peer(std::move(shared), std::move(from)), socket_(std::move(socket)) {}

    void read() {
        deadline_ = board()->now + limits::kHttpRequest;
        parser_ = std::make_unique<http::request_parser<http::empty_body>>();
        parser_->header_limit(limits::kHttpHeaderBytes);
        http::async_read_header(
            socket_, inbox_, *parser_, [this, self = shared_from_this()](ErrorCode error, std::size_t) {
                deadline_ = board()->now + limits::kHttpResponse;
                if (closing_) return;
                if (!error) {
                    route();
                } else if (error == http::error::header_limit) {
                    write(Site::plain(431, "Keep the address and the headers under 16 KiB."));
                } else if (error != http::error::end_of_stream &&
                           error.category() == make_error_code(http::error::bad_method).category()) {
                    write(Site::plain(400, "That is not an HTTP request that this server takes."));
                }
            });
    }

    void reply(const proto::Reply& reply) override {
        write(Site::respond(reply.answer));
        asking_.reset();
    }

    void patrol() override {
        if (board()->now > deadline_) hangUp();
    }

    void close(CloseCode /*code*/) override {
        closing_ = true;
        if (asking_) {
            write(Site::plain(503, "The server is restarting. Try again in a moment."));
            asking_.reset();
        } else if (!writing_) {
            hangUp();
        }
    }

private:
    void hangUp() {
        ErrorCode alreadyClosed;
        std::ignore = socket_.close(alreadyClosed);
    }

    void route() {
        const auto& request = parser_->get();
        HttpRequest head{.method = standard(request.method_string()),
                         .target = standard(request.target()),
                         .host = standard(request[http::field::host]),
                         .acceptEncoding = standard(request[http::field::accept_encoding]),
                         .upgrade = beast::websocket::is_upgrade(request)};
        if (request.count(http::field::origin) > 0) head.origin = standard(request[http::field::origin]);

        std::visit(Match{[&](HttpResponse response) { write(std::move(response)); },
                         [&](Upgrade) { serveWebSocket(board(), address(), std::move(socket_), request); },
                         [&](proto::Decoded question) {
                             asking_ = shared_from_this();
                             introduce();
                             std::ignore = board()->backend->received(id(), std::move(question));
                         }},
                   board()->site.route(head, board()->backend->isHealthy()));
    }

    void write(HttpResponse answer) {
        const auto& request = parser_->get();
        response_ = {};
        response_.result(answer.status);
        for (const auto& [name, value] : answer.headers) response_.set({name.data(), name.size()}, value);
        // A body that was not read would be taken for the next request.
        response_.keep_alive(parser_->is_done() && request.keep_alive() && request.version() == 11 && !closing_);
        response_.content_length(answer.body.size());
        if (request.method() != http::verb::head) response_.body() = std::move(answer.body);

        writing_ = true;
        http::async_write(socket_, response_, [this, self = shared_from_this()](ErrorCode error, std::size_t) {
            writing_ = false;
            takeLeave();
            const bool more = response_.keep_alive();
            response_ = {};
            if (error || closing_) return;
            if (more) {
                read();
            } else {
                std::ignore = socket_.shutdown(Socket::shutdown_send, error);
                deadline_ = board()->now + limits::kClosing;
                discardInput();
            }
        });
    }

    /// Closing a socket with unread input resets it, and the peer may then lose the response.
    void discardInput() {
        inbox_.clear();
        socket_.async_read_some(inbox_.prepare(4096), [this, self = shared_from_this()](ErrorCode error, std::size_t) {
            if (!error) discardInput();
        });
    }

    Socket socket_;
    beast::flat_buffer inbox_;
    std::unique_ptr<http::request_parser<http::empty_body>> parser_;
    http::response<http::string_body> response_;
    std::shared_ptr<Peer> asking_;  ///< Keeps this alive while the core has its question.
    Time deadline_;
    bool writing_ = false;
    bool closing_ = false;
};

}  // namespace

void serve(std::shared_ptr<Switchboard> board, std::string address, Socket socket) {
    std::make_shared<HttpSession>(std::move(board), std::move(address), std::move(socket))->read();
}

}  // namespace noughts::net
