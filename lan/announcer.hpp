// Telling the local network of a server, by DNS-SD.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "lan/avahi_thread.hpp"

namespace noughts::lan {

/// Announces "Noughts on HOST" for as long as it lives, with a number added if that name is taken.
class Announcer {
public:
    /// Gets the name once it is announced, and nothing while Avahi cannot be used. It is called for each change, on a
    /// thread of this object's, and never after the destructor has returned.
    using Listener = std::function<void(const std::optional<std::string>& name)>;

    /// On all interfaces unless one is given. Neither this nor the destructor waits for Avahi.
    Announcer(std::uint16_t port, std::optional<int> interface, Listener listener);

private:
    AvahiThread thread_;
};

}  // namespace noughts::lan
