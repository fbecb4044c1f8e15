#pragma once

#include <memory>
#include <optional>

#include "server/net/transport/asio.hpp"
#include "server/net/transport/shared_state.hpp"

namespace noughts::net {

/// Serves HTTP on a new socket, which may become a WebSocket. With an `overload`, its first request is refused.
void serveHttp(const std::shared_ptr<SharedState>& shared, const IpAddress& from, Socket socket,
               std::optional<Overload> overload);

}  // namespace noughts::net
