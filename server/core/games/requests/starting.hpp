// Starting a game at one device, and the steps of that which an uploaded game shares.
#pragma once

#include <functional>

#include "proto/games/starting.hpp"
#include "server/core/games/games.hpp"

namespace noughts::core {

/// Handles a game.create of a game for two.
[[nodiscard]] Response createGame(Games& games, Call& call, const proto::GameCreate& request);

/// The setup of a game for two at the sender's device; else `bad_name` or `bad_credentials`, with the seat.
[[nodiscard]] Attempt<Setup> setupAtDevice(Call& call, const Terms& terms, const BySide<proto::Seat>& asked);

/// Refuses unless the sender and everyone seated, who must be in memory, have room for one more game.
[[nodiscard]] Attempt<> checkRoomOfAll(const Games& games, const Call& call, const Setup& setup);

/// Refuses a game against a step of a ladder that its variant lacks, or more than one above `stepOf` its player.
[[nodiscard]] Attempt<> checkLadder(const Games& games, const Setup& setup,
                                    const std::function<int(const Account&)>& stepOf);

/// Notes the use of each token that has seated an account, and drops those that were given `once`.
void useSeatTokens(Accounts& accounts, Setup& setup, const BySide<proto::Seat>& asked);

}  // namespace noughts::core
