// The matches of a knockout.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/fields.hpp"

namespace noughts::proto {

struct BracketPlayer {
    static constexpr std::string_view kAbout = "One of the two players of a knockout's match.";
    int number = 0;
    std::string name;
    int seed = 0;
    int score = 0;

    static void fields(auto& self, auto& field) {
        field("number", self.number, "Identifies the player within this tournament.");
        field("name", self.name);
        field("seed", self.seed, "1 for the highest rating at the start.");
        field("score", self.score, "In this match: 2 for each win and walkover, and 1 for each draw.");
    }
};

struct BracketMatch {
    static constexpr std::string_view kAbout = "A match of a knockout.";
    int round = 0;
    std::optional<BracketPlayer> upper;
    std::optional<BracketPlayer> lower;
    int games = 0;
    std::optional<std::string> gameId;
    std::optional<int> winner;

    static void fields(auto& self, auto& field) {
        field("round", self.round);
        field("upper", self.upper, "Null until the match before it is decided.");
        field("lower", self.lower, "The same. In round 1, null means that the other player has a bye.");
        field("games", self.games, "How many of its games have a result, 5 at most.");
        field("game_id", self.gameId, "The game that is running.");
        field("winner", self.winner, "The number of the player who has gone through.");
    }
};

}  // namespace noughts::proto
