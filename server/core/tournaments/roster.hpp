// Who is in a tournament, and under which name.
#pragma once

#include "server/core/tournaments/pairing/pairing.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// Takes a row into memory, where its account and a bot's owner must be. Nothing is stored.
Entrant& addEntrant(Tournament& tournament, const EntrantRow& row);

void saveTournament(Tournament& tournament);
void saveEntrant(const Tournament& tournament, const Entrant& entrant);

/// Adds a new player. A nickname must be free.
void enter(Tournament& tournament, const Account& account, std::string nickname);

/// Changes whether a player is paired. One who withdraws before the start is dropped.
void setParticipation(Tournament& tournament, Entrant& entrant, Participation part);

/// The nickname must be free, or empty.
void setNickname(Tournament& tournament, Entrant& entrant, std::string nickname);

/// Follows a change of the account's name. A guest who has that nickname gets a number after it.
void claimName(Tournament& tournament, Entrant& entrant);

/// Gives a number to each guest whose nickname could be taken for this player's or organiser's own name.
void defendName(Tournament& tournament, const Account& account);

/// Whether the organiser or an entrant, other than `asker`, has this name or a lookalike.
[[nodiscard]] bool isNameTaken(const Tournament& tournament, const std::string& name, const Account* asker);

/// Lets an arena pair the player, once their break is over.
void enqueue(Tournament& tournament, const Entrant& entrant);

/// Works out how many rounds there will be, for the players who remain.
void countRounds(Tournament& tournament);

/// Those who have neither withdrawn nor been removed.
[[nodiscard]] Field remainingOf(const Tournament& tournament);

/// Those whom a round can pair: they are connected, or have only just gone.
[[nodiscard]] Field presentIn(const Tournament& tournament);

/// Makes another account the organiser. The caller stores that.
void handOver(Tournament& tournament, const Account& heir);

}  // namespace noughts::core
