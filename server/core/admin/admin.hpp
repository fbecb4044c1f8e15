// Administration: what admins and the operator can see and do, and the audit log of it.
#pragma once

#include "server/core/admin/records.hpp"
#include "server/core/admin/statistics.hpp"
#include "server/core/classes/classes.hpp"
#include "server/core/friends/friends.hpp"
#include "server/core/matchmaking/matchmaking.hpp"
#include "server/core/standing/standings.hpp"

namespace noughts::core {

class Admin {
public:
    Admin(Standings& scores, Matchmaking& matchmaking, Friends& friendships, Classes& taught)
        : games(matchmaking.games),
          standings(scores),
          friends(friendships),
          classes(taught),
          runtime_(games.runtime),
          matchmaking_(matchmaking),
          startedAt_(runtime_.date()) {}

    /// Adds to the audit log and to the server's. `by` is null for the operator.
    void audit(const Account* by, proto::ActKind kind, const Account* player, std::string detail = {});

    /// Tells every connection of a restart, or that there will be none.
    void announceRestart(std::optional<Millis> in);

    /// How long until the announced restart. One that is well overdue has been forgotten.
    [[nodiscard]] std::optional<Millis> restartIn() const;
    [[nodiscard]] bool hasAnnouncedRestart() const { return restartAt_.has_value(); }

    /// It walks the games in memory.
    [[nodiscard]] Statistics statistics() const;
    [[nodiscard]] Timestamp startedAt() const { return startedAt_; }

    Games& games;
    Standings& standings;
    Friends& friends;
    Classes& classes;

private:
    Runtime& runtime_;
    const Matchmaking& matchmaking_;
    Timestamp startedAt_;
    std::optional<Instant> restartAt_;
};

}  // namespace noughts::core
