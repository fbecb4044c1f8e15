// Telling the local network of a server, by DNS-SD.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lan/avahi_thread.hpp"

namespace noughts::lan {

struct Service {
    std::uint16_t port = 0;
    std::string name;     ///< UTF-8, cut to fit. "Noughts on HOST" if empty.
    bool secure = false;  ///< If so, its TXT record has `scheme=https`.
};

/// Announces a server for as long as it lives, with a number added if its name is taken.
class Announcer {
public:
    /// Gets the name once it is announced, and nothing while Avahi cannot be used. It is called for each change, on a
    /// thread of this object's, and never after the destructor has returned.
    using Listener = std::function<void(const std::optional<std::string>& name)>;

    /// On all interfaces unless one is given. Neither this nor the destructor waits for Avahi.
    Announcer(const Service& service, std::optional<int> interface, Listener listener);

private:
    AvahiThread thread_;
};

}  // namespace noughts::lan
