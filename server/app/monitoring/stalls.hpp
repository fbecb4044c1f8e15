// Tells the host and the players of the time in which the server stood still.
#pragma once

#include <chrono>
#include <optional>

#include "server/core/play_time.hpp"
#include "server/net/gateway.hpp"

namespace noughts::app {

class StallReport {
public:
    /// With no gateway there is only the log.
    explicit StallReport(net::Gateway* gateway) : gateway_(gateway) {}

    /// To be told again and again how long the present commit has taken, and zero when there is none.
    void waitingForDisk(core::Millis time);

    void ended(const core::Stall& stall);

    [[nodiscard]] net::Health health() const;

private:
    void tellPlayers(bool stalled) const;

    net::Gateway* gateway_;
    std::optional<core::Millis> toldAfter_;  ///< In a long wait for the disk, when the players were last told.
    std::optional<core::Stall> last_;        ///< The last long one.
    std::chrono::steady_clock::time_point lastEnded_;
};

}  // namespace noughts::app
