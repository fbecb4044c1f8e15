#include "server/app/operator/link.hpp"

#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <sstream>
#include <thread>

#include <fmt/core.h>
#include <boost/asio/executor_work_guard.hpp>

#include "proto/admin/actions.hpp"
#include "proto/codec/client.hpp"
#include "server/app/operator/door.hpp"
#include "server/store/data_directory.hpp"
#include "server/store/migrations.hpp"

namespace noughts::app::ops {

namespace {

using namespace std::chrono_literals;

/// For a server that is starting or stopping, or another command that runs the core.
constexpr auto kWaitForLock = 10s;
constexpr std::chrono::seconds kWaitForReply = 2min;
constexpr std::chrono::seconds kWaitForImport = 30min;

[[noreturn]] void throwNoAccess(const std::filesystem::path& path, int reason) {
    throw std::runtime_error(fmt::format("cannot use {}: {}{}", path.string(), std::generic_category().message(reason),
                                         reason == EACCES ? "; run this as the server's user, or as root" : ""));
}

/// One connection to a server's door.
class Knock {
public:
    Knock(const std::filesystem::path& data, std::chrono::seconds patience)
        : socket_(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
        const timeval limit{.tv_sec = patience.count()};
        for (const int way : {SO_SNDTIMEO, SO_RCVTIMEO}) ::setsockopt(socket_, SOL_SOCKET, way, &limit, sizeof limit);
        const DoorAddress door(data);
        sockaddr_un address{.sun_family = AF_UNIX};
        door.text().copy(address.sun_path, sizeof address.sun_path - 1);
        if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) failure_ = errno;
    }
    ~Knock() { ::close(socket_); }
    Knock(const Knock&) = delete;
    Knock& operator=(const Knock&) = delete;

    /// 0 if it is connected.
    [[nodiscard]] int failure() const { return failure_; }

    void send(std::string_view line) const {
        // A server that refuses early stops reading, but has said why.
        for (ssize_t sent = 0; sent >= 0 && !line.empty();) {
            sent = ::send(socket_, line.data(), line.size(), MSG_NOSIGNAL);
            if (sent > 0) line.remove_prefix(static_cast<std::size_t>(sent));
        }
    }

    /// The next line, if a whole one comes.
    [[nodiscard]] std::optional<std::string> line() {
        std::size_t end = 0;
        while ((end = unread_.find('\n')) == std::string::npos) {
            if (!receive()) return std::nullopt;
        }
        return bytes(end + 1);
    }

    [[nodiscard]] std::optional<std::string> bytes(std::size_t count) {
        while (unread_.size() < count) {
            if (!receive()) return std::nullopt;
        }
        std::string taken = unread_.substr(0, count);
        unread_.erase(0, count);
        return taken;
    }

private:
    [[nodiscard]] bool receive() {
        std::array<char, 65'536> piece{};
        const ssize_t length = ::recv(socket_, piece.data(), piece.size(), 0);
        if (length > 0) unread_.append(piece.data(), static_cast<std::size_t>(length));
        return length > 0 || (length < 0 && errno == EINTR);
    }

    int socket_;
    int failure_ = 0;
    std::string unread_;
};

proto::Answer askServer(const std::filesystem::path& data, const proto::Request& request, const std::string& text) {
    Knock knock(data, request.is<proto::AdminImport>() ? kWaitForImport : kWaitForReply);
    if (knock.failure() != 0) throw Refused("the server has stopped; run the command again");
    knock.send(text + '\n');
    auto message = proto::decodeServerMessage(knock.line().value_or(""), [&](std::int64_t) { return &request; });
    if (auto* answered = std::get_if<proto::Answered>(&message)) return answered->answer;
    throw std::runtime_error(
        "the server stopped or hung before it answered; `noughts-server admin log` shows whether a change was made");
}

store::Pages receivePages(Knock& knock) {
    const auto whole = [](std::optional<std::string> received) {
        if (!received) throw std::runtime_error("the server stopped or hung during the copy; run the command again");
        return std::move(*received);
    };
    const std::string line = whole(knock.line());
    std::istringstream words(line);
    store::Pages pages;
    std::string kind;
    std::size_t count = 0;
    if (!(words >> kind >> pages.fileSize >> pages.pageSize >> count >> pages.last) || kind != "pages") {
        const proto::Request asked = proto::AdminFigures{};
        const auto message = proto::decodeServerMessage(line, [&](std::int64_t) { return &asked; });
        const auto* answered = std::get_if<proto::Answered>(&message);
        const auto* error = answered != nullptr ? answered->answer.as<proto::Error>() : nullptr;
        if (error != nullptr && error->code != proto::ErrorCode::BadRequest) throw Refused(error->message);
        throw Refused("the running server is of another release; use that release's command, or stop the server");
    }
    pages.offsets.resize(count);
    const std::string offsets = whole(knock.bytes(count * sizeof(std::int64_t)));
    offsets.copy(reinterpret_cast<char*>(pages.offsets.data()), offsets.size());
    pages.bytes = whole(knock.bytes(count * pages.pageSize));
    return pages;
}

std::filesystem::path databaseToOpen(const store::DataDirectory& directory, IfMissing ifMissing) {
    auto file = directory.databaseFile();
    return ifMissing == IfMissing::Refuse || directory.holdsData() ? existingDatabase(file.parent_path()) : file;
}

}  // namespace

