// Where other devices can reach this machine.
#pragma once

#include <string>
#include <vector>

namespace noughts::lan {

struct NetworkAddress {
    std::string ip;
    int interface = 0;  ///< The kernel's index.
};

/// This machine's IPv4 addresses beyond loopback. The one that a phone in the same room is likeliest to reach comes
/// first: that of the default route, unless it is a tunnel. Those of containers and virtual machines come last.
[[nodiscard]] std::vector<NetworkAddress> networkAddresses();

}  // namespace noughts::lan
