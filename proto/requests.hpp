// What a client can ask. schema.json describes each request; kForVisitors marks those that need no sign-in, and
// kForAdmins those that need an admin.
#pragma once

#include <variant>

#include "proto/requests/accounts.hpp"
#include "proto/requests/admin.hpp"
#include "proto/requests/games.hpp"
#include "proto/requests/meeting.hpp"
#include "proto/requests/standing.hpp"
#include "proto/requests/tournaments.hpp"

namespace noughts::proto {

/// Any request.
using Request = std::variant<
    Ping, AuthGuest, AuthRegister, AuthLogin, AuthResume, AuthRecover, AuthLogout, ChangePassword, LobbyWatch,
    LobbyUnwatch, QueueJoin, QueueLeave, ChallengeCreate, ChallengeGet, ChallengeList, ChallengeAccept, ChallengeCancel,
    GameCreate, GameList, GameMove, GameResign, GameAbort, GameDraw, GameRematch, GameDecline, GameGet, GameWatch,
    GameUnwatch, LeaderboardGet, UserGet, UserGames, UserRatingHistory, AchievementList, ActivityReport, StyleChoose,
    AccountExport, AccountDelete, BotCreate, BotList, BotReplaceToken, BotDelete, ChallengeDecline, BlockAdd,
    BlockRemove, BlockList, GameHint, GameTakeBack, GameReview, LadderGet, AuthLink, AuthClaim, SettingsSet, MarkSet,
    GameName, GameDiscard, GameEmote, GameLive, GameReplay, GameSeries, GamePause, GameResume, AdminClaim, AdminFigures,
    AdminPlayers, AdminRunning, AdminGames, AdminLog, AdminRename, AdminBan, AdminPromote, AdminDelete,
    AdminResetPassword, AdminClearMark, AdminEndGame, AdminAnnounce, AdminImport, TournamentCreate, TournamentJoin,
    TournamentLeave, TournamentStart, TournamentPause, TournamentResume, TournamentEnd, TournamentRemove, TournamentGet,
    TournamentWatch, TournamentUnwatch, TournamentGames, TournamentList, TournamentMine, UserTournaments,
    AdminRenameTournament, GameLook, NewRecoveryCode, AccountNameSeen>;

}  // namespace noughts::proto
