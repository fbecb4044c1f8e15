// One handler for each request.
#pragma once

#include "proto/requests.hpp"
#include "server/core/call.hpp"

namespace noughts::core {

// accounts.cpp
Handled handle(Call& call, const proto::AuthGuest& request);
Handled handle(Call& call, const proto::AuthRegister& request);
Handled handle(Call& call, const proto::AuthLogin& request);
Handled handle(Call& call, const proto::AuthResume& request);
Handled handle(Call& call, const proto::AuthRecover& request);
Handled handle(Call& call, const proto::AuthLogout& request);
Handled handle(Call& call, const proto::ChangePassword& request);
Handled handle(Call& call, const proto::AccountDelete& request);
Handled handle(Call& call, const proto::NewRecoveryCode& request);

// acts.cpp
Handled handle(Call& call, const proto::AdminClaim& request);
Handled handle(Call& call, const proto::AdminPromote& request);
Handled handle(Call& call, const proto::AdminRename& request);
Handled handle(Call& call, const proto::AdminBan& request);
Handled handle(Call& call, const proto::AdminDelete& request);
Handled handle(Call& call, const proto::AdminResetPassword& request);
Handled handle(Call& call, const proto::AdminClearMark& request);
Handled handle(Call& call, const proto::AdminEndGame& request);
Handled handle(Call& call, const proto::AdminAnnounce& request);

// census.cpp
Handled handle(Call& call, const proto::AdminFigures& request);
Handled handle(Call& call, const proto::AdminPlayers& request);
Handled handle(Call& call, const proto::AdminRunning& request);
Handled handle(Call& call, const proto::AdminGames& request);
Handled handle(Call& call, const proto::AdminLog& request);

// renames.cpp
Handled handle(Call& call, const proto::AccountNameSeen& request);

// importing.cpp
Handled handle(Call& call, const proto::AdminImport& request);

// awards.cpp
Handled handle(Call& call, const proto::ActivityReport& request);
Handled handle(Call& call, const proto::AchievementList& request);
Handled handle(Call& call, const proto::StyleChoose& request);

// blocks.cpp
Handled handle(Call& call, const proto::BlockAdd& request);
Handled handle(Call& call, const proto::BlockRemove& request);
Handled handle(Call& call, const proto::BlockList& request);

// bots.cpp
Handled handle(Call& call, const proto::BotCreate& request);
Handled handle(Call& call, const proto::BotList& request);
Handled handle(Call& call, const proto::BotReplaceToken& request);
Handled handle(Call& call, const proto::BotDelete& request);

// browsing.cpp
Handled handle(Call& call, const proto::LeaderboardGet& request);
Handled handle(Call& call, const proto::UserGet& request);
Handled handle(Call& call, const proto::UserGames& request);
Handled handle(Call& call, const proto::UserRatingHistory& request);
Handled handle(Call& call, const proto::UserTournaments& request);
Handled handle(Call& call, const proto::AccountExport& request);

// guest_links.cpp
Handled handle(Call& call, const proto::AuthLink& request);
Handled handle(Call& call, const proto::AuthClaim& request);

// lobby.cpp
Handled handle(Call& call, const proto::LobbyWatch& request);
Handled handle(Call& call, const proto::LobbyUnwatch& request);

// queue.cpp
Handled handle(Call& call, const proto::QueueJoin& request);
Handled handle(Call& call, const proto::QueueLeave& request);

// challenges.cpp
Handled handle(Call& call, const proto::ChallengeCreate& request);
Handled handle(Call& call, const proto::ChallengeGet& request);
Handled handle(Call& call, const proto::ChallengeList& request);
Handled handle(Call& call, const proto::ChallengeAccept& request);
Handled handle(Call& call, const proto::ChallengeCancel& request);
Handled handle(Call& call, const proto::ChallengeDecline& request);

// seating.cpp
Handled handle(Call& call, const proto::GameCreate& request);
Handled handle(Call& call, const proto::GameRematch& request);

// playing.cpp
Handled handle(Call& call, const proto::GameMove& request);
Handled handle(Call& call, const proto::GameResign& request);
Handled handle(Call& call, const proto::GameAbort& request);
Handled handle(Call& call, const proto::GameDraw& request);
Handled handle(Call& call, const proto::GameDecline& request);
Handled handle(Call& call, const proto::GameEmote& request);

// computer.cpp
Handled handle(Call& call, const proto::LadderGet& request);
Handled handle(Call& call, const proto::GameHint& request);
Handled handle(Call& call, const proto::GameTakeBack& request);

// reviews.cpp
Handled handle(Call& call, const proto::GameReview& request);

// watching.cpp
Handled handle(Call& call, const proto::Ping& request);
Handled handle(Call& call, const proto::GameList& request);
Handled handle(Call& call, const proto::GameGet& request);
Handled handle(Call& call, const proto::GameWatch& request);
Handled handle(Call& call, const proto::GameUnwatch& request);
Handled handle(Call& call, const proto::GameReplay& request);
Handled handle(Call& call, const proto::GameSeries& request);

// looking.cpp
Handled handle(Call& call, const proto::GameLook& request);

// live_games.cpp
Handled handle(Call& call, const proto::GameLive& request);

// saved_games.cpp
Handled handle(Call& call, const proto::GameName& request);
Handled handle(Call& call, const proto::GamePause& request);
Handled handle(Call& call, const proto::GameResume& request);
Handled handle(Call& call, const proto::GameDiscard& request);

// preferences.cpp
Handled handle(Call& call, const proto::SettingsSet& request);
Handled handle(Call& call, const proto::MarkSet& request);

// tournaments/creating.cpp, organising.cpp and renaming.cpp
Handled handle(Call& call, const proto::TournamentCreate& request);
Handled handle(Call& call, const proto::TournamentStart& request);
Handled handle(Call& call, const proto::TournamentPause& request);
Handled handle(Call& call, const proto::TournamentResume& request);
Handled handle(Call& call, const proto::TournamentEnd& request);
Handled handle(Call& call, const proto::TournamentRemove& request);
Handled handle(Call& call, const proto::AdminRenameTournament& request);

// tournaments/entering.cpp
Handled handle(Call& call, const proto::TournamentJoin& request);
Handled handle(Call& call, const proto::TournamentLeave& request);

// tournaments/following.cpp
Handled handle(Call& call, const proto::TournamentGet& request);
Handled handle(Call& call, const proto::TournamentWatch& request);
Handled handle(Call& call, const proto::TournamentUnwatch& request);
Handled handle(Call& call, const proto::TournamentGames& request);
Handled handle(Call& call, const proto::TournamentList& request);
Handled handle(Call& call, const proto::TournamentMine& request);

/// Whether this would be played at once: the one request that is never rate-limited.
[[nodiscard]] bool isLegalNow(World& world, const Connection& connection, const proto::GameMove& request);

}  // namespace noughts::core
