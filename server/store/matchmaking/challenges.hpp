// The table of open challenges.
#pragma once

#include "server/core/matchmaking/records.hpp"
#include "server/store/games/games.hpp"

namespace noughts::store {

void write(Database& database, const core::ChallengeRow& row);
void write(Database& database, const core::DropChallenge& drop);
void write(Database& database, const core::DropChallengesTo& drop);
void dropChallengesEndedBefore(Database& database, core::Timestamp time, int most);

[[nodiscard]] std::vector<core::ChallengeRow> readChallengesBy(Database& database, core::AccountId creator);

/// The creator of the open challenge with this code.
[[nodiscard]] std::optional<core::AccountId> findCreator(Database& database, const core::ByCode& key);

/// The game that began when the challenge with this code was accepted.
[[nodiscard]] std::optional<core::GameNumber> findGame(Database& database, const core::ByCode& key);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account,
                                     const core::ReceivedChallengesQuery& query);
[[nodiscard]] proto::Answer answerTo(Database& database, const core::OpenOffersQuery& query);

}  // namespace noughts::store
