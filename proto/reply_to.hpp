// Which answer each request gets.
#pragma once

#include <concepts>

#include "proto/replies.hpp"
#include "proto/requests.hpp"

namespace noughts::proto {

/// @cond
// Only their types matter: ReplyTo reads them.
Done replyTo(const auto&);
SignedIn replyTo(AuthGuest);
SignedIn replyTo(AuthRegister);
SignedIn replyTo(AuthLogin);
SignedIn replyTo(AuthResume);
SignedIn replyTo(AuthRecover);
SignedIn replyTo(AuthClaim);
LinkMade replyTo(AuthLink);
PasswordChanged replyTo(ChangePassword);
RecoveryCodeMade replyTo(NewRecoveryCode);
Export replyTo(AccountExport);
BotToken replyTo(BotCreate);
BotToken replyTo(BotReplaceToken);
BotsListed replyTo(BotList);
LobbyShown replyTo(LobbyWatch);
QueueLeft replyTo(QueueLeave);
ChallengeMade replyTo(ChallengeCreate);
ChallengeFound replyTo(ChallengeGet);
ChallengesListed replyTo(ChallengeList);
GameMade replyTo(ChallengeAccept);
BlocksListed replyTo(BlockList);
GameMade replyTo(GameCreate);
GamesListed replyTo(GameList);
OwnGame replyTo(GameGet);
OwnGame replyTo(GameWatch);
LiveGames replyTo(GameLive);
Replay replyTo(GameReplay);
Rounds replyTo(GameSeries);
Hint replyTo(GameHint);
GameMade replyTo(GameTakeBack);
Review replyTo(GameReview);
Ladder replyTo(LadderGet);
BoardPage replyTo(LeaderboardGet);
Profile replyTo(UserGet);
GamesPage replyTo(UserGames);
RatingHistory replyTo(UserRatingHistory);
AchievementsListed replyTo(AchievementList);
Figures replyTo(AdminFigures);
MembersPage replyTo(AdminPlayers);
LiveGames replyTo(AdminRunning);
GamesPage replyTo(AdminGames);
ActsPage replyTo(AdminLog);
SignInSlip replyTo(AdminResetPassword);
Imported replyTo(AdminImport);
TournamentMade replyTo(TournamentCreate);
TournamentShown replyTo(TournamentGet);
TournamentShown replyTo(TournamentWatch);
PairingsPage replyTo(TournamentGames);
TournamentsPage replyTo(TournamentList);
TournamentsPage replyTo(TournamentMine);
TournamentsPage replyTo(UserTournaments);
/// @endcond

/// The fields of the `ok` that answers a request: `ReplyTo<GameGet>` is OwnGame, and `ReplyTo<GameMove>` is Done.
template <std::convertible_to<Request> Asked>
using ReplyTo = decltype(replyTo(std::declval<Asked>()));

}  // namespace noughts::proto
