// What the terminal says of players and games.
#pragma once

#include <string>

#include "proto/games/computer.hpp"

namespace noughts::cli {

/// Minutes and seconds, rounded up.
[[nodiscard]] std::string clockFace(proto::Millis left);

[[nodiscard]] bool isYourTurn(const proto::OwnGame& own);

/// The name, and "(bot)" after a bot's.
[[nodiscard]] std::string labelled(const proto::User& user);

[[nodiscard]] std::string nameAt(const proto::Game& game, Side side);

/// Such as "super, 3+2, rated".
[[nodiscard]] std::string termsOf(const std::string& variant, const std::optional<proto::TimeControl>& time,
                                  bool rated);

/// Both players with their clocks, `elapsed` after the server told of them. Only the server says that time is out, so
/// a clock that is `inDoubt` stops short of zero.
[[nodiscard]] std::string playersLine(const proto::OwnGame& own, proto::Millis elapsed, bool inDoubt);

/// What the clocks wait for. Empty unless they wait for someone other than the player.
[[nodiscard]] std::string standingClocks(const proto::OwnGame& own);

/// When a game without a clock can be claimed. Empty unless it has stood for a day.
[[nodiscard]] std::string claimIn(const proto::OwnGame& own);

/// Who won a finished game and how, what it did to the player's rating, and how the series stands.
[[nodiscard]] std::string resultOf(const proto::OwnGame& own);

/// The move that lost the game, and a better one.
[[nodiscard]] std::string lessonOf(const proto::Game& game, const proto::Review& review);

}  // namespace noughts::cli
