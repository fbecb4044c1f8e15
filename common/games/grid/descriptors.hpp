// The grid games of the catalogue. Players can also make up their own: see custom.hpp.
#pragma once

#include <array>

#include "common/games/descriptor.hpp"
#include "common/words.hpp"

namespace noughts::rules {

inline constexpr std::array kGridGames{
    Descriptor{.name = "classic",
               .title = translatable("Classic"),
               .rules = translatable("Get three in a row."),
               .variant = GridShape{.rows = 3, .cols = 3, .lineLength = 3},
               .rated = true,
               .fairness = Fairness::Draw,
               .time = Fischer{60, 2},
               .preset = translatable("Classic")},
    Descriptor{.name = "gomoku",
               .title = translatable("Gomoku"),
               .rules = translatable("Get five in a row on a big board."),
               .variant = GridShape{.rows = 15, .cols = 15, .lineLength = 5},
               .rated = true,
               .fairness = Fairness::FirstPlayerWins,
               .time = Fischer{300, 3},
               .hasLadder = true},
    Descriptor{.name = "grid-5x5-4",
               .title = translatable("4 in a row on 5×5"),
               .rules = translatable("Get 4 in a row on a 5×5 board."),
               .variant = GridShape{.rows = 5, .cols = 5, .lineLength = 4},
               .rated = true,
               .fairness = Fairness::Draw,
               .time = Fischer{180, 2},
               .preset = translatable("4 in a row")},
    Descriptor{.name = "drop",
               .title = translatable("Drop"),
               .rules = translatable("Get four in a row. Your mark falls to the lowest empty cell of its column."),
               .variant = GridShape{.rows = 6, .cols = 7, .lineLength = 4, .gravity = true},
               .rated = true,
               .fairness = Fairness::FirstPlayerWins,
               .time = Fischer{180, 2},
               .hasLadder = true},
    Descriptor{.name = "connect6",
               .title = translatable("Connect6"),
               .rules = translatable("Get six in a row. X starts with one mark, and after that every turn has two."),
               .variant = GridShape{.rows = 19, .cols = 19, .lineLength = 6, .marksPerTurn = 2, .firstTurnMarks = 1},
               .rated = true,
               .time = Fischer{600, 5}},
};

}  // namespace noughts::rules
