// Stored rows as browsing shows them. These are pure, and run on the browsing thread.
#pragma once

#include "server/core/game_ids.hpp"
#include "server/core/records.hpp"

namespace noughts::core {

[[nodiscard]] proto::Profile profileOf(const AccountRow& account, const Standing& standing, Timestamp now);

/// Who sits in a seat of this account. A typed name goes with the account that typed it.
[[nodiscard]] proto::Sitter sitterOf(const Seat& seat, const AccountRow& account);

/// `yours` says whether it is shown to its creator.
[[nodiscard]] proto::Challenge challengeOf(const ChallengeRow& challenge, const AccountRow& creator, bool yours);

/// A finished game in the history of `owner`.
[[nodiscard]] proto::PastGame pastGameOf(const GameRow& game, const BySide<AccountRow>& accounts, AccountId owner,
                                         const GameIds& ids);

}  // namespace noughts::core
