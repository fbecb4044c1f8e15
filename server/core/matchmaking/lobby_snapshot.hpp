#pragma once

#include <map>

#include "proto/matchmaking/lobby.hpp"
#include "server/core/accounts/account.hpp"

namespace noughts::core {

/// All that decides whom a watcher is shown. Those with the same circle get one event between them.
struct Circle {
    bool sheltered = false;
    std::vector<ClassId> classes;  ///< The active ones.

    auto operator<=>(const Circle&) const = default;
};

/// `account` is null for a visitor.
[[nodiscard]] Circle circleOf(const Account* account);

/// The lobby at one moment, sorted by class, so that a circle's view costs no more than its classes are large. A view
/// holds those whom mayMeet() allows.
class LobbySnapshot {
public:
    /// Each is called in the order of its list.
    void addPlayer(const Account& account, bool isPlaying);
    void addWaiting(const Account& account, const proto::Waiting& waiting);

    [[nodiscard]] proto::Lobby viewFor(const Circle& circle) const;

private:
    struct Player {
        proto::User user;
        bool isPlaying = false;
        bool sheltered = false;
    };

    /// The keys give the order, and are the same in every group.
    struct Group {
        std::map<int, Player> players;
        std::map<int, proto::Waiting> waiting;
    };

    int added_ = 0;
    Group open_;  ///< The first of those who are not sheltered.
    std::int64_t openOnline_ = 0;
    std::int64_t openPlaying_ = 0;
    std::map<ClassId, Group> classes_;
};

}  // namespace noughts::core
