#include "server/net/http/session.hpp"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>

#include "common/invariant.hpp"
#include "proto/games/watching.hpp"
#include "server/net/http/request_head.hpp"
#include "server/net/http/routes.hpp"
#include "server/net/http/serializer.hpp"
#include "server/net/limits.hpp"
#include "server/net/relayed_reply.hpp"
#include "server/net/transport/deferred_work.hpp"
#include "server/net/websocket/session.hpp"

namespace noughts::net {

namespace {

class HttpSession final : public Connection, private RouteServices {
public:
    HttpSession(const std::shared_ptr<SharedState>& state, const IpAddress& from, Socket socket,
                std::optional<Overload> overload)
        : Connection(state, limitKeyOf(from), from.is_loopback()),
          stream_(std::move(socket), options().certificate ? &*options().certificate : nullptr),
          from_(from),
          overload_(overload),
          fromProxy_(isAmong(from, options().trustedProxies)) {}

    /// The deadline of the first request covers the TLS handshake too.
    void read() {
        if (fromProxy_) countAs("");  // Between requests, a proxy's connection counts for no client.
        deadline_ = shared()->now + limits::kHttpRequest;
        parser_ = std::make_unique<Parser>();
        parser_->header_limit(limits::kHttpHeaderBytes);
        boost::beast::http::async_read_header(stream_, inbox_, *parser_,
                                              [this, self = shared_from_this()](ErrorCode error, std::size_t) {
                                                  deadline_ = shared()->now + limits::kHttpResponse;
                                                  if (closing_) return;
                                                  if (error) return reportReadError(error);
                                                  deferWork(stream_.get_executor(), Work::Handshake, [this, self] {
                                                      if (!closing_) handleRequest();
                                                  });
                                              });
    }

    void reply(const proto::Reply& reply) override {
        if (closing_) return;  // close() has answered already.
        invariant(onAnswer_ != nullptr, "the core answers each request once");
        const auto self = std::exchange(keptAlive_, nullptr);
        std::exchange(onAnswer_, nullptr)(reply.answer);
    }

    void relayReply(std::string_view text) override {
        if (closing_ || !onAnswer_ || !question_) return;
        auto fields = wantsJson_ ? fieldsOfOk(text) : std::nullopt;
        if (!fields) return reply({{}, answerIn(text, *question_)});
        onAnswer_ = nullptr;
        write(makeResponse(200, kJsonType, std::move(*fields)));
        keptAlive_.reset();
    }

    void refuse() override {
        overload_ = Overload::Address;
        close(CloseCode::TryAgainLater);
    }

    void checkDeadlines() override {
        if (shared()->now > deadline_) stream_.close();
        if (std::exchange(throttled_, false)) askForPage();
    }

    void close(CloseCode /*code*/) override {
        closing_ = true;
        if (isDownloading()) {
            abortDownload();
        } else if (keptAlive_) {
            write(overload_ ? overloadResponse(*overload_)
                            : textResponse(503, "The server is restarting. Try again in a moment."));
            keptAlive_.reset();
        } else if (!writing_) {
            stream_.close();
        }
    }

private:
    using Parser = boost::beast::http::request_parser<boost::beast::http::empty_body>;

    [[nodiscard]] Health health() const override { return shared()->backend->health(); }
    [[nodiscard]] std::string metrics() const override { return shared()->backend->metrics(); }
    [[nodiscard]] std::vector<std::string> networkAddresses() const override { return shared()->networkAddresses(); }
    [[nodiscard]] proto::Millis countQrCode() override { return shared()->countQrCode(address()); }
    [[nodiscard]] std::optional<StreamedFile> takeBackup(std::string_view ticket) override {
        return shared()->backend->takeBackup(ticket);
    }
    void refusedOrigin(std::string_view origin, std::string_view host) override {
        shared()->hints.onForeignOrigin(origin, host);
    }

    [[nodiscard]] const GatewayOptions& options() const { return shared()->options; }
    [[nodiscard]] bool wantsBody() const { return parser_->get().method() != boost::beast::http::verb::head; }

