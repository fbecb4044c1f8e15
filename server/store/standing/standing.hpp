// The tables of stats, ratings, achievements and leaderboards.
#pragma once

#include "server/core/standing/records.hpp"
#include "server/store/games/games.hpp"

namespace noughts::store {

/// The columns wins, draws and losses.
inline void bindColumns(Query& query, const proto::Tally& tally) {
    query.bind(tally.wins, tally.draws, tally.losses);
}

inline void readColumns(Query& query, proto::Tally& tally) {
    query.read(tally.wins, tally.draws, tally.losses);
}

void write(Database& database, const core::StandingRow& row);
void write(Database& database, const core::LadderRow& row);
void write(Database& database, const core::UnlockRow& row);
void write(Database& database, const core::RatingRow& row);
void write(Database& database, const core::PreviousGameRow& row);
void write(Database& database, const core::OpponentCountRow& row);
void write(Database& database, const core::PlayedRow& row);
void write(Database& database, const core::AddHeadToHead& add);

/// Erases the account from the tables in which it has few rows. See beginErasure() for the others.
void eraseStanding(Database& database, core::AccountId account);

/// Only the part that a profile shows.
[[nodiscard]] core::Standing readShownStanding(Database& database, core::AccountId account);
[[nodiscard]] core::Standing readStanding(Database& database, core::AccountId account);
[[nodiscard]] proto::Tally readHeadToHead(Database& database, core::AccountId account, core::AccountId opponent);

[[nodiscard]] proto::Answer answerTo(Database& database, core::AccountId account,
                                     const core::RatingHistoryQuery& query);

/// Its time does not grow with the number of players.
[[nodiscard]] proto::Answer answerTo(Database& database, const core::LeaderboardQuery& query);

/// Every entry of a leaderboard, best first. It needs no transaction: it makes many short reads in the order of the
/// accounts, so a player whose score changes meanwhile is still listed exactly once.
[[nodiscard]] std::vector<proto::Entry> readWholeBoard(Database& database, const core::LeaderboardId& board,
                                                       proto::Ranking ranking);

/// One transaction's changes to the leaderboards. Entries are written at once. The counts of players, by board and by
/// score, are added up in memory until writeCounts(), because many results change the same count. A sheltered
/// pupil's entries are kept like any others, for their class's board, but are left out of the counts and public pages.
class LeaderboardChanges {
public:
    explicit LeaderboardChanges(Database& database) : database_(&database) {}

    void add(const core::AddToLeaderboard& add);
    void hide(core::AccountId account);
    void showAgain(core::AccountId account);
    void followShelter(core::AccountId account, bool sheltered);
    void dropEntriesOf(core::AccountId account);

    /// Drops up to `most` entries of one expired board, and then the board itself if it is empty.
    void dropExpired(core::Timestamp now, int most);

    /// To be called before the commit.
    void writeCounts();

private:
    [[nodiscard]] std::int64_t idOf(const core::LeaderboardId& board);
    void count(core::AccountId account, bool sheltered, int change);

    Database* database_;
    std::map<std::string, std::int64_t> ids_;
    std::map<std::int64_t, int> morePlayers_;                           ///< By board.
    std::map<std::pair<std::int64_t, std::int64_t>, int> moreHolders_;  ///< By board and score.
};

}  // namespace noughts::store
