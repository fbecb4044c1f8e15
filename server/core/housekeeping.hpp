#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// The chores that keep memory and the database from growing.
class Housekeeping {
public:
    [[nodiscard]] Instant due() const { return nextSweep_; }

    /// `floor` is as for Memory::sweep(). Now and then it gives a key to load, for deleteIdleGuests().
    [[nodiscard]] std::optional<IdleGuests> run(World& world, BatchNumber floor);

private:
    Instant nextSweep_;
    Instant nextExpiry_;
};

}  // namespace noughts::core
