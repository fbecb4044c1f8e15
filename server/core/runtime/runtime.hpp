#pragma once

#include <span>

#include "server/core/runtime/calendar.hpp"
#include "server/core/runtime/gate.hpp"
#include "server/core/runtime/random.hpp"
#include "server/core/runtime/throttle.hpp"
#include "server/core/settings.hpp"

namespace noughts::core {

/// What every feature works with: the settings, the time, chance, the connections and the way out.
class Runtime {
public:
    Runtime(const Settings& settings, std::vector<Day> daysRun, Now start);

    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// False while the disk refuses writes: nothing may then be stored, and clocks stand.
    [[nodiscard]] bool isWritable() const { return settings_.writable; }

    /// Whether clocks run and the server moves.
    [[nodiscard]] bool isPlaying() const { return settings_.writable && settings_.serving; }

    /// The time for clocks and timers, which stands during a stall: see PlayTime.
    [[nodiscard]] Instant now() const { return now_.instant; }
    [[nodiscard]] Timestamp date() const { return now_.date; }
    [[nodiscard]] Day today() const { return std::chrono::floor<std::chrono::days>(now_.date); }

    /// The date by which to judge whether something that lasts for `life` has expired.
    [[nodiscard]] Timestamp dateFor(std::chrono::days life) const { return calendar_.dateFor(life, now_.date); }

    void tell(const Connection& connection, proto::Event&& event);
    void tell(std::span<const Connection* const> recipients, proto::Event&& event);
    void log(std::string line);

    // For the service alone.
    void setTime(Now now) { now_ = now; }
    void noteDayRun();
    void setSettings(const Settings& settings) { settings_ = settings; }
    void setWritable() { settings_.writable = true; }
    void setReachable(bool reachable) { settings_.reachable = reachable; }

    Gate gate;
    Connections connections;
    Throttle throttle;
    Random random;

private:
    Settings settings_;
    Now now_;
    Calendar calendar_;
};

}  // namespace noughts::core
