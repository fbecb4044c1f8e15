#include "server/app/admin_listener.hpp"

#include <array>

#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

#include "proto/codec/server.hpp"
#include "proto/standing/leaderboard.hpp"

namespace noughts::app {

namespace {

namespace asio = boost::asio;
using SocketError = boost::system::error_code;

constexpr std::size_t kLongestCommand = std::size_t{2} * 1024 * 1024;  // The longest class list, with room to spare.
constexpr int kMostCommands = 8;
constexpr std::chrono::seconds kTimeToSendOrRead{10};
constexpr std::chrono::minutes kTimeToStorePages{2};

bool isForOperators(const proto::Request& request) {
    return request.type().policy.access == proto::Access::Admins || request.is<proto::LeaderboardGet>();
}

/// The socket's file mode should ensure this too, but not every file system keeps modes.
bool isOwnerOrRoot(UnixListener::Socket& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.native_handle(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == 0 || peer.uid == ::geteuid());
}

/// What the sessions share. They use the target from handlers, which stop before what it refers to is destroyed.
struct AdminSessions {
    CommandTarget target;
    int sessions = 0;
};

class AdminSession : public std::enable_shared_from_this<AdminSession> {
public:
    AdminSession(net::EventLoop& loop, std::shared_ptr<AdminSessions> shared, UnixListener::Socket socket)
        : shared_(std::move(shared)), socket_(std::move(socket)), deadline_(loop) {
        ++shared_->sessions;
    }
    ~AdminSession() { --shared_->sessions; }
    AdminSession(const AdminSession&) = delete;
    AdminSession& operator=(const AdminSession&) = delete;

    void start() {
        if (!isOwnerOrRoot(socket_))
            return refuse(proto::ErrorCode::Forbidden, "Run this as the server's user, or as root.");
        if (shared_->sessions > kMostCommands) {
            return refuse(proto::ErrorCode::TooMany, "The server is busy with other commands. Try again after them.");
        }
        setDeadline();
        asio::async_read_until(socket_, asio::dynamic_buffer(text_, kLongestCommand), '\n',
                               [self = shared_from_this()](SocketError error, std::size_t length) {
                                   if (error == asio::error::not_found) {
                                       self->refuse(proto::ErrorCode::TooMany, "A command may be at most 2 MiB.");
                                   } else if (!error) {
                                       self->serve(length);
                                   }
                               });
    }

private:
    void serve(std::size_t length) {
        deadline_.cancel();
        if (text_.starts_with(ops::kCopyRequest)) {
            copy_ = shared_->target.beginCopy();
            return fetchPages();
        }
        for (const auto command : {ops::ClusterCommand::Status, ops::ClusterCommand::Handover}) {
            if (text_.starts_with(ops::requestLineOf(command))) return runInCluster(command);
        }
        auto request = proto::decodeRequest(std::string_view(text_).substr(0, length)).request;
        if (!request) return reply(std::move(request.error()));
        if (!isForOperators(*request)) return refuse(proto::ErrorCode::Forbidden, "That is no operator's request.");
        shared_->target.ask(std::move(*request),
                            [self = shared_from_this()](proto::Answer answer) { self->reply(std::move(answer)); });
    }

    void runInCluster(ops::ClusterCommand command) {
        const auto answer = [self = shared_from_this()](const ops::ClusterAnswer& given) {
            self->text_ = given.failure + '\n' + given.text;
            self->sendText();
        };
        if (!shared_->target.runInCluster) return answer({.failure = "this server runs alone, and not in a cluster"});
        shared_->target.runInCluster(command, answer);
    }

    void fetchPages() {
        // `self` is handed on, so that this session is never destroyed on the writer's thread.
        copy_([self = shared_from_this(), home = socket_.get_executor()](DatabaseWriter::Portion portion) mutable {
            asio::post(home, [self = std::move(self), portion = std::move(portion)]() mutable {
                self->sendPages(std::move(portion));
            });
        });
    }

    void sendPages(DatabaseWriter::Portion portion) {
        if (!portion) return refuse(proto::ErrorCode::Unavailable, portion.error().c_str());
        pages_ = std::move(*portion);
        text_ =
            fmt::format("pages {} {} {} {:d}\n", pages_.fileSize, pages_.pageSize, pages_.offsets.size(), pages_.last);
        setDeadline(kTimeToStorePages);
        const std::array<asio::const_buffer, 3> parts{asio::buffer(text_), asio::buffer(pages_.offsets),
                                                      asio::buffer(pages_.bytes)};
        asio::async_write(socket_, parts, [self = shared_from_this()](SocketError error, std::size_t) {
            if (!error && !self->pages_.last) self->fetchPages();
        });
    }

    void refuse(proto::ErrorCode code, const char* message) { reply(proto::Error{code, proto::forOperator(message)}); }

    void reply(proto::Answer answer) {
        text_.clear();
        proto::encode(proto::Reply{{std::to_string(ops::kOnlyId)}, std::move(answer)}, text_);
        text_ += '\n';
        sendText();
    }

    void sendText() {
        setDeadline();
        asio::async_write(socket_, asio::buffer(text_), [self = shared_from_this()](SocketError, std::size_t) {});
    }

    void setDeadline(std::chrono::seconds time = kTimeToSendOrRead) {
        deadline_.start(time, [this] {
            SocketError alreadyClosed;
            std::ignore = socket_.close(alreadyClosed);
        });
    }

    std::shared_ptr<AdminSessions> shared_;
    UnixListener::Socket socket_;
    net::Timer deadline_;
    std::string text_;
    PortionSource copy_;
    store::Pages pages_;
};

}  // namespace

PortionSource copyBy(DatabaseWriter& writer, const std::weak_ptr<void>& writerLives) {
    const DatabaseWriter::CopyId copy = writer.beginCopy();
    const std::shared_ptr<void> ending(nullptr, [&writer, writerLives, copy](void*) {
        if (!writerLives.expired()) writer.endCopy(copy);
    });
    return [&writer, writerLives, copy, ending](std::function<void(DatabaseWriter::Portion)> take) {
        if (writerLives.expired())
            return take(tl::unexpected<std::string>("This node's role has changed. Run the command again."));
        writer.nextPortion(copy, std::move(take));
    };
}

std::unique_ptr<UnixListener> listenForCommands(net::EventLoop& loop, CommandTarget target,
                                                const std::filesystem::path& data) {
    const auto shared = std::make_shared<AdminSessions>(AdminSessions{.target = std::move(target)});
    try {
        return std::make_unique<UnixListener>(
            loop, data, ops::adminSocketIn, [&loop, shared](UnixListener::Socket socket) {
                std::make_shared<AdminSession>(loop, shared, std::move(socket))->start();
            });
    } catch (const boost::system::system_error& error) {
        spdlog::warn(fmt::format(
            "cannot make a socket in {}: {}; admin, export and import work only while the server is stopped",
            data.string(), error.code().message()));
        return nullptr;
    }
}

}  // namespace noughts::app
