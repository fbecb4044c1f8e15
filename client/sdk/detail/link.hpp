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

class Link {
public:
    /// Neither is called from within a call to the link, nor after close().
    struct Listener {
        std::function<void(std::string_view text)> onMessage;
        std::function<void(const std::string& why)> onLost;
    };

    /// Starts to connect. The server's first message shows that it has worked.
    [[nodiscard]] static std::shared_ptr<Link> open(Loop& loop, const Options& options, Listener listener);

    virtual ~Link() = default;

    /// Only once a message has come.
    virtual void send(std::string text) = 0;
    virtual void close() = 0;
};

}  // namespace noughts::sdk
