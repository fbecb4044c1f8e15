#pragma once

#include <functional>
#include <memory>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/net/transport/deferred_work.hpp"
#include "server/net/transport/event_loop.hpp"

namespace noughts::net {

/// Listens on a TCP port or a Unix socket until it is destroyed. It must be made with std::make_shared.
template <class Protocol>
class Listener : public std::enable_shared_from_this<Listener<Protocol>> {
public:
    using Accepted = asio::basic_stream_socket<Protocol, Executor>;

    /// Throws boost::system::system_error if the address cannot be bound.
    Listener(EventLoop& loop, const typename Protocol::endpoint& endpoint, std::function<void(Accepted)> onAccept)
        : acceptor_(loop.get_executor(), endpoint), retry_(loop), onAccept_(std::move(onAccept)) {}

    [[nodiscard]] typename Protocol::endpoint endpoint() const { return acceptor_.local_endpoint(); }

    /// To be called once.
    void startAccepting() {
        acceptor_.async_accept([this, weak = this->weak_from_this()](ErrorCode error, Accepted socket) {
            const auto self = weak.lock();
            if (!self) return;
            if (error) {
                // Mostly the process is out of descriptors, which passes.
                spdlog::warn("cannot accept a connection: " + error.message());
                return retry_.start(std::chrono::seconds(1), [this] { startAccepting(); });
            }
            onAccept_(std::move(socket));
            deferWork(acceptor_.get_executor(), Work::Handshake, [this, weak] {
                if (!weak.expired()) startAccepting();
            });
        });
    }

private:
    asio::basic_socket_acceptor<Protocol, Executor> acceptor_;
    Timer retry_;
    std::function<void(Accepted)> onAccept_;
};

}  // namespace noughts::net
