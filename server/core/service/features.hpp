#pragma once

#include <memory>

#include "server/core/admin/admin.hpp"
#include "server/core/classes/classes.hpp"
#include "server/core/friends/friends.hpp"
#include "server/core/lists/sent_lists.hpp"
#include "server/core/push/notifications.hpp"
#include "server/core/puzzles/puzzles.hpp"
#include "server/core/service/records.hpp"
#include "server/core/tournaments/tournaments.hpp"
#include "server/core/uploads/uploads.hpp"

namespace noughts::core {

/// All features, each built on those before it.
class Features {
    class Wiring;                     // NOLINT(cppcoreguidelines-virtual-class-destructor): it is final.
    std::unique_ptr<Wiring> wiring_;  ///< The only way from a feature to a higher one.

public:
    Features(const Settings& settings, Startup startup, Now now);
    ~Features();

    /// Takes in what a load has found, except where memory already has it.
    void adopt(Loaded loaded);

    /// Play goes on after a restart or a long stall.
    void resumePlay();

    /// Ends all that the connection has open, before it is removed.
    void connectionClosed(const Connection& connection);

    /// Does what is due by nextDue(), apart from the games' timers.
    void tick();
    [[nodiscard]] Instant nextDue() const;

    Runtime runtime;
    Accounts accounts;
    Standings standings;
    Games games;
    Matchmaking matchmaking;
    Friends friends;
    Classes classes;
    Puzzles puzzles;
    Uploads uploads;
    Tournaments tournaments;
    Admin admin;
    Notifications notifications;
    SentLists sentLists{runtime.connections.slots};
};

}  // namespace noughts::core
