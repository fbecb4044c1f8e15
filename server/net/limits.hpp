// The limits on sockets. docs/limits.md states them for operators and bot authors.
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

/// Past either limit, so many more secure connections get a handshake, by which they can be told why.
inline constexpr std::size_t kSecureRefusals = 8;

inline constexpr std::size_t kHttpHeaderBytes = std::size_t{16} * 1024;

/// With this much unsent, a connection's requests are not read; with kSendQueueBytes it is dropped.
inline constexpr std::size_t kBacklogBytes = std::size_t{128} * 1024;
inline constexpr std::size_t kSendQueueBytes = std::size_t{1024} * 1024;

/// The QR codes of an address, at once and then one by one. Each takes up to a millisecond from the moves' thread.
inline constexpr int kQrCodesAtOnce = 150;
inline constexpr std::chrono::microseconds kBetweenQrCodes = 1s;

inline constexpr auto kHttpRequest = 10s;
inline constexpr auto kHttpResponse = 60s;
inline constexpr auto kPingAfter = 15s;
inline constexpr auto kSilence = 45s;
inline constexpr auto kClosing = 5s;

/// After so many WebSockets' first requests, the next waits so long.
inline constexpr std::size_t kWelcomedAtOnce = 10;
inline constexpr std::chrono::milliseconds kBetweenWelcomes{4};

}  // namespace noughts::net::limits
