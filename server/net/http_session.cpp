#include <optional>
#include <sstream>

#include <fmt/core.h>
#include <boost/asio/post.hpp>
#include <boost/asio/write.hpp>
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
        const auto self = std::exchange(asking_, nullptr);
        const auto* page = std::get_if<proto::GamesPage>(&reply.answer);
        const auto* error = std::get_if<proto::Error>(&reply.answer);
        if (download_ && page != nullptr) {
            writePage(*page);
        } else if (!isDownloading()) {
            respond(reply.answer);
        } else if (error != nullptr && error->code == proto::ErrorCode::RateLimited) {
            throttled_ = self;
        } else {
            breakOff();
        }
    }

    void patrol() override {
        if (board()->now > deadline_) hangUp();
        if (const auto self = std::exchange(throttled_, nullptr)) askForPage();
    }

    void close(CloseCode /*code*/) override {
        closing_ = true;
        if (isDownloading()) {
            breakOff();
        } else if (asking_) {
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

    /// Ends a download before its last chunk. The session ends a little later, as the caller is using it.
    void breakOff() {
        hangUp();
        asio::post(socket_.get_executor(), [this, self = shared_from_this()] { takeLeave(); });
        asking_.reset();
        throttled_.reset();
    }

    void route() {
        const auto& request = parser_->get();
        HttpRequest head{.method = standard(request.method_string()),
                         .target = standard(request.target()),
                         .host = standard(request[http::field::host]),
                         .acceptEncoding = standard(request[http::field::accept_encoding]),
                         .upgrade = beast::websocket::is_upgrade(request)};
        head.forwardedTls = request["X-Forwarded-Proto"] == "https";
        if (request.count(http::field::origin) > 0) head.origin = standard(request[http::field::origin]);

        std::visit(Match{[&](HttpResponse response) { write(std::move(response)); },
                         [&](Upgrade) { serveWebSocket(board(), address(), std::move(socket_), request); },
                         [&](Download download) {
                             download_ = std::move(download);
                             askForPage();
                         },
                         [&](proto::Decoded question) { ask(std::move(question)); },
                         [&](auto aboutAGame) {
                             ask({{"0"}, proto::GameGet{aboutAGame.gameId}});
                             purpose_ = std::move(aboutAGame);
                         }},
                   board()->site.route(head, board()->backend->isHealthy()));
    }

    void ask(proto::Decoded question) {
        introduce();
        asking_ = shared_from_this();
        std::ignore = board()->backend->received(id(), std::move(question));
    }

    void respond(const proto::Answer& answer) {
        std::visit(Match{[&](std::monostate) { write(Site::respond(answer)); },
                         [&](GamePage page) { write(Site::withPreview(std::move(page), answer)); },
                         [&](const Picture& picture) { draw(picture.format, answer); }},
                   std::exchange(purpose_, {}));
    }

    void draw(PictureFormat format, const proto::Answer& answer) {
        const auto* own = std::get_if<proto::OwnGame>(&answer);
        if (own == nullptr) {
            write(Site::respond(answer));
            return;
        }
        const auto done = [this, self = shared_from_this(), format, over = own->game.result.has_value()](
                              std::string bytes) { write(Site::picture(format, std::move(bytes), over)); };
        if (!board()->backend->draw(own->game, format, done)) {
            write(Site::respond(proto::Error{.code = proto::ErrorCode::RateLimited,
                                             .message = "Many pictures are being drawn. Try again in a second.",
                                             .retryAfter = proto::Millis(1000)}));
        }
    }

    void askForPage() { ask({{"0"}, download_.value().page}); }

    /// Whether a download's head has gone out. From then on, only a missing last chunk can tell of a failure.
    [[nodiscard]] bool isDownloading() const { return download_ && download_->page.cursor; }

    void setHead(const HttpResponse& answer) {
        const auto& request = parser_->get();
        response_ = {};
        response_.result(answer.status);
        for (const auto& [name, value] : answer.headers) response_.set({name.data(), name.size()}, value);
        // A body that was not read would be taken for the next request.
        response_.keep_alive(parser_->is_done() && request.keep_alive() && request.version() == 11 && !closing_);
    }

    void write(HttpResponse answer) {
        setHead(answer);
        response_.content_length(answer.body.size());
        if (parser_->get().method() != http::verb::head) response_.body() = std::move(answer.body);
        writing_ = true;
        http::async_write(socket_, response_,
                          [this, self = shared_from_this()](ErrorCode error, std::size_t) { finish(error); });
    }

    /// The next page is asked for once this one is written, so a download holds one page however slowly it is read.
    void writePage(const proto::GamesPage& page) {
        const bool chunked = parser_->get().version() == 11;
        const bool headOnly = parser_->get().method() == http::verb::head;
        piece_.clear();
        if (!isDownloading()) {
            setHead(Site::downloadHead());
            response_.chunked(chunked);
            piece_ = (std::ostringstream() << response_.base()).str();
        }
        if (!headOnly) {
            std::string lines;
            proto::encodeLines(page.games, lines);
            piece_ += chunked && !lines.empty() ? fmt::format("{:x}\r\n{}\r\n", lines.size(), lines) : lines;
            if (chunked && !page.next) piece_ += "0\r\n\r\n";
        }
        download_.value().page.cursor = page.next.value_or("");
        deadline_ = board()->now + limits::kHttpResponse;
        writing_ = true;
        asio::async_write(
            socket_, asio::buffer(piece_),
            [this, self = shared_from_this(), more = page.next && !headOnly](ErrorCode error, std::size_t) {
                if (more && !error && !closing_) {
                    askForPage();
                } else {
                    finish(error);
                }
            });
    }

    void finish(ErrorCode error) {
        writing_ = false;
        takeLeave();
        const bool more = response_.keep_alive();
        response_ = {};
        download_.reset();
        piece_ = std::string();
        if (error || closing_) return;
        if (more) {
            read();
        } else {
            std::ignore = socket_.shutdown(Socket::shutdown_send, error);
            deadline_ = board()->now + limits::kClosing;
            discardInput();
        }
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
    std::shared_ptr<Peer> asking_;                             ///< Keeps this alive while the core has its question.
    std::shared_ptr<Peer> throttled_;                          ///< The same while a download waits for the next patrol.
    std::variant<std::monostate, Picture, GamePage> purpose_;  ///< Why the core has been asked for a game.
    std::optional<Download> download_;
    std::string piece_;  ///< What is being written of the download.
    Time deadline_;
    bool writing_ = false;
    bool closing_ = false;
};

}  // namespace

void serve(std::shared_ptr<Switchboard> board, std::string address, Socket socket) {
    std::make_shared<HttpSession>(std::move(board), std::move(address), std::move(socket))->read();
}

}  // namespace noughts::net
