// The table of a class's season. Points go by places, so every format counts alike, and a tournament with few players
// counts little.
#pragma once

#include <map>
#include <span>

#include "proto/tournaments/classes.hpp"
#include "server/core/accounts/records.hpp"

namespace noughts::core {

/// One who has finished a game in a tournament, with their rank at its end.
struct Placing {
    AccountId account{};
    int rank = 0;
};

class SeasonTable {
public:
    /// Each gets a point for playing, and one for each of the others who ranked lower. The best come first.
    void add(std::span<const Placing> tournament);

    /// The lines of those who are named here, the best first.
    [[nodiscard]] std::vector<proto::SeasonLine> linesOf(const std::map<AccountId, std::string>& names) const;

private:
    std::map<AccountId, proto::SeasonLine> lines_;
};

}  // namespace noughts::core
