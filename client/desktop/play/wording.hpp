// What players are told about each game and clock. The rules themselves live on the server.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "proto/games/game.hpp"

namespace noughts::desktop {

struct NamedVariant {
    std::string_view id, name, about;
};

inline constexpr std::array kNamedVariants{
    NamedVariant{"super", "Super", "Win three small boards in a row. A drawn board counts for both."},
    NamedVariant{"classic", "Classic", "Get three in a row."},
    NamedVariant{"gomoku", "Gomoku", "Get five in a row on a big board."},
    NamedVariant{"ultimate", "Ultimate", "Win three small boards in a row. A drawn board counts for nobody."},
    NamedVariant{"ultimate-count", "Ultimate count", "Win three small boards in a row, or else the most boards."},
    NamedVariant{"missile", "Missile puzzle", "Get the sphere to the top row, and keep it from the missiles."},
};

inline constexpr std::array kRatedVariants{"super", "classic", "gomoku", "ultimate", "ultimate-count", "grid-5x5-4"};

/// In the order of proto::Emote.
inline constexpr std::array kEmotes{"Hello!", "Good luck!", "Well played!", "Wow!", "Oops!", "Thanks!", "Good game!"};

struct Grid {
    int rows = 5;
    int cols = 5;
    int line = 4;   ///< How many in a row win.
    int marks = 1;  ///< Marks a turn.
};

/// Nothing for the 9x9 games and the puzzle.
[[nodiscard]] std::optional<Grid> gridOf(std::string_view variant);
/// The one name that the server reports for this grid.
[[nodiscard]] std::string variantOf(const Grid& grid);
[[nodiscard]] proto::Position emptyPosition(std::string_view variant);
[[nodiscard]] std::string variantName(std::string_view variant);
[[nodiscard]] std::string howToWin(std::string_view variant);
/// What is known of perfect play, if anything.
[[nodiscard]] std::string fairness(std::string_view variant);

/// "Super · 5 min + 3 s · Rated".
[[nodiscard]] std::string termsOf(std::string_view variant, const std::optional<proto::TimeControl>& time,
                                  bool rated = false);
[[nodiscard]] std::string termsOf(const proto::Puzzle& puzzle);
[[nodiscard]] std::string termsOf(const proto::Game& game);
/// It rounds up, so that zero shows only when time is out.
[[nodiscard]] std::string clockFace(double seconds);
/// With fewer seconds than this, a player is short of time.
[[nodiscard]] double lowTime(const proto::TimeControl& time);
/// "1 move", "2 moves".
[[nodiscard]] std::string counted(std::int64_t count, std::string_view thing);
/// "3 May 2027, 14:05", in this computer's zone.
[[nodiscard]] std::string dayAndTime(proto::Timestamp moment);
/// Their nickname in a tournament, or else their name.
[[nodiscard]] std::string shownName(const proto::Player& player);
[[nodiscard]] std::string capital(Side side);

}  // namespace noughts::desktop
