#pragma once

#include <set>

#include "proto/games/playing.hpp"
#include "tests/simulation/inspector.hpp"

namespace noughts::simulation {

/// All that anyone has been told of each game. No message may contradict an earlier one, and the disk must hold it all.
class HeardGames {
public:
    void shown(const proto::Game& game);
    void accepted(const proto::GameMove& move);
    void moved(const proto::GameMoved& moved);
    void ended(const proto::GameOver& over);

    /// Checks those of which something has been said since the last check, or all.
    void check(Inspector& inspector, bool all);

private:
    struct Heard {
        int plies = 0;
        std::map<int, Move> moves;
        std::optional<Outcome> outcome;
        std::optional<BySide<std::optional<int>>> ratingChanges;
    };

    Heard& about(const std::string& id);
    void noteMove(const std::string& id, int ply, const Move& move);

    std::map<std::string, Heard> games_;
    std::set<std::string> unchecked_;
};

}  // namespace noughts::simulation
