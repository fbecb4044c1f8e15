// A knockout's matches, as they follow from its seeds and its pairings. Pure functions.
#pragma once

#include <array>
#include <functional>
#include <map>
#include <vector>

#include "server/core/tournaments/records.hpp"

namespace noughts::core {

/// Two pairs of games, and then the deciding one.
inline constexpr int kGamesOfAMatch = 5;

struct Tie {
    struct Player {
        int number = 0;  ///< 0 for a bye, and until the match before is decided.
        int seed = 0;
        int score = 0;
    };

    int round = 0;
    std::array<Player, 2> players;
    int games = 0;  ///< Those with a result.
    std::optional<GameNumber> running;
    Player winner;  ///< Its number is 0 until the match is decided.

    [[nodiscard]] bool isDecided() const { return winner.number != 0; }
    [[nodiscard]] const Player& betterSeed() const {
        return players[0].seed < players[1].seed ? players[0] : players[1];
    }
    [[nodiscard]] const Player& worseSeed() const {
        return players[0].seed < players[1].seed ? players[1] : players[0];
    }
};

/// Round by round, and from the top. The final is last.
using Bracket = std::vector<Tie>;

[[nodiscard]] int roundsOfAKnockout(int players);

/// `seeded` has the players' numbers by their seeds, and `pairings` is by serial. It is empty for fewer than two.
[[nodiscard]] Bracket bracketOf(const std::map<int, int>& seeded, const std::map<std::int64_t, PairingRow>& pairings);

[[nodiscard]] std::vector<proto::BracketMatch> shownBracket(const Bracket& bracket,
                                                            const std::function<std::string(int)>& nameOf,
                                                            const std::function<std::string(GameNumber)>& idOf);

}  // namespace noughts::core