    void reportReadError(ErrorCode error) {
        using HttpError = boost::beast::http::error;
        if (error == boost::system::errc::protocol_error) {
            ++shared()->traffic.failedHandshakes;
        } else if (error == HttpError::header_limit) {
            write(textResponse(431, "Keep the address and the headers under 16 KiB."));
        } else if (error != HttpError::end_of_stream &&
                   error.category() == make_error_code(HttpError::bad_method).category()) {
            write(textResponse(400, "That is not an HTTP request that this server takes."));
        }
    }

    /// Finds whom this request is from. A proxy may send many clients' requests along one connection.
    Visitor identify() {
        Visitor visitor = visitorOf(from_, proxyHeadersOf(parser_->get()), options().trustedProxies);
        if (visitor.way == Visitor::Way::Direct || !fromProxy_) visitor.secure |= stream_.isSecure();
        if (fromProxy_) {
            std::string client = limitKeyOf(visitor.address);
            const bool hasTooMany = shared()->connectionsFrom(client) >= options().connectionsOfAddress;
            if (!overload_ && hasTooMany) overload_ = Overload::Address;
            countAs(std::move(client));
        } else if (visitor.way == Visitor::Way::Unknown && isPrivateIp(from_)) {
            shared()->hints.onUntrustedProxy(address());
        }
        return visitor;
    }

    void handleRequest() {
        RequestHead& head = parser_->get();
        const bool relayed = looksRelayed(head);
        const auto wrongHost = checkHost(head, *shared(), fromProxy_);
        const HttpRequest request = requestOf(head, identify(), relayed);
        if (overload_) {
            shared()->noteRefusal(*overload_, address());
            return write(overloadResponse(*overload_));
        }
        if (wrongHost) return write(*wrongHost);
        if (options().certificate && !stream_.isSecure()) {
            return write(requireHttps(request, head[boost::beast::http::field::accept].starts_with("text/html")));
        }
        std::visit(Overloaded{[&](const HttpResponse& response) { write(response); }, [&](Upgrade) { upgrade(); },
                              [&](const Query& query) {
                                  ask(query.question, [this, respond = query.respond](const proto::Answer& answer) {
                                      write(respond ? respond(answer) : jsonResponse(answer));
                                  });
                                  wantsJson_ = !query.respond;
                              },
                              [&](const Picture& picture) {
                                  ask(picture.question,
                                      [this, picture](const proto::Answer& answer) { draw(picture, answer); });
                              },
                              [&](const FileDownload& download) {
                                  outbox_ = headOf(download.head, BodyEnd::Close);
                                  writePiece(download.file, download.file.size);
                              },
                              [&](const Download& download) {
                                  download_ = download;
                                  askForPage();
                              }},
                   route(options().site, *this, request));
    }

    void upgrade() {
        // A cluster's edge cannot say `hello` before its first leader has said which database this is.
        if (options().server.database.empty()) {
            return write(textResponse(503, "The server is starting. Try again in a moment."));
        }
        serveWebSocket(shared(), address(), isFromLoopback(), std::move(stream_), parser_->get(), httpDate());
    }

    void ask(proto::Decoded question, std::function<void(const proto::Answer&)> onAnswer) {
        question_ = question.request ? std::optional(*question.request) : std::nullopt;
        wantsJson_ = false;
        reportOpened();
        keptAlive_ = shared_from_this();
        onAnswer_ = std::move(onAnswer);
        std::ignore = shared()->backend->received(id(), std::move(question));
    }

    void draw(const Picture& picture, const proto::Answer& answer) {
        const auto* own = answer.as<proto::OwnGame>();
        if (own == nullptr) return write(jsonResponse(answer));
        const auto done = [this, self = shared_from_this(), respond = picture.respond,
                           isOver = own->game.result.has_value()](std::string bytes) {
            write(respond(std::move(bytes), isOver));
        };
        if (shared()->backend->draw(own->game, picture.format, done)) return;
        write(jsonResponse(
            proto::Error{proto::ErrorCode::RateLimited,
                         phrase("too_many_pictures", "Many pictures are being drawn. Try again in a second."),
                         {.retryAfter = proto::Millis(1000)}}));
    }

    /// Whether a download's head has been sent. From then on, only a missing last chunk can tell of a failure.
    [[nodiscard]] bool isDownloading() const { return download_ && download_->cursor; }

