#include "server/operator/admin_socket.hpp"

#include <fcntl.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>

namespace noughts::ops {

std::string adminSocketIn(int directory) {
    return "/proc/self/fd/" + std::to_string(directory) + "/admin.sock";
}

AdminConnection::AdminConnection(const std::filesystem::path& data, std::chrono::seconds timeout)
    : socket_(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
    const timeval limit{.tv_sec = timeout.count()};
    for (const int way : {SO_SNDTIMEO, SO_RCVTIMEO}) ::setsockopt(socket_, SOL_SOCKET, way, &limit, sizeof limit);
    const int directory = ::open(data.c_str(), O_PATH | O_CLOEXEC);
    sockaddr_un address{.sun_family = AF_UNIX};
    adminSocketIn(directory).copy(address.sun_path, sizeof address.sun_path - 1);
    if (::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) failure_ = errno;
    ::close(directory);
}

AdminConnection::~AdminConnection() {
    ::close(socket_);
}

void AdminConnection::send(std::string_view line) const {
    // A server that refuses early stops reading, but has said why.
    for (ssize_t sent = 0; sent >= 0 && !line.empty();) {
        sent = ::send(socket_, line.data(), line.size(), MSG_NOSIGNAL);
        if (sent > 0) line.remove_prefix(static_cast<std::size_t>(sent));
    }
}

std::optional<std::string> AdminConnection::line() {
    std::size_t end = 0;
    while ((end = unread_.find('\n')) == std::string::npos) {
        if (!receive()) return std::nullopt;
    }
    return bytes(end + 1);
}

std::optional<std::string> AdminConnection::bytes(std::size_t count) {
    while (unread_.size() < count) {
        if (!receive()) return std::nullopt;
    }
    std::string taken = unread_.substr(0, count);
    unread_.erase(0, count);
    return taken;
}

bool AdminConnection::receive() {
    std::array<char, 65'536> piece{};
    const ssize_t length = ::recv(socket_, piece.data(), piece.size(), 0);
    if (length > 0) unread_.append(piece.data(), static_cast<std::size_t>(length));
    return length > 0 || (length < 0 && errno == EINTR);
}

}  // namespace noughts::ops
