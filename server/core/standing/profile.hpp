#pragma once

#include "server/core/standing/achievements.hpp"
#include "server/core/standing/records.hpp"

namespace noughts::core {

/// This is pure, so the thread that answers queries may call it.
[[nodiscard]] inline proto::Profile profileOf(const AccountRow& account, const Standing& standing,
                                              proto::DailyRecord daily) {
    proto::Profile profile{.user = {account.name, account.kind},
                           .createdAt = account.createdAt,
                           .stats = static_cast<const proto::Stats&>(standing.row.counters),
                           .achievements = account.houseLevel ? achievementsOf({}) : achievementsOf(standing),
                           .style = standing.row.style,
                           .ladder = standing.ladderIn(rules::ladderGame().variant).climbed,
                           .daily = daily};
    for (const auto& [variant, row] : standing.ratings) {
        profile.ratings.push_back(
            {rules::nameOf(variant), {row.values.rating, row.values.deviation, row.games, row.values.isProvisional()}});
    }
    for (const auto& [variant, row] : standing.ladders) {
        if (row.climbed > 0) profile.ladders.push_back({rules::nameOf(variant), row.climbed});
    }
    return profile;
}

}  // namespace noughts::core
