// One WebSocket connection, plain or over TLS. All of Beast and OpenSSL is behind this header.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "client/sdk/loop.hpp"
#include "client/sdk/options.hpp"

namespace noughts::sdk {

/// A sign-in with 100 unfinished games on the largest grid takes under 1 MiB.
inline constexpr std::size_t kMaxMessageBytes = std::size_t{8} << 20;

/// Why a link has ended.
struct Loss {
    std::string why;
    bool refused = false;  ///< The server is there and turned the client down, so trying again soon would not help.
};

class Link {
public:
    /// None is called from within a call to the link, nor after close().
    struct Listener {
        std::function<void(std::string_view text)> onMessage;
        std::function<void(const Loss&)> onLost;
        std::function<void()> onPong;
    };

    /// Starts to connect. The server's first message shows that it has worked.
    [[nodiscard]] static std::shared_ptr<Link> open(Loop& loop, const Options& options, Listener listener);

    virtual ~Link() = default;

    /// Tells another listener from now on.
    virtual void handTo(Listener listener) = 0;
    /// Whether the server's machine has taken the connection.
    [[nodiscard]] virtual bool hasReached() const = 0;
    /// Both only once a message has come.
    virtual void send(std::string text) = 0;
    virtual void ping() = 0;
    virtual void close() = 0;
};

}  // namespace noughts::sdk
