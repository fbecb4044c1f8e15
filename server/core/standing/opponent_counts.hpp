#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// How many games an account has started with each of its opponents. Most games from the queue add an opponent, who
/// stays all day, so each takes only eight bytes.
class OpponentCounts {
public:
    [[nodiscard]] int with(AccountId opponent) const {
        const auto found = std::ranges::lower_bound(all_, opponent, {}, &Met::id);
        return found != all_.end() && found->id() == opponent ? static_cast<int>(found->games) : 0;
    }

    /// Gives the new count.
    int add(AccountId opponent, int games) {
        auto found = std::ranges::lower_bound(all_, opponent, {}, &Met::id);
        if (found == all_.end() || found->id() != opponent) {
            found = all_.insert(found, Met{static_cast<std::int64_t>(opponent), 0});
        }
        found->games += games;
        return static_cast<int>(found->games);
    }

private:
    struct Met {
        std::int64_t opponent : 48;
        std::int64_t games : 16;

        [[nodiscard]] AccountId id() const { return AccountId{opponent}; }
    };

    std::vector<Met> all_;  ///< By id.
};

}  // namespace noughts::core
