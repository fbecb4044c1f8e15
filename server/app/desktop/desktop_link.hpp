// The mode in which the server lives for as long as the desktop has a window. See lan/window_link.hpp.
#pragma once

#include <list>

#include "server/app/desktop/lan_hosting.hpp"
#include "server/app/engine/engine.hpp"
#include "server/app/unix_listener.hpp"

namespace noughts::app {

/// Tells the desktop's windows the server's address, and hosts on the network when one of them asks.
class DesktopLink {
public:
    /// The caller holds the lock on `data`. `onUnused` is called when there has been no window for a few seconds.
    /// Throws std::runtime_error if the socket or the address file cannot be made.
    DesktopLink(net::EventLoop& loop, net::Gateway& gateway, Engine& engine, std::filesystem::path data,
                std::function<void()> onUnused);
    ~DesktopLink();
    DesktopLink(const DesktopLink&) = delete;
    DesktopLink& operator=(const DesktopLink&) = delete;

private:
    struct Window {
        UnixListener::Socket socket;
        char request = 0;
    };

    void add(UnixListener::Socket socket);
    void readRequest(const std::shared_ptr<Window>& window);
    void sendState(Window& window) const;
    void sendStateIfChanged();
    void checkEachSecond();

    std::filesystem::path data_;
    std::function<void()> onUnused_;
    lan::ServerStatus state_;
    Engine* engine_;
    LanHosting hosting_;
    net::Timer timer_;
    std::list<std::shared_ptr<Window>> windows_;
    std::optional<UnixListener> listener_;
    int secondsUnused_ = 0;
};

}  // namespace noughts::app
