// What players are told about each game and clock. The rules themselves live on the server.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "proto/games/game.hpp"
#include "proto/games/variants.hpp"

namespace noughts::desktop {

/// In the order of proto::Emote.
inline constexpr std::array kEmotes{"Hello!", "Good luck!", "Well played!", "Wow!", "Oops!", "Thanks!", "Good game!"};

/// How to win, and what is known of perfect play.
[[nodiscard]] std::string explanationOf(const proto::ListedVariant& variant);
/// "5 min + 3 s".
[[nodiscard]] std::string timeName(const std::optional<proto::TimeControl>& time);
/// "Super · 5 min + 3 s · Rated".
[[nodiscard]] std::string termsOf(const proto::ListedVariant& variant, const std::optional<proto::TimeControl>& time,
                                  bool rated = false);
[[nodiscard]] std::string termsOf(const proto::ListedVariant& variant, const proto::Puzzle& puzzle);
[[nodiscard]] std::string termsOf(const proto::ListedVariant& variant, const proto::Game& game);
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
