#pragma once

#include "client/sdk/blocking_client.hpp"

namespace noughts::sdk {

/// Takes events until one of this kind comes.
template <class Kind>
Kind next(BlockingClient& client) {
    for (;;) {
        if (const Event event = client.nextEvent(std::chrono::seconds(60)).value(); std::holds_alternative<Kind>(event))
            return std::get<Kind>(event);
    }
}

}  // namespace noughts::sdk