    void askForPage() {
        const Download& download = download_.value();
        ask({{"0"}, download.page(download.cursor), download.bearer}, [this](const proto::Answer& answer) {
            if (!answer.is<proto::Error>()) return writePage(download_.value().write(answer));
            if (!isDownloading()) return write(jsonResponse(answer));
            if (answer.get<proto::Error>().code != proto::ErrorCode::RateLimited) return abortDownload();
            throttled_ = true;
            keptAlive_ = shared_from_this();
        });
    }

    /// The next page is asked for once this one is written, so a download holds one page however slowly it is read.
    void writePage(const Download::Part& page) {
        const bool chunked = parser_->get().version() == 11;
        outbox_ = isDownloading() ? "" : headOf(download_.value().head, chunked ? BodyEnd::LastChunk : BodyEnd::Close);
        if (wantsBody()) {
            const std::string lines = std::exchange(download_.value().head.body, {}) + page.text;
            outbox_ += chunked ? serializeChunk(lines, !page.next) : lines;
        }
        download_.value().cursor = page.next.value_or("");
        deadline_ = shared()->now + limits::kHttpResponse;
        writeOutbox(page.next && wantsBody());
    }

    /// Writes the outbox, and then the file's last `left` bytes, each piece once the one before it is written.
    void writePiece(const StreamedFile& file, std::int64_t left) {
        writing_ = true;
        deadline_ = shared()->now + limits::kHttpResponse;
        stream_.write(outbox_, [this, self = shared_from_this(), file, left](ErrorCode error) {
            if (error || closing_ || left <= 0) return finishResponse(error);
            file.readPiece([this, self, file, left](std::string piece) {
                if (piece.empty()) return stream_.close();
                outbox_ = std::move(piece);
                writePiece(file, left - std::ssize(outbox_));
            });
        });
    }

    /// Ends a download before its last chunk. The session ends a little later, because the caller is still using it.
    void abortDownload() {
        stream_.close();
        asio::post(stream_.get_executor(), [this, self = shared_from_this()] { reportClosed(); });
        keptAlive_.reset();
        throttled_ = false;
    }

    /// Also counts the response, and decides whether another request may follow it.
    std::string headOf(const HttpResponse& response, BodyEnd end) {
        const RequestHead& request = parser_->get();
        // A body that was not read would be taken for the next request.
        readsOn_ = parser_->is_done() && request.keep_alive() && request.version() == 11 && !closing_ && !overload_;
        ++shared()->traffic.responses[response.status];
        return serializeHead(response, end, readsOn_);
    }

    void write(const HttpResponse& response) {
        outbox_ = headOf(response, BodyEnd::ContentLength);
        if (wantsBody()) outbox_ += response.body;
        writeOutbox(false);
    }

    void writeOutbox(bool pageFollows) {
        writing_ = true;
        stream_.write(outbox_, [this, self = shared_from_this(), pageFollows](ErrorCode error) {
            pageFollows && !error && !closing_ ? askForPage() : finishResponse(error);
        });
    }

    void finishResponse(ErrorCode error) {
        writing_ = false;
        reportClosed();
        download_.reset();
        std::string().swap(outbox_);
        if (error || closing_) return;
        if (readsOn_) return read();
        stream_.endTls();
        std::ignore = stream_.socket().shutdown(Socket::shutdown_send, error);
        deadline_ = shared()->now + limits::kClosing;
        discardInput();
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
    std::optional<Overload> overload_;
    bool fromProxy_;
    boost::beast::flat_buffer inbox_;
    std::string outbox_;
    std::unique_ptr<Parser> parser_;
    std::shared_ptr<Connection> keptAlive_;  ///< This session, while it waits for the core and not for its socket.
    std::function<void(const proto::Answer&)> onAnswer_;
    std::optional<proto::Request> question_;  ///< The latest, without which a relayed answer cannot be read.
    std::optional<Download> download_;
    Time deadline_;
    bool throttled_ = false;  ///< A download has met a rate limit, and asks again in a second.
    bool readsOn_ = false;    ///< Whether another request may follow this response.
    bool wantsJson_ = false;  ///< Whether the response is just the answer to `question_`.
    bool writing_ = false;
    bool closing_ = false;
};

}  // namespace

void serveHttp(const std::shared_ptr<SharedState>& shared, const IpAddress& from, Socket socket,
               std::optional<Overload> overload) {
    std::make_shared<HttpSession>(shared, from, std::move(socket), overload)->read();
}

}  // namespace noughts::net
