// A knockout's matches, followed game by game without the server's bracket.
#pragma once

#include <bit>
#include <map>

#include "server/core/tournaments/records.hpp"
#include "tests/simulation/audit.hpp"

namespace noughts::simulation {

class KnockoutRecount {
public:
    /// All come before the first pairing.
    void seed(int number, int seed) {
        if (seed > 0) players_[number].seed = seed;
    }

    /// How many games of its match came before a pairing that is still to be added.
    [[nodiscard]] int gamesBefore(const core::PairingRow& pairing) { return matchOf(pairing).games; }

    /// The same for the two games of a pair.
    void checkOpening(const core::PairingRow& pairing, const std::vector<Move>& opening) {
        Match& match = matchOf(pairing);
        require(match.openings.emplace(match.games / 2, opening).first->second == opening,
                "pairing {} of a knockout has not the opening of its pair", pairing.serial);
    }

    void add(const core::PairingRow& pairing) {
        using enum proto::PairingResult;
        const auto [x, o] = pairing.players;
        for (const int number : {x, o}) {
            require(players_.contains(number) && meritOf(number) == 2 * pairing.round,
                    "player {} is not in round {} of a knockout", number, pairing.round);
        }
        Match& match = matchOf(pairing);
        const bool xIsBetter = players_.at(x).seed < players_.at(o).seed;
        require(match.games == 4 || xIsBetter == (match.games % 2 == 0), "a knockout's sides do not alternate");
        if (pairing.result == Playing) return;
        if (pairing.result == X || pairing.result == WalkoverX) ++match.wins[x];
        if (pairing.result == O || pairing.result == WalkoverO) ++match.wins[o];
        match.voidRun = pairing.result == Void ? match.voidRun + 1 : 0;
        ++match.games;
        if (match.games == 1 || match.games == 3) return;
        if (match.wins[x] != match.wins[o]) return decide(pairing, match.wins[x] > match.wins[o]);
        if (match.voidRun >= (match.games == 5 ? 1 : 2)) return decide(pairing, xIsBetter);
        if (match.games == 5) decide(pairing, false);
    }

    /// Twice the round that a player has reached, and one less once they are out.
    [[nodiscard]] int meritOf(int number) const {
        if (!players_.contains(number)) return 0;
        const Player& player = players_.at(number);
        const bool hasBye = player.seed + players_.size() <= std::bit_ceil(players_.size());
        return (2 * (player.wins + (hasBye ? 2 : 1))) - (player.isOut ? 1 : 0);
    }

private:
    struct Player {
        int seed = 0;
        int wins = 0;
        bool isOut = false;
    };

    struct Match {
        int games = 0;
        int voidRun = 0;
        std::map<int, int> wins;
        std::map<int, std::vector<Move>> openings;
    };

    Match& matchOf(const core::PairingRow& pairing) {
        return matches_[std::minmax(pairing.players.x, pairing.players.o)];
    }

    void decide(const core::PairingRow& pairing, bool forX) {
        ++players_.at(forX ? pairing.players.x : pairing.players.o).wins;
        players_.at(forX ? pairing.players.o : pairing.players.x).isOut = true;
    }

    std::map<int, Player> players_;
    std::map<std::pair<int, int>, Match> matches_;
};

}  // namespace noughts::simulation
