#include "server/store/standing/standing.hpp"

namespace noughts::store {

std::int64_t LeaderboardChanges::idOf(const core::LeaderboardId& board) {
    const auto [known, isNew] = ids_.try_emplace(board.name);
    if (!isNew) return known->second;
    auto id = database_->value<std::int64_t>("SELECT id FROM boards WHERE name = ?", board.name);
    if (!id) {
        database_->run("INSERT INTO boards (name, players, expires_at) VALUES (?, 0, ?)", board.name, board.expiresAt);
        id = database_->value<std::int64_t>("SELECT last_insert_rowid()");
    }
    return known->second = id.value();
}

void LeaderboardChanges::add(const core::AddToLeaderboard& add) {
    const std::int64_t board = idOf(add.board);
    std::optional<std::int64_t> before;
    bool sheltered = false;
    if (!database_->query("SELECT score, sheltered FROM entries WHERE account = ? AND board = ?", add.account, board)
             .next(before, sheltered)) {
        database_->query("SELECT sheltered FROM accounts WHERE id = ?", add.account).next(sheltered);
    }
    const std::int64_t after = add.score + (add.replacesScore ? 0 : before.value_or(0));
    const auto save = [&](Sql sql, auto... rest) { database_->run(sql, add.account, board, add.results, rest...); };

    if (before == after) {
        // Setting the score, even to the same value, would rewrite its index entry.
        return save(R"(UPDATE entries SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5
                       WHERE account = ?1 AND board = ?2)");
    }
    if (before) {
        save(R"(UPDATE entries SET wins = wins + ?3, draws = draws + ?4, losses = losses + ?5, score = ?6
                WHERE account = ?1 AND board = ?2)",
             after);
    } else {
        save("INSERT INTO entries (account, board, wins, draws, losses, score, sheltered) VALUES (?, ?, ?, ?, ?, ?, ?)",
             after, sheltered);
    }
    if (sheltered) return;
    before ? --moreHolders_[{board, *before}] : ++morePlayers_[board];
    ++moreHolders_[{board, after}];
}

void LeaderboardChanges::hide(core::AccountId account) {
    database_->run(R"(INSERT INTO hidden_entries (account, board_name, score, wins, draws, losses)
                      SELECT account, name, score, wins, draws, losses FROM entries JOIN boards ON id = board
                      WHERE account = ?)",
                   account);
    dropEntriesOf(account);
}

void LeaderboardChanges::showAgain(core::AccountId account) {
    Query rows = database_->query(R"(SELECT name, score, wins, draws, losses FROM hidden_entries
                                     JOIN boards ON name = board_name WHERE account = ?)",
                                  account);
    core::AddToLeaderboard entry{.account = account};
    while (rows.next(entry.board.name, entry.score, entry.results)) add(entry);
    database_->run("DELETE FROM hidden_entries WHERE account = ?", account);
}

/// Changes the counts by each of the account's entries that are sheltered, or by each that is not.
void LeaderboardChanges::count(core::AccountId account, bool sheltered, int change) {
    Query rows =
        database_->query("SELECT board, score FROM entries WHERE account = ? AND sheltered = ?", account, sheltered);
    for (std::int64_t board = 0, score = 0; rows.next(board, score);) {
        moreHolders_[{board, score}] += change;
        morePlayers_[board] += change;
    }
}

void LeaderboardChanges::followShelter(core::AccountId account, bool sheltered) {
    count(account, !sheltered, sheltered ? -1 : 1);
    database_->run("UPDATE entries SET sheltered = ?2 WHERE account = ?1 AND sheltered != ?2", account, sheltered);
}

void LeaderboardChanges::dropEntriesOf(core::AccountId account) {
    count(account, false, -1);
    database_->run("DELETE FROM entries WHERE account = ?", account);
}

void LeaderboardChanges::dropExpired(core::Timestamp now, int most) {
    const auto board = database_->value<std::int64_t>("SELECT id FROM boards WHERE expires_at < ? LIMIT 1", now);
    if (!board) return;
    writeCounts();
    database_->run(R"(DELETE FROM entries WHERE board = ?1
                      AND account IN (SELECT account FROM entries WHERE board = ?1 LIMIT ?2))",
                   *board, most);
    if (database_->changedRows() == most) return;
    database_->run("DELETE FROM score_counts WHERE board = ?", *board);
    database_->run("DELETE FROM boards WHERE id = ?", *board);
}

void LeaderboardChanges::writeCounts() {
    ids_.clear();
    for (const auto& [board, more] : std::exchange(morePlayers_, {})) {
        database_->run("UPDATE boards SET players = players + ? WHERE id = ?", more, board);
    }
    for (const auto& [place, more] : std::exchange(moreHolders_, {})) {
        if (more == 0) continue;
        const auto& [board, score] = place;
        database_->run(
            "UPDATE score_counts SET players = players + ?3 WHERE board = ?1 AND score = ?2 AND players + ?3 > 0",
            board, score, more);
        if (database_->changedRows() > 0) continue;
        if (more > 0) {
            database_->run("INSERT INTO score_counts (board, score, players) VALUES (?, ?, ?)", board, score, more);
        } else {
            database_->run("DELETE FROM score_counts WHERE board = ? AND score = ?", board, score);
        }
    }
}

}  // namespace noughts::store
