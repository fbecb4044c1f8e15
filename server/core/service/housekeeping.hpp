#pragma once

#include "server/core/runtime/requests.hpp"
#include "server/core/service/features.hpp"

namespace noughts::core {

/// The chores that keep memory and the database from growing: a sweep each second, and expiry each minute.
class Housekeeping {
public:
    [[nodiscard]] Instant nextDue() const { return nextSweep_; }
    void tick(Features& features, Requests& requests);

private:
    Instant nextSweep_;
    Instant nextExpiry_;
};

}  // namespace noughts::core
