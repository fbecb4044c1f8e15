// The servers that announce themselves on the local network.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "lan/avahi_thread.hpp"

namespace noughts::desktop::local {

inline constexpr std::size_t kMaxNearby = 64;

struct NearbyServer {
    std::string name;     ///< A stranger's text: valid UTF-8 of at most 63 bytes, without control characters.
    std::string address;  ///< `http://IP:PORT`, for sdk::parseAddress().
    bool onThisComputer = false;

    bool operator==(const NearbyServer&) const = default;
};

struct NearbyList {
    std::vector<NearbyServer> servers;  ///< By name.
    std::string note;                   ///< A sentence while nothing can be found, as when Avahi is not running.

    bool operator==(const NearbyList&) const = default;
};

/// Looks for servers for as long as it lives, also if Avahi starts later or restarts.
class Nearby {
public:
    /// Called with the first list and each change on a thread of this object's, and never after the destructor has
    /// returned. It must not destroy this object.
    using Listener = std::function<void(const NearbyList&)>;

    /// Neither this nor the destructor waits for Avahi.
    explicit Nearby(Listener listener);

private:
    lan::AvahiThread thread_;
};

}  // namespace noughts::desktop::local
