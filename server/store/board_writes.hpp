// Storing leaderboards. The caller holds a transaction.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// One transaction's changes to the boards. Many results move players to and from the same scores, so it adds up how
/// the counts change, and finish() writes each of them once.
class BoardWrites {
public:
    explicit BoardWrites(Database& database) : database_(&database) {}

    void add(const core::AddToLeaderboard& add);
    void hide(core::AccountId account);
    void showAgain(core::AccountId account);

    /// Drops all of the account's entries.
    void leave(core::AccountId account);

    /// Drops a bounded part of one board that has expired.
    void dropExpired(core::Timestamp now);

    void finish();

private:
    [[nodiscard]] std::int64_t idOf(const core::LeaderboardId& board);

    Database* database_;
    std::map<std::string, std::int64_t> ids_;
    std::map<std::int64_t, int> morePlayers_;                           ///< By board.
    std::map<std::pair<std::int64_t, std::int64_t>, int> moreHolders_;  ///< By board and score.
};

}  // namespace noughts::store
