// Connections joining and leaving accounts, and all that follows from it.
#pragma once

#include <string>

#include "server/core/world.hpp"

namespace noughts::core {

/// Signs a connection in. All of the account's unfinished games must be in memory.
void attach(World& world, Connection& connection, Account& account, const Digest& digest);

/// Signs a connection out, if it is signed in. Its place in the queue and its offers of a rematch end.
void detach(World& world, Connection& connection);

/// Ends a token and signs out the connections that used it. All but `asker` are told.
void endToken(World& world, Account& account, Digest digest, const Connection* asker = nullptr);

void endAllTokens(World& world, Account& account, const Connection* asker = nullptr);

/// A new token. If the account has as many as it may, the one longest unused ends.
[[nodiscard]] std::string giveToken(World& world, Account& account);

/// Gives a signed-in connection a new token, and ends all earlier ones of its account.
[[nodiscard]] std::string replaceTokens(World& world, Connection& connection);

/// Notes that a token is in use. It is written at most once a day.
void keepAlive(World& world, Account& account, const Digest& digest);

/// Tells everyone in the account's games that it has come, gone or changed its name.
void presenceChanged(World& world, Account& account);

/// The same for one game, whose timers then follow who is connected and who looks.
void presenceChanged(World& world, Game& game);

/// Tells everyone in a game who is there, and how its clock stands.
void announcePresence(World& world, const Game& game);

void stopWatching(World& world, Connection& connection, Game& game);

}  // namespace noughts::core
