// A player who goes by a glance at the board. Its games are where tactics are found, and its taste says how hidden
// their moves are. It shares no judgement with the computer player, so a stronger computer changes no tactic.
#pragma once

#include <cstdint>
#include <vector>

#include "common/games/position.hpp"

namespace noughts::tactics {

/// A legal move, and how good it looks.
struct Appeal {
    Cell move;
    int score = 0;
};

/// Every legal move of an unfinished position of one of kGames. A `careless` glance misses the other side's threats.
[[nodiscard]] std::vector<Appeal> glanceAt(const rules::Position& position, bool careless = false);

/// A whole game between two such players.
[[nodiscard]] std::vector<Move> casualGame(const rules::Variant& variant, std::uint64_t seed);

}  // namespace noughts::tactics
