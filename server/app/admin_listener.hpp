// The server's end of the socket that server/operator/admin_socket.hpp describes.
#pragma once

#include "server/app/engine/engine.hpp"
#include "server/app/unix_listener.hpp"

namespace noughts::app {

/// Serves the operator's commands for as long as the result lives. If no socket can be made, it warns and gives null.
[[nodiscard]] std::unique_ptr<UnixListener> listenForCommands(net::EventLoop& loop, Engine& engine,
                                                              const std::filesystem::path& data);

}  // namespace noughts::app
