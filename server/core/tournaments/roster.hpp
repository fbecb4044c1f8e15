// Who is in a tournament, and under which name.
#pragma once

#include "server/core/tournaments/pairing.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

/// Each takes a row into memory, where its account must be. Nothing is stored.
Tournament& admitTournament(World& world, TournamentRow row);
Entrant& admitEntrant(World& world, Tournament& tournament, const EntrantRow& row);

/// Takes a tournament that is over out of memory.
void forgetTournament(World& world, Tournament& tournament);

void saveTournament(World& world, Tournament& tournament);
void saveEntrant(World& world, const Entrant& entrant);

/// Adds a new player. A nickname must be free.
void enter(World& world, Tournament& tournament, const Account& account, std::string nickname);

/// Changes whether a player is paired. One who withdraws before the start is dropped.
void setPart(World& world, Tournament& tournament, Entrant& entrant, Part part);

/// The nickname must be free, or empty.
void setNickname(World& world, Tournament& tournament, Entrant& entrant, std::string nickname);

/// Follows a change of the account's name. A guest who has that nickname gets a number after it.
void claimName(World& world, Tournament& tournament, Entrant& entrant);

/// Gives a number to each guest whose nickname could be taken for this player's or organiser's own name.
void defendName(World& world, Tournament& tournament, const Account& account);

/// Whether the organiser or an entrant, other than `asker`, has this name or a lookalike.
[[nodiscard]] bool isNameTaken(const Tournament& tournament, const std::string& name, const Account* asker);

/// Puts a nickname into the account's games of the tournament with this code, as far as they are in memory.
void showNickname(const Account& account, const std::string& code, const std::string& nickname);

/// Lets an arena pair the player, once their break is over.
void lineUp(World& world, Tournament& tournament, const Entrant& entrant);

/// Works out how many rounds there will be, for the players who remain.
void countRounds(Tournament& tournament);

/// Those who have neither withdrawn nor been removed.
[[nodiscard]] Field remainingOf(const Tournament& tournament);

}  // namespace noughts::core
