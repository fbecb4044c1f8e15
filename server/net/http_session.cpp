#include <algorithm>
#include <optional>

#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/websocket/rfc6455.hpp>

#include "proto/games/watching.hpp"
#include "proto/tournaments/following.hpp"
#include "server/net/chores.hpp"
#include "server/net/http_date.hpp"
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

ProxyHeaders proxyHeadersOf(const http::fields& fields) {
    ProxyHeaders headers;
    for (const auto& field : fields) {
        const auto is = [&](beast::string_view name) { return beast::iequals(field.name_string(), name); };
        std::string* list = nullptr;
        if (is("X-Forwarded-For")) list = &headers.forwardedFor;
        if (is("Forwarded")) list = &headers.forwarded;
        if (is("X-Forwarded-Proto")) list = &headers.forwardedProto;
        if (list != nullptr) list->append(list->empty() ? "" : ",").append(standard(field.value()));
        headers.any = headers.any || list != nullptr || is("X-Forwarded-Host") || is("X-Real-IP") || is("Via");
    }
    return headers;
}

/// nginx adds no header of its own unless it is told to, but it writes a request as no client does: in HTTP/1.0 with a
/// needless `Connection: close`, or, once it is set up for WebSockets, with Connection before Host.
bool looksRelayed(const http::request<http::empty_body>& request) {
    if (request.version() == 10 && beast::iequals(request[http::field::connection], "close")) return true;
    const auto first = std::find_if(request.begin(), request.end(), [](const auto& field) {
        return field.name() == http::field::host || field.name() == http::field::connection;
    });
    return first != request.end() && first->name() == http::field::connection;
}

/// Where a trusted proxy's connection is counted while it carries nobody's request.
constexpr const char* kNobody = "";

class HttpSession final : public Peer {
public:
    HttpSession(const std::shared_ptr<Switchboard>& shared, const IpAddress& from, Socket socket,
                std::optional<Crowding> refusal)
        : Peer(shared, from.forLimits()),
          stream_(std::move(socket), options().certificate ? &*options().certificate : nullptr),
          from_(from),
          refusal_(refusal),
          fromProxy_(isAmong(from, options().trustedProxies)) {}

