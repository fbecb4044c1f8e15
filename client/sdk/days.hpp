// Games by days, and games without a clock that can be claimed, as a person's client shows them.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "proto/games/game.hpp"

namespace noughts::sdk {

/// The two largest units of a time of days, rounded up: "3d 0h", "5h 20m" or "12m".
[[nodiscard]] inline std::string daysFace(proto::Millis left) {
    using std::to_string;
    const auto minutes = std::chrono::ceil<std::chrono::minutes>(std::max(left, proto::Millis::zero())).count();
    const auto hours = (minutes + 59) / 60;
    if (minutes >= 24L * 60) return to_string(hours / 24) + "d " + to_string(hours % 24) + 'h';
    return (minutes >= 60 ? to_string(minutes / 60) + "h " : "") + to_string(minutes % 60) + 'm';
}

/// The games by days in which it is the player's turn, the one with the least time first.
[[nodiscard]] inline std::vector<proto::OwnGame> turnsByDays(std::vector<proto::OwnGame> games) {
    std::erase_if(games, [](const proto::OwnGame& own) {
        return !isByDays(own.game.time) || !own.game.clock || std::ranges::count(own.you, own.game.position.turn) == 0;
    });
    std::ranges::sort(games, {}, [](const proto::OwnGame& own) { return own.game.clock->left[own.you.front()]; });
    return games;
}

/// When the player who waits can claim the game, once it has stood for a day. Before that it needs no remark.
[[nodiscard]] inline std::optional<proto::Timestamp> claimWorthTelling(const proto::Game& game,
                                                                       std::chrono::system_clock::time_point now) {
    return now >= game.movedAt + std::chrono::days(1) ? game.claimAt : std::nullopt;
}

}  // namespace noughts::sdk
