#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/runtime/throttle.hpp"
#include "server/net/addresses/setting_hints.hpp"
#include "server/net/backend.hpp"
#include "server/net/options.hpp"

namespace noughts::net {

using Time = std::chrono::steady_clock::time_point;

class Connection;

/// Which limit on connections has been reached.
enum class Overload : std::uint8_t { Server, Address };

/// Counts since the start, for /metrics.
struct Traffic {
    std::int64_t accepted = 0;
    std::int64_t refusedAsFull = 0;
    std::int64_t refusedForAddress = 0;
    std::int64_t failedHandshakes = 0;
    std::map<unsigned, std::int64_t> responses;  ///< By HTTP status.
};

/// What the gateway and all connections share. They own it together, as a connection may outlive the gateway.
/// An `address` here is a result of limitKeyOf().
struct SharedState {
    explicit SharedState(GatewayOptions chosen);

    GatewayOptions options;
    Backend* backend = nullptr;
    std::function<std::vector<std::string>()> networkAddresses;
    Time now;  ///< As of the last Gateway::checkDeadlines().
    std::uint64_t lastId = 0;
    std::unordered_map<ConnectionId, Connection*> connections;
    std::unordered_map<std::string, std::size_t> countByAddress;
    std::vector<ConnectionId> unflushed;  ///< Those with messages that wait for Gateway::flush().
    std::string hello;                    ///< The encoded `hello` event.
    std::string scratch;                  ///< A buffer for encoding messages.
    Traffic traffic;
    SettingHints hints;
    std::unordered_map<std::string, core::TokenBucket> qrCodes;  ///< By address.
    core::LimitLog limitLog;

    [[nodiscard]] std::size_t connectionsFrom(const std::string& address) const;

    /// Counts and logs a refused connection.
    void noteRefusal(Overload reason, const std::string& address);

    /// Counts a QR code of this address and gives zero, or else gives how long the address must wait for one.
    [[nodiscard]] proto::Millis countQrCode(const std::string& address);

    /// Sets the time, and forgets the addresses whose allowance of QR codes is full again.
    void advanceTo(Time time);
};

}  // namespace noughts::net
