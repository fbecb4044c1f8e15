// All who are on the server: players, watchers, and people who come to sign in.
#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <list>
#include <optional>

#include "client/cli/bench/account_file.hpp"
#include "client/cli/bench/context.hpp"
#include "client/cli/bench/organiser.hpp"
#include "client/cli/bench/player.hpp"
#include "client/cli/bench/watcher.hpp"

namespace noughts::cli::bench {

/// Sign-ins that are under way at once, and as many reads. It is below what a server lets wait.
inline constexpr int kTasksAtOnce = 100;

class Clients {
public:
    Clients(Context& context, const AccountFile& accounts)
        : context_(&context), accounts_(&accounts), timer_(context.loop) {}

    /// Lets the next few connect, as the earlier ones have. True once all are connected.
    [[nodiscard]] bool connectMore();

    /// Starts the sign-ins, the reads and the arena.
    void start();

    /// Has the next few resign, as the earlier ones have. True once all have.
    [[nodiscard]] bool resignMore();

    /// Whether the server refused a player's token.
    [[nodiscard]] bool hasUnknownAccounts() const;

private:
    /// Something that is done so many times a minute.
    struct PeriodicTask {
        double due = 0;
        int underWay = 0;
    };

    void pair(Player& player);
    void runTasks(Instant last);
    [[nodiscard]] int takeDue(PeriodicTask& task, int aMinute, Milliseconds passed);
    void signIn();

    Context* context_;
    const AccountFile* accounts_;
    std::optional<Organiser> organiser_;
    std::deque<Player> players_;
    std::deque<Watcher> watchers_;
    std::list<sdk::Client> callers_;
    Player* waiting_ = nullptr;
    std::size_t asked_ = 0;  ///< Players who have been asked to leave.
    std::size_t gone_ = 0;
    PeriodicTask signIns_;
    PeriodicTask reads_;
    sdk::Timer timer_;
};

}  // namespace noughts::cli::bench
