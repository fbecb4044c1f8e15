// The limits on sockets. docs/hosts/limits.md states them for operators and bot authors.
#pragma once

#include <chrono>
#include <cstddef>

namespace noughts::net::limits {

using namespace std::chrono_literals;

inline constexpr std::size_t kConnections = 100'000;

/// A browser opens up to six connections for files beside its WebSocket, and a school shares one address.
inline constexpr std::size_t kConnectionsOfAddress = 5000;

/// Unless it is set, an address gets at most half of a small server's connections, but always this many.
inline constexpr std::size_t kFewestConnectionsOfAddress = 512;

/// Past either limit, this many more connections get a TLS handshake, so that they can be told why they are refused.
inline constexpr std::size_t kSecureRefusals = 8;

inline constexpr std::size_t kHttpHeaderBytes = std::size_t{16} * 1024;

/// With this much unsent, a connection's requests are not read; with kSendQueueBytes it is dropped.
inline constexpr std::size_t kBacklogBytes = std::size_t{128} * 1024;
inline constexpr std::size_t kSendQueueBytes = std::size_t{1024} * 1024;

/// An address's burst and rate of QR codes. Each takes up to a millisecond of the main thread.
inline constexpr int kQrCodesAtOnce = 150;
inline constexpr std::chrono::microseconds kBetweenQrCodes = 1s;

inline constexpr auto kHttpRequest = 10s;
inline constexpr auto kHttpResponse = 60s;
inline constexpr auto kPingAfter = 15s;
inline constexpr auto kSilence = 45s;
inline constexpr auto kClosing = 5s;

/// New WebSockets' first requests are handled this many at a time, with this pause in between.
inline constexpr std::size_t kFirstRequestsAtOnce = 10;
inline constexpr std::chrono::milliseconds kBetweenFirstRequests{4};

}  // namespace noughts::net::limits
