#pragma once

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <filesystem>
#include <string>

#include <boost/asio/local/stream_protocol.hpp>

#include "server/net/transport/listener.hpp"

namespace noughts::app {

/// An owner-only socket in the data directory, whose lock the caller holds. Destroying this removes the socket.
class UnixListener {
public:
    using Protocol = boost::asio::local::stream_protocol;
    using Socket = net::Listener<Protocol>::Accepted;

    /// `nameIn` gives the socket's address from the directory's descriptor. Throws boost::system::system_error.
    UnixListener(net::EventLoop& loop, const std::filesystem::path& data, std::string (*nameIn)(int),
                 std::function<void(Socket)> onAccept) {
        const int directory = ::open(data.c_str(), O_PATH | O_CLOEXEC);
        const std::shared_ptr<void> closing(nullptr, [directory](void*) { ::close(directory); });
        const std::filesystem::path address = nameIn(directory);
        file_ = data / address.filename();
        ::unlink(file_.c_str());  // A server that crashed has left its socket.
        listener_ = std::make_shared<net::Listener<Protocol>>(loop, address.string(), std::move(onAccept));
        ::chmod(file_.c_str(), S_IRUSR | S_IWUSR);
        listener_->startAccepting();
    }
    ~UnixListener() { ::unlink(file_.c_str()); }
    UnixListener(const UnixListener&) = delete;
    UnixListener& operator=(const UnixListener&) = delete;

private:
    std::filesystem::path file_;
    std::shared_ptr<net::Listener<Protocol>> listener_;
};

}  // namespace noughts::app