std::filesystem::path existingDatabase(const std::filesystem::path& data) {
    auto file = store::databaseIn(data);
    if (::access(file.c_str(), R_OK) == 0) return file;
    if (errno != ENOENT && errno != ENOTDIR) throwNoAccess(file, errno);
    throw std::runtime_error(fmt::format("there is no database in {}; name the server's directory with --data",
                                         absolute(data).lexically_normal().string()));
}

store::PageSource pagesFromServer(const std::filesystem::path& data) {
    const auto knock = std::make_shared<Knock>(data, kWaitForReply);
    if (knock->failure() != 0) return {};
    knock->send(kCopyRequest);
    return [knock] { return receivePages(*knock); };
}

void upgradeIfStopped(const std::filesystem::path& data, const std::filesystem::path& backups) {
    const auto file = store::databaseIn(data);
    if (::access(file.c_str(), R_OK) != 0) return;
    try {
        const store::DataDirectory directory(data);
        if (store::needsUpgrade(file)) std::ignore = store::Writer(file, backups);
    } catch (const store::DirectoryInUse&) {
        return;
    } catch (const store::StoreError& error) {
        throw std::runtime_error(fmt::format("cannot use {}: {}", data.string(), error.what()));
    }
}

/// The core in this process, with no sockets.
class OfflineCore {
public:
    explicit OfflineCore(const std::filesystem::path& database) : engine_(io_, nullptr, database, {}) {}

    /// The text is decoded as a server would, which checks it.
    proto::Answer answerTo(const std::string& text) {
        auto request = proto::decodeRequest(text).request;
        if (!request) return request.error();
        std::optional<proto::Answer> answer;
        engine_.operate(std::move(*request), [&](proto::Answer given) { answer = std::move(given); });
        while (!answer) io_.run_one();
        return std::move(*answer);
    }

private:
    boost::asio::io_context io_{1};
    boost::asio::executor_work_guard<boost::asio::io_context::executor_type> busy_{io_.get_executor()};
    Engine engine_;
};

void runOnFile(const std::filesystem::path& database, const std::vector<proto::AnyRequest>& requests) {
    if (requests.empty()) return;
    OfflineCore offline(database);
    for (const proto::AnyRequest& request : requests) {
        const proto::AnyAnswer answer = offline.answerTo(proto::encodeRequest(request, kOnlyId));
        if (const auto* error = std::get_if<proto::Error>(&answer)) throw Refused(error->message);
    }
}

class Link::OwnCore {
public:
    OwnCore(const std::filesystem::path& data, IfMissing ifMissing)
        : directory_(data), core_(databaseToOpen(directory_, ifMissing)) {}

    proto::AnyAnswer answerTo(const std::string& text) { return core_.answerTo(text); }

private:
    store::DataDirectory directory_;
    OfflineCore core_;
};

Link::Link(std::filesystem::path data, IfMissing ifMissing) : data_(std::move(data)) {
    std::error_code unreadable;
    if (ifMissing == IfMissing::Refuse && !is_directory(data_, unreadable)) existingDatabase(data_);
    for (const auto deadline = std::chrono::steady_clock::now() + kWaitForLock;; std::this_thread::sleep_for(50ms)) {
        const int failure = Knock(data_, kWaitForLock).failure();
        if (failure == 0) return;
        if (failure == EACCES) throwNoAccess(data_, failure);
        try {
            own_ = std::make_unique<OwnCore>(data_, ifMissing);
            return;
        } catch (const store::DirectoryInUse&) {
            if (std::chrono::steady_clock::now() < deadline) continue;
            throw std::runtime_error(fmt::format(
                "{} is in use by another command, or by a server that takes none; wait, or restart that server",
                data_.string()));
        } catch (const store::StoreError& error) {
            throw std::runtime_error(fmt::format("cannot use {}: {}", data_.string(), error.what()));
        }
    }
}

Link::~Link() = default;

proto::Answer Link::answerTo(const proto::Request& request) {
    const std::string text = proto::encodeRequest(request, kOnlyId);
    proto::Answer answer = own_ ? own_->answerTo(text) : askServer(data_, request, text);
    if (const auto* error = answer.as<proto::Error>()) throw Refused(error->message);
    return answer;
}

}  // namespace noughts::app::ops
