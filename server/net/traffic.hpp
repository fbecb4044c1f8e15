#pragma once

#include <cstdint>
#include <map>

namespace noughts::net {

/// What has happened on the sockets since the start.
struct Traffic {
    std::int64_t accepted = 0;
    std::int64_t refusedAsFull = 0;
    std::int64_t refusedForAddress = 0;
    std::int64_t failedHandshakes = 0;
    std::map<unsigned, std::int64_t> responses;  ///< By HTTP status.
};

}  // namespace noughts::net
