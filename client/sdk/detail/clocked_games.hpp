// Whether a clock may be running for the account.
#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>

#include "client/sdk/events.hpp"

namespace noughts::sdk {

/// The account's unfinished games that have a clock.
class ClockedGames {
public:
    void reset(const std::optional<proto::SignedIn>& account) {
        isOnline_.clear();
        if (!account) return;
        for (const proto::OwnGame& own : account->games) add(own);
    }

    void hear(const proto::Event& event) {
        if (const auto* started = event.as<proto::GameStarted>()) add(started->own);
        if (const auto* over = event.as<proto::GameOver>()) isOnline_.erase(over->gameId);
    }

    /// The clock of a game at one device runs only while it is looked at.
    [[nodiscard]] bool anyRuns(const std::optional<proto::GameLook>& look) const {
        return std::ranges::any_of(
            isOnline_, [&](const auto& game) { return game.second || !look || look->gameId == game.first; });
    }

private:
    void add(const proto::OwnGame& own) {
        if (isRealTime(own.game.time) && !own.you.empty()) isOnline_[own.game.id] = own.game.online;
    }

    std::map<std::string, bool> isOnline_;  ///< By the game's id.
};

}  // namespace noughts::sdk