    /// The deadline of the first request covers the TLS handshake too.
    void read() {
        if (fromProxy_) readdress(kNobody);
        deadline_ = board()->now + limits::kHttpRequest;
        parser_ = std::make_unique<http::request_parser<http::empty_body>>();
        parser_->header_limit(limits::kHttpHeaderBytes);
        http::async_read_header(
            stream_, inbox_, *parser_, [this, self = shared_from_this()](ErrorCode error, std::size_t) {
                deadline_ = board()->now + limits::kHttpResponse;
                if (closing_) return;
                if (!error) {
                    whenFree(stream_.get_executor(), Chore::Admitting, [this, self] {
                        if (!closing_) route();
                    });
                } else if (error == boost::system::errc::protocol_error) {
                    ++board()->premises->traffic.failedHandshakes;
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
        const auto* page = reply.answer.as<proto::GamesPage>();
        const auto* error = reply.answer.as<proto::Error>();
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
        if (board()->now > deadline_) stream_.close();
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
            stream_.close();
        }
    }

private:
    [[nodiscard]] const GatewayOptions& options() const { return board()->premises->options; }

    /// Ends a download before its last chunk. The session ends a little later, as the caller is using it.
    void breakOff() {
        stream_.close();
        asio::post(stream_.get_executor(), [this, self = shared_from_this()] { takeLeave(); });
        asking_.reset();
        throttled_.reset();
    }

    /// Finds whom this request is from. A proxy may send many clients' requests along one connection.
    Visitor identify() {
        Visitor visitor = visitorOf(from_, proxyHeadersOf(parser_->get()), options().trustedProxies);
        if (visitor.way == Visitor::Way::Direct || !fromProxy_) visitor.secure |= stream_.isSecure();
        if (fromProxy_) {
            std::string client = visitor.address.forLimits();
            if (!refusal_ && board()->peersFrom(client) >= options().connectionsOfAddress) refusal_ = Crowding::Address;
            readdress(std::move(client));
        } else if (visitor.way == Visitor::Way::Unknown && from_.isLocal() &&
                   !std::exchange(board()->premises->warnedOfProxy, true)) {
            spdlog::warn(fmt::format(
                "{} forwards requests and is no trusted-proxy, so all its clients share one address's limits",
                address()));
        }
        return visitor;
    }

    /// Checks whom the request is for. A target that is a whole address replaces Host, as RFC 9112 has it.
    std::optional<HttpResponse> settleHost() {
        auto& request = parser_->get();
        const auto hosts = request.count(http::field::host);
        if (hosts > 1 || (hosts == 0 && request.version() == 11)) return Site::plain(400, "Send one Host header.");
        // Over TLS, a browser has checked the name against the certificate.
        const bool vouched = fromProxy_ || options().certificate;
        if (!request.target().starts_with('/')) {
            const auto whole = splitTarget(standard(request.target()));
            if (!whole) return Site::plain(400, "That address is not well formed.");
            if (whole->secure && !vouched) return Site::plain(421, "This port does not speak https.");
            request.set(http::field::host, whole->host);
            request.target(whole->target);
        }
        const std::string_view host = standard(request[http::field::host]);
        if (vouched || host.empty() || isKnownHost(host, options().hostNames)) return std::nullopt;
        board()->premises->advice.onUnknownHost(host);
        return Site::plain(421,
                           "This server does not answer to that name. Use its IP address, or ask whoever runs it to "
                           "add the name to the setting allow-host.");
    }

    void route() {
        const auto& request = parser_->get();
        const bool relayed = looksRelayed(request);
        const auto misdirected = settleHost();
        HttpRequest head{.method = standard(request.method_string()),
                         .target = standard(request.target()),
                         .host = standard(request[http::field::host]),
                         .acceptEncoding = standard(request[http::field::accept_encoding]),
                         .authorization = standard(request[http::field::authorization]),
                         .upgrade = beast::websocket::is_upgrade(request),
                         .visitor = identify(),
                         .looksRelayed = relayed};
        head.cookies = standard(request[http::field::cookie]);
        head.guestToken = standard(request["Noughts-Token"]);
        if (request.count(http::field::origin) > 0) head.origin = standard(request[http::field::origin]);
        if (refusal_) return write(board()->premises->turnAway(*refusal_, address(), board()->now));
        if (misdirected) return write(*misdirected);
        if (options().certificate && !stream_.isSecure()) {
            return write(Site::useHttps(head, request[http::field::accept].starts_with("text/html")));
        }

        std::visit(Overloaded{[&](const HttpResponse& response) { write(response); },
                              [&](Upgrade) { serveWebSocket(board(), address(), std::move(stream_), request); },
                              [&](ForeignOrigin) {
                                  board()->premises->advice.onForeignOrigin(head.origin.value(), head.host);
                                  write(Site::foreignOrigin());
                              },
                              [&](Scrape) { write(Site::metrics(board()->backend->metrics())); },
                              [&](const LinkToDraw& asked) { write(qrCodeOf(asked)); },
                              [&](const Download& download) {
                                  download_ = download;
                                  askForPage();
                              },
                              [&](proto::Decoded&& question) { ask(std::move(question)); },
                              [&](const Picture& picture) {
                                  ask({{"0"}, proto::GameGet{picture.gameId}, picture.bearer});
                                  purpose_ = picture;
                              },
                              [&](const Sheet& sheet) {
                                  ask({{"0"}, proto::TournamentGet{sheet.code}, sheet.bearer});
                                  purpose_ = sheet;
                              },
                              [&](const SharedPage& page) {
                                  ask(page.question());
                                  purpose_ = page;
                              }},
                   board()->site.route(head, board()->backend->health()));
    }

    [[nodiscard]] HttpResponse qrCodeOf(const LinkToDraw& asked) const {
        const proto::Millis wait = board()->premises->countQrCode(address(), board()->now);
        if (wait == proto::Millis::zero()) return Site::qrCode(asked);
        return Site::respond(proto::Error{.code = proto::ErrorCode::RateLimited,
                                          .message = "Your network has asked for many QR codes. Try again in a second.",
                                          .retryAfter = wait});
    }

    void ask(proto::Decoded question) {
        introduce();
        asking_ = shared_from_this();
        std::ignore = board()->backend->received(id(), std::move(question));
    }

    void respond(const proto::Answer& answer) {
        std::visit(Overloaded{[&](std::monostate) { write(Site::respond(answer)); },
                              [&](const Sheet&) { write(Site::sheet(answer)); },
                              [&](SharedPage page) { write(board()->site.withPreview(std::move(page), answer)); },
                              [&](const Picture& picture) { draw(picture, answer); }},
                   std::exchange(purpose_, {}));
    }

    void draw(const Picture& picture, const proto::Answer& answer) {
        const auto* own = answer.as<proto::OwnGame>();
        if (own == nullptr) {
            write(Site::respond(answer));
            return;
        }
        const auto done = [this, self = shared_from_this(), picture, over = own->game.result.has_value()](
                              std::string bytes) { write(board()->site.picture(picture, std::move(bytes), over)); };
        if (!board()->backend->draw(own->game, picture.format, done)) {
            write(Site::respond(proto::Error{.code = proto::ErrorCode::RateLimited,
                                             .message = "Many pictures are being drawn. Try again in a second.",
                                             .retryAfter = proto::Millis(1000)}));
        }
    }

    void askForPage() { ask({{"0"}, download_.value().page, download_.value().bearer}); }

    /// Whether a download's head has gone out. From then on, only a missing last chunk can tell of a failure.
    [[nodiscard]] bool isDownloading() const { return download_ && download_->page.cursor; }

    /// `framing` is the header line that says where the body ends, if any does.
    void setHead(const HttpResponse& answer, std::string_view framing) {
        const auto& request = parser_->get();
        // A body that was not read would be taken for the next request.
        keepAlive_ = parser_->is_done() && request.keep_alive() && request.version() == 11 && !closing_ && !refusal_;
        ++board()->premises->traffic.responses[answer.status];
        piece_ = fmt::format("HTTP/1.1 {} {}\r\nDate: {}\r\n", answer.status,
                             standard(http::obsolete_reason(http::int_to_status(answer.status))), httpDate());
        for (const auto& [name, value] : answer.headers) piece_.append(name).append(": ").append(value).append("\r\n");
        piece_.append(keepAlive_ ? "" : "Connection: close\r\n").append(framing).append("\r\n");
    }

    void write(const HttpResponse& answer) {
        setHead(answer, fmt::format("Content-Length: {}\r\n", answer.body.size()));
        if (parser_->get().method() != http::verb::head) piece_ += answer.body;
        writing_ = true;
        stream_.write(piece_, [this, self = shared_from_this()](ErrorCode error) { finish(error); });
    }

    /// The next page is asked for once this one is written, so a download holds one page however slowly it is read.
    void writePage(const proto::GamesPage& page) {
        const bool chunked = parser_->get().version() == 11;
        const bool headOnly = parser_->get().method() == http::verb::head;
        piece_.clear();
        if (!isDownloading()) setHead(Site::downloadHead(), chunked ? "Transfer-Encoding: chunked\r\n" : "");
        if (!headOnly) {
            std::string lines;
            proto::encodeLines(page.games, lines);
            piece_ += chunked && !lines.empty() ? fmt::format("{:x}\r\n{}\r\n", lines.size(), lines) : lines;
            if (chunked && !page.next) piece_ += "0\r\n\r\n";
        }
        download_.value().page.cursor = page.next.value_or("");
        deadline_ = board()->now + limits::kHttpResponse;
        writing_ = true;
        stream_.write(piece_, [this, self = shared_from_this(), more = page.next && !headOnly](ErrorCode error) {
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
        download_.reset();
        std::string().swap(piece_);
        if (error || closing_) return;
        if (keepAlive_) {
            read();
        } else {
            stream_.endTls();
            std::ignore = stream_.socket().shutdown(Socket::shutdown_send, error);
            deadline_ = board()->now + limits::kClosing;
            discardInput();
        }
    }

    /// Closing a socket with unread input resets it, and the peer may then lose the response.
    void discardInput() {
        inbox_.clear();
        stream_.socket().async_read_some(inbox_.prepare(4096),
                                         [this, self = shared_from_this()](ErrorCode error, std::size_t) {
                                             if (!error) discardInput();
                                         });
    }

    Stream stream_;
    IpAddress from_;
    std::optional<Crowding> refusal_;
    bool fromProxy_;
    beast::flat_buffer inbox_;
    std::unique_ptr<http::request_parser<http::empty_body>> parser_;
    std::shared_ptr<Peer> asking_;     ///< Keeps this alive while the core has its question.
    std::shared_ptr<Peer> throttled_;  ///< The same while a download waits for the next patrol.
    std::variant<std::monostate, Picture, SharedPage, Sheet> purpose_;  ///< Why the core has been asked.
    std::optional<Download> download_;
    std::string piece_;  ///< What is being written.
    Time deadline_;
    bool keepAlive_ = false;
    bool writing_ = false;
    bool closing_ = false;
};

}  // namespace

void serve(const std::shared_ptr<Switchboard>& board, const IpAddress& from, Socket socket,
           std::optional<Crowding> refusal) {
    std::make_shared<HttpSession>(board, from, std::move(socket), refusal)->read();
}

}  // namespace noughts::net
