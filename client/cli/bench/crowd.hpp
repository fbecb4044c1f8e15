// All who are on the server: players, watchers, and people who come to sign in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <list>
#include <optional>

#include "client/cli/bench/organiser.hpp"
#include "client/cli/bench/player.hpp"
#include "client/cli/bench/roster.hpp"
#include "client/cli/bench/stage.hpp"
#include "client/cli/bench/watcher.hpp"

namespace noughts::cli::bench {

/// Sign-ins that are under way at once, and as many reads. It is below what a server lets wait.
inline constexpr int kErrandsAtOnce = 100;

class Crowd {
public:
    Crowd(Stage& stage, const Roster& roster) : stage_(&stage), roster_(&roster), timer_(stage.loop) {}

    /// Lets the next few connect, as the earlier ones have. True once all are connected.
    [[nodiscard]] bool gather();

    /// Starts the sign-ins, the reads and the arena.
    void start();

    /// Has the next few resign, as the earlier ones have. True once all have.
    [[nodiscard]] bool disperse();

    /// Whether the server refused a player's token.
    [[nodiscard]] bool hasStrangers() const;

private:
    /// Something that is done so many times a minute.
    struct Errand {
        double due = 0;
        int underWay = 0;
    };

    void pair(Player& player);
    void runErrands(Instant last);
    [[nodiscard]] int takeDue(Errand& errand, int aMinute, Milliseconds passed);
    void signIn();

    Stage* stage_;
    const Roster* roster_;
    std::optional<Organiser> organiser_;
    std::deque<Player> players_;
    std::deque<Watcher> watchers_;
    std::list<sdk::Client> callers_;
    Player* waiting_ = nullptr;
    std::size_t asked_ = 0;  ///< Players who have been asked to leave.
    std::size_t gone_ = 0;
    Errand signIns_;
    Errand reads_;
    sdk::Timer timer_;
};

}  // namespace noughts::cli::bench
