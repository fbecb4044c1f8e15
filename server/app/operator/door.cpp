#include "server/app/operator/door.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>

#include <spdlog/spdlog.h>
#include <boost/asio/local/stream_protocol.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>

namespace noughts::app::ops {

namespace {

namespace asio = boost::asio;
using Local = asio::local::stream_protocol;
using SocketError = boost::system::error_code;

constexpr std::size_t kLongestCommand = std::size_t{2} * 1024 * 1024;  // The longest class list, with room to spare.
constexpr int kMostCommands = 8;
constexpr std::chrono::seconds kTimeToSendOrRead{10};
constexpr std::chrono::minutes kTimeToStorePages{2};

bool isForOperators(const proto::Request& request) {
    return request.type().policy.access == proto::Access::Admins || request.is<proto::LeaderboardGet>();
}

/// The socket's mode says the same, but not every file system keeps modes.
bool isOwnerOrRoot(Local::socket& socket) {
    ucred peer{};
    socklen_t size = sizeof peer;
    return ::getsockopt(socket.native_handle(), SOL_SOCKET, SO_PEERCRED, &peer, &size) == 0 &&
           (peer.uid == 0 || peer.uid == ::geteuid());
}

}  // namespace

DoorAddress::DoorAddress(const std::filesystem::path& data) : directory_(::open(data.c_str(), O_PATH | O_CLOEXEC)) {}

DoorAddress::~DoorAddress() {
    ::close(directory_);
}

std::string DoorAddress::text() const {
    return fmt::format("/proc/self/fd/{}/admin.sock", directory_);
}

/// The handlers hold it jointly, and use the engine only while the acceptor is open.
struct Door::Porch : std::enable_shared_from_this<Porch> {
    Porch(asio::io_context& io, Engine& served, const std::filesystem::path& data)
        : engine(&served), address(data), acceptor(io), pause(io) {}

    void accept();

    Engine* engine;
    DoorAddress address;
    Local::acceptor acceptor;
    asio::steady_timer pause;
    int visits = 0;
};

class Door::Visit : public std::enable_shared_from_this<Visit> {
public:
    Visit(std::shared_ptr<Porch> porch, Local::socket socket)
        : porch_(std::move(porch)), socket_(std::move(socket)), deadline_(socket_.get_executor()) {
        ++porch_->visits;
    }
    ~Visit() {
        --porch_->visits;
        if (copy_ && porch_->acceptor.is_open()) porch_->engine->copier().end(*copy_);
    }
    Visit(const Visit&) = delete;
    Visit& operator=(const Visit&) = delete;

    void start() {
        if (!isOwnerOrRoot(socket_))
            return refuse(proto::ErrorCode::Forbidden, "Run this as the server's user, or as root.");
        if (porch_->visits > kMostCommands) {
            return refuse(proto::ErrorCode::TooMany, "The server is busy with other commands. Try again after them.");
        }
        setDeadline();
        asio::async_read_until(socket_, asio::dynamic_buffer(text_, kLongestCommand), '\n',
                               [self = shared_from_this()](SocketError error, std::size_t length) {
                                   if (error == asio::error::not_found) {
                                       self->refuse(proto::ErrorCode::TooMany, "A command may be at most 2 MiB.");
                                   } else if (!error && self->porch_->acceptor.is_open()) {
                                       self->pass(length);
                                   }
                               });
    }

private:
    void pass(std::size_t length) {
        deadline_.cancel();
        if (text_.starts_with(kCopyRequest)) {
            copy_ = porch_->engine->copier().begin();
            return fetchPages();
        }
        auto request = proto::decodeRequest(std::string_view(text_).substr(0, length)).request;
        if (!request) return reply(std::move(request.error()));
        if (!isForOperators(*request)) return refuse(proto::ErrorCode::Forbidden, "That is no operator's request.");
        porch_->engine->operate(std::move(*request),
                                [self = shared_from_this()](proto::Answer answer) { self->reply(std::move(answer)); });
    }

    void fetchPages() {
        if (!porch_->acceptor.is_open()) return;
        // `self` is handed on, so that this never ends on the writer's thread.
        porch_->engine->copier().next(
            *copy_, [self = shared_from_this(), home = socket_.get_executor()](Copier::Portion portion) mutable {
                asio::post(home, [self = std::move(self), portion = std::move(portion)]() mutable {
                    self->sendPages(std::move(portion));
                });
            });
    }

    void sendPages(Copier::Portion portion) {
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

    void refuse(proto::ErrorCode code, const char* message) { reply(proto::Error{code, message}); }

    void reply(proto::Answer answer) {
        text_.clear();
        proto::encode(proto::Reply{{std::to_string(kOnlyId)}, std::move(answer)}, text_);
        text_ += '\n';
        setDeadline();
        asio::async_write(socket_, asio::buffer(text_), [self = shared_from_this()](SocketError, std::size_t) {});
    }

    void setDeadline(std::chrono::seconds time = kTimeToSendOrRead) {
        deadline_.expires_after(time);
        deadline_.async_wait([weak = weak_from_this()](SocketError error) {
            if (const auto self = weak.lock(); self && !error) std::ignore = self->socket_.close(error);
        });
    }

    std::shared_ptr<Porch> porch_;
    Local::socket socket_;
    asio::steady_timer deadline_;
    std::string text_;
    std::optional<Copier::Id> copy_;
    store::Pages pages_;
};

void Door::Porch::accept() {
    if (!acceptor.is_open()) return;
    acceptor.async_accept([self = shared_from_this()](SocketError error, Local::socket socket) {
        if (!error) {
            std::make_shared<Visit>(self, std::move(socket))->start();
            return self->accept();
        }
        // Descriptors may have run out.
        self->pause.expires_after(std::chrono::seconds(1));
        self->pause.async_wait([self](SocketError) { self->accept(); });
    });
}

Door::Door(asio::io_context& io, Engine& engine, const std::filesystem::path& data)
    : porch_(std::make_shared<Porch>(io, engine, data)) {
    const std::string address = porch_->address.text();
    Local::acceptor& acceptor = porch_->acceptor;
    ::unlink(address.c_str());  // That of a server that crashed.
    SocketError error;
    std::ignore = acceptor.open(Local(), error);
    if (!error) std::ignore = acceptor.bind(Local::endpoint(address), error);
    if (!error) ::chmod(address.c_str(), S_IRUSR | S_IWUSR);
    if (!error) std::ignore = acceptor.listen(Local::acceptor::max_listen_connections, error);
    if (error) {
        spdlog::warn(fmt::format(
            "cannot make a socket in {}: {}; admin, export and import work only while the server is stopped",
            data.string(), error.message()));
        std::ignore = acceptor.close(error);
    }
    porch_->accept();
}

Door::~Door() {
    ::unlink(porch_->address.text().c_str());
    SocketError ignored;
    std::ignore = porch_->acceptor.close(ignored);
}

}  // namespace noughts::app::ops
