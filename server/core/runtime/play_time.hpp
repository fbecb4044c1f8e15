// The core's time: the machine's, less the stalls in which nobody could play.
#pragma once

#include <cstdint>
#include <optional>

#include "server/core/runtime/basics.hpp"
#include "server/core/runtime/limits.hpp"

namespace noughts::core {

/// Why the time stood.
enum class StallCause : std::uint8_t {
    Frozen,  ///< The process did not run.
    Disk,    ///< A commit was slow, and every answer waited for it.
};

/// A stall that has ended.
struct Stall {
    StallCause cause = StallCause::Frozen;
    Millis length{};

    [[nodiscard]] bool isLong() const { return length >= limits::kLongStall; }
};

/// A freeze is known only afterwards, by a step that comes late. So the core asks for a step at every pulse, and
/// leaves out all the time since the last step when the pulse was missed.
class PlayTime {
public:
    explicit PlayTime(Instant start) : seen_(start) {}

    /// Moves on to this time of the machine's. `timersRun` is as it was for the last nextStep().
    [[nodiscard]] std::optional<Stall> advance(Instant machine, bool timersRun);

    void commitBegan() { committingSince_ = seen_; }
    [[nodiscard]] std::optional<Stall> commitEnded();

    [[nodiscard]] Instant now() const { return seen_ - stood_; }

    /// How long the commit that is under way has taken so far.
    [[nodiscard]] Millis waitForDisk() const { return seen_ - committingSince_.value_or(seen_); }

    /// The machine's time for the next step, which is not after `due` in play time.
    [[nodiscard]] Instant nextStep(Instant due, bool timersRun) const;

private:
    [[nodiscard]] bool stands() const { return waitForDisk() >= limits::kShortStall; }
    [[nodiscard]] Millis pulse(bool timersRun) const;

    // Both are the machine's time.
    Instant seen_;
    std::optional<Instant> committingSince_;
    Millis stood_{};
};

}  // namespace noughts::core
