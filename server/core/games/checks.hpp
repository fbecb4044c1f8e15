// Checks that the handlers of games, and of the features that start games, share.
#pragma once

#include "server/core/games/games.hpp"

namespace noughts::core {

[[nodiscard]] Stop refuse(const match::Refusal& refusal);

/// The game of this id; else `not_found`.
[[nodiscard]] Attempt<Game*> anyGame(Games& games, Call& call, std::string_view id);

/// The same, if the sender may see it; else `forbidden`.
[[nodiscard]] Attempt<Game*> visibleGame(Games& games, Call& call, std::string_view id);

/// The game of this id, if the sender moves in it; else `not_a_player`.
[[nodiscard]] Attempt<Game*> ownGame(Games& games, Call& call, std::string_view id);

/// The same, if it is not over; else `game_over`.
[[nodiscard]] Attempt<Game*> runningGame(Games& games, Call& call, std::string_view id);

/// Whether this move would be played at once: the one request that is never rate-limited.
[[nodiscard]] bool isLegalNow(Games& games, const Connection& connection, const proto::Request& request);

/// The variant of this name; else `bad_variant`.
[[nodiscard]] Attempt<rules::Variant> checkVariant(std::string_view name);

/// The moves that a game is to start from, if they are legal and do not end it; else `illegal_move`.
[[nodiscard]] Attempt<std::vector<Cell>> checkOpening(const rules::Variant& variant,
                                                      const std::optional<std::vector<Cell>>& moves);

/// What a saved game is to be called, as it will be shown; else `bad_name`.
[[nodiscard]] Attempt<std::string> checkGameName(const std::string& typed);

/// Refuses a rated game that the variant rules out, or a `player` who is a guest.
[[nodiscard]] Attempt<> checkRated(const rules::Variant& variant, const Account* player = nullptr);

/// Whether this is a strict limit, under which only bots play.
[[nodiscard]] bool isStrict(const std::optional<proto::TimeControl>& time);

/// Refuses a strict limit unless the player is a bot. A null `player` is someone with no account.
[[nodiscard]] Attempt<> checkMayPlayAt(const std::optional<proto::TimeControl>& time, const Account* player);

/// Refuses unless the account has room for one more game.
[[nodiscard]] Attempt<> checkRoom(const Games& games, const Call& call, const Account& account);

/// Refuses a game by days unless the account has room for one more of those.
[[nodiscard]] Attempt<> checkRoomByDays(const Games& games, const Call& call, const Terms& terms,
                                        const Account& account);

/// Refuses if the sender's address starts games too fast, and else counts this one. It comes after all other checks.
[[nodiscard]] Attempt<> countNewGame(Call& call, std::size_t givenMoves = 0);

}  // namespace noughts::core
