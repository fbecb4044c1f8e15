// What players are told about each game and clock. The rules themselves live on the server.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "client/desktop/language/formats.hpp"
#include "client/desktop/language/messages.hpp"
#include "proto/games/game.hpp"
#include "proto/games/variants.hpp"

namespace noughts::desktop {

/// In the order of proto::Emote.
[[nodiscard]] std::array<Words, 7> emotes();

[[nodiscard]] Words titleOf(const proto::ListedVariant& variant);
[[nodiscard]] Words rulesOf(const proto::ListedVariant& variant);

/// How to win, and what is known of perfect play.
[[nodiscard]] Words explanationOf(const proto::ListedVariant& variant);
/// "5 min + 3 s".
[[nodiscard]] Words timeName(const std::optional<proto::TimeControl>& time);
/// "Super · 5 min + 3 s · Rated".
[[nodiscard]] Words termsOf(const proto::ListedVariant& variant, const std::optional<proto::TimeControl>& time,
                            bool rated = false);
[[nodiscard]] Words termsOf(const proto::ListedVariant& variant, const proto::Puzzle& puzzle);
[[nodiscard]] Words termsOf(const proto::ListedVariant& variant, const proto::Game& game);
/// It rounds up, so that zero shows only when time is out.
[[nodiscard]] std::string clockFace(double seconds);
/// With fewer seconds than this, a player is short of time.
[[nodiscard]] double lowTime(const proto::TimeControl& time);
/// "1 move", "2 moves".
[[nodiscard]] Words movesInWords(std::int64_t count);
/// "1662?" while it is provisional.
[[nodiscard]] Words ratingInWords(std::int64_t rating, bool provisional);
/// The computer's names are translated.
[[nodiscard]] Words shownName(const proto::User& user);
/// Their nickname in a tournament, or else their name.
[[nodiscard]] Words shownName(const proto::Player& player);
[[nodiscard]] std::string capital(Side side);

}  // namespace noughts::desktop
