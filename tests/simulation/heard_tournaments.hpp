#pragma once

#include <set>

#include "tests/simulation/inspector.hpp"

namespace noughts::simulation {

/// What has been said of each tournament and cannot be undone: that it has begun or ended, how far it has come, each
/// player's score, and the final standings. The disk must hold it all.
class HeardTournaments {
public:
    void reached(const std::string& code, proto::TournamentState state);
    void shown(const proto::Tournament& tournament);
    void entered(const std::string& code, const proto::Entrant& entry);

    /// Checks those of which something has been said since the last check, or all.
    void check(Inspector& inspector, bool all);

private:
    struct Heard {
        bool hasBegun = false;
        bool isOver = false;
        int round = 0;
        std::map<int, int> scores;  ///< By the players' numbers, as are the next two.
        std::map<int, int> finalRanks;
        std::set<int> removed;
    };

    Heard& about(const std::string& code);

    std::map<std::string, Heard> tournaments_;
    std::set<std::string> unchecked_;
};

}  // namespace noughts::simulation
