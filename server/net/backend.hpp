// What the network layer needs from the rest of the server.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "proto/codec/server.hpp"
#include "server/core/runtime/basics.hpp"

namespace noughts::proto {
struct Game;
}

namespace noughts::net {

using core::ConnectionId;

enum class PictureFormat : std::uint8_t { Gif, Png };

/// The answer of /healthz.
struct Health {
    bool canStore = true;
    std::string words = "ok";
};

/// A file that is read a piece at a time. It lasts as long as any copy of this.
struct StreamedFile {
    std::string name;
    std::int64_t size = 0;

    /// Calls its argument later, on this thread. An empty piece means that the rest cannot be read.
    std::function<void(std::function<void(std::string)>)> readPiece;
};

/// Receives the connections' events. Except for draw(), it is never called from inside its own call to the Gateway.
class Backend {
public:
    virtual ~Backend() = default;

    virtual void opened(ConnectionId connection, std::string address) = 0;
    virtual void closed(ConnectionId connection) = 0;

    /// Returning false holds back this connection's next request until Gateway::resume().
    [[nodiscard]] virtual bool received(ConnectionId connection, proto::Decoded&& request) = 0;

    /// The same for a WebSocket's message, which a backend may pass on without decoding it.
    [[nodiscard]] virtual bool receivedText(ConnectionId connection, std::string_view text) {
        return received(connection, proto::decodeRequest(text));
    }

    /// The result of Gateway::measure().
    virtual void measured(ConnectionId connection, proto::Millis roundTrip) = 0;

    [[nodiscard]] virtual Health health() const = 0;

    /// The text of /metrics.
    [[nodiscard]] virtual std::string metrics() const = 0;

    /// The backup that is ready under this ticket, which is then used up.
    [[nodiscard]] virtual std::optional<StreamedFile> takeBackup(std::string_view /*ticket*/) { return std::nullopt; }

    /// Draws the game on another thread, and later calls `done` on this one. False if too many pictures are waiting.
    [[nodiscard]] virtual bool draw(const proto::Game& game, PictureFormat format,
                                    std::function<void(std::string)> done) = 0;
};

}  // namespace noughts::net
