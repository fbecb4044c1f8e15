// The server on this computer, which all of the user's windows share.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>

#include "lan/window_link.hpp"

namespace noughts::desktop::local {

using lan::Hosting;

struct ServerState {
    enum class Phase : std::uint8_t { Starting, Running, Failed };

    Phase phase = Phase::Starting;
    std::string address;  ///< While Running: `http://127.0.0.1:PORT`, for sdk::parseAddress().
    std::string problem;  ///< When Failed: a sentence that names the cause.
    Hosting hosting;

    bool operator==(const ServerState&) const = default;
};

/// Joins the user's running server or starts one, and keeps it alive. It exits a few seconds after the last of these
/// has gone, in whichever process. The program is $NOUGHTS_SERVER, else noughts-server beside this one or on PATH.
///
/// If the server dies, the state goes back to Starting and another is started, perhaps on another port: drop the
/// connection then, and connect again at Running. Turning hosting on or off leaves the windows' connections alone.
class PrivateServer {
public:
    /// Called with each new state on a thread of this object's, and never after the destructor has returned.
    /// It must not destroy this object.
    using Listener = std::function<void(const ServerState&)>;

    /// `folder` is dataFolder(). No call waits.
    PrivateServer(const std::filesystem::path& folder, Listener listener);
    ~PrivateServer();
    PrivateServer(const PrivateServer&) = delete;
    PrivateServer& operator=(const PrivateServer&) = delete;

    /// Opens the server to the network, or closes it and sends the other devices away. It may be called while Starting.
    void host(bool on);

    /// Tries again after Failed.
    void retry();

private:
    class Supervisor;
    std::unique_ptr<Supervisor> supervisor_;
};

}  // namespace noughts::desktop::local
