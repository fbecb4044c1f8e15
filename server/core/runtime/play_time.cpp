#include "server/core/runtime/play_time.hpp"

#include <algorithm>
#include <utility>

namespace noughts::core {
namespace {

constexpr Millis kPulseWithTimers{100};
constexpr Millis kPulseAtRest{1000};
constexpr Millis kLatestStep = limits::kShortStall - kPulseWithTimers;

}  // namespace

Millis PlayTime::pulse(bool timersRun) const {
    return timersRun || stands() ? kPulseWithTimers : kPulseAtRest;
}

std::optional<Stall> PlayTime::advance(Instant machine, bool timersRun) {
    const Millis gap = machine - seen_;
    const bool wasFrozen = gap > pulse(timersRun) + kLatestStep;
    const Instant last = std::exchange(seen_, machine);
    if (wasFrozen) {
        stood_ += gap;
        if (committingSince_) *committingSince_ += gap;  // The writer was frozen too, through no fault of the disk's.
        return Stall{StallCause::Frozen, gap};
    }
    if (committingSince_) {
        stood_ += std::max(machine - std::max(last, *committingSince_ + limits::kShortStall), Millis::zero());
    }
    return std::nullopt;
}

std::optional<Stall> PlayTime::commitEnded() {
    const auto stall = stands() ? std::optional(Stall{StallCause::Disk, waitForDisk()}) : std::nullopt;
    committingSince_.reset();
    return stall;
}

Instant PlayTime::nextStep(Instant due, bool timersRun) const {
    const Millis wait = pulse(timersRun);
    return seen_ + (stands() ? wait : std::min(wait, due - now()));
}

}  // namespace noughts::core
