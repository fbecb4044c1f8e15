// All that passes between the core and the store, gathered from the features.
#pragma once

#include "server/core/admin/records.hpp"
#include "server/core/classes/records.hpp"
#include "server/core/friends/records.hpp"
#include "server/core/hosting/records.hpp"
#include "server/core/matchmaking/records.hpp"
#include "server/core/push/records.hpp"
#include "server/core/puzzles/records.hpp"
#include "server/core/runtime/calendar.hpp"
#include "server/core/runtime/gate.hpp"
#include "server/core/runtime/jobs.hpp"
#include "server/core/standing/records.hpp"
#include "server/core/tactics/records.hpp"
#include "server/core/tournaments/records.hpp"
#include "server/core/uploads/records.hpp"

namespace noughts::core {

/// Drops what has expired, in every feature.
struct DropExpired {
    Timestamp tokensUsedBefore;
    Timestamp challengesEndedBefore;
    Timestamp boardsEndedBefore;
};

/// Answered by an Export with the games, and on the first page with all else that only the disk holds.
struct ExportQuery : GamesQuery {};

/// Every type that a Record, a Key and a ReadQuery can hold, for unbox(). The commonest records come first.
using Records = proto::Joined<GameRecords, StandingRecords, AccountRecords, ChallengeRecords, PuzzleRecords,
                              FriendRecords, TournamentRecords, PushRecords, ClassRecords,
                              proto::List<UploadRow, TacticTryRow, AuditRow, ChosenSettings, DayRow, DropExpired>>;
using Keys = proto::Joined<AccountKeys, ClassKeys, proto::List<GameNumber, DueGames, ByCode, UploadKey, FriendsOf>>;
using Queries = proto::Joined<StandingQueries, ClassQueries, TournamentQueries, AdminQueries,
                              proto::List<BlocksQuery, FriendsQuery, SeriesQuery, ReceivedChallengesQuery,
                                          OpenOffersQuery, TacticTriesQuery, ExportQuery>>;

/// An account with what each feature keeps in memory beside it.
struct StoredAccount : AccountData {
    SavedGames games;
    Standing standing;
    std::vector<ChallengeRow> challenges;
    DailyRow daily;
    StoredFriends friends;
    std::optional<CardRow> card;
};

/// What a load has found. Every account in one of the games is among the accounts.
struct Loaded {
    std::vector<StoredAccount> accounts;
    std::vector<GameRow> games;
    std::optional<UploadRow> upload;
    std::optional<Uptime> nextDue;  ///< For DueGames: that of the first game that is not among these.
};

/// What the core starts from.
struct Startup {
    Loaded live;                   ///< House bots, online games whose clocks run, and the games of `journal`.
    std::vector<MoveRow> journal;  ///< The moves that are not yet in their game's row, in order.
    std::vector<Day> daysRun;      ///< For the Calendar.
    ChosenSettings chosen;
    AccountTotals accounts;
    GameNumbering games;
    StoredDeadlines deadlines;
    StoredClasses classes;
    StoredTournaments tournaments;  ///< Their accounts are among `live`.
};

}  // namespace noughts::core
