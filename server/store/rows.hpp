// Reading whole rows. The caller holds a transaction.
#pragma once

#include <optional>

#include "server/core/games/game_ids.hpp"
#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

[[nodiscard]] core::Digest readGameIdKey(Database& database);
[[nodiscard]] core::GameNumber readFirstWordlessGame(Database& database);
[[nodiscard]] core::GameIds readGameIds(Database& database);
[[nodiscard]] std::optional<core::GameRow> readGame(Database& database, core::GameNumber number);
[[nodiscard]] std::optional<core::AccountId> accountNamed(Database& database, const std::string& nameKey);

/// Each of these is for an account that exists.
[[nodiscard]] core::AccountRow readAccountRow(Database& database, core::AccountId id);
[[nodiscard]] core::StoredAccount readAccount(Database& database, core::AccountId id);

[[nodiscard]] std::vector<core::AccountId> readBots(Database& database, core::AccountId owner);

/// Whom the account has blocked, in the order of their names.
[[nodiscard]] std::vector<core::AccountId> readBlocked(Database& database, core::AccountId account);

/// `id` is that of a row that exists.
[[nodiscard]] core::ChallengeRow readChallenge(Database& database, std::int64_t id);

/// As much of the standing as a profile shows.
[[nodiscard]] core::Standing readShownStanding(Database& database, core::AccountId id);

[[nodiscard]] core::DailyRow readDaily(Database& database, core::AccountId id);
[[nodiscard]] core::PreferencesRow readPreferences(Database& database, core::AccountId id);
[[nodiscard]] std::vector<core::GameNumber> readUnfinished(Database& database, core::AccountId id);

[[nodiscard]] BySide<core::AccountRow> readSeated(Database& database, const core::GameRow& game);

/// A finished game in the history of `owner`.
[[nodiscard]] proto::PastGame readPastGame(Database& database, const core::GameRow& game, core::AccountId owner,
                                           const core::GameIds& ids);

}  // namespace noughts::store
