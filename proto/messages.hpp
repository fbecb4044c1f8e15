// Every message. It is slow to compile, so only the codec, the dispatch of requests and the SDK include it.
#pragma once

#include "proto/accounts/account.hpp"
#include "proto/accounts/auth.hpp"
#include "proto/accounts/blocks.hpp"
#include "proto/accounts/bots.hpp"
#include "proto/accounts/preferences.hpp"
#include "proto/admin/actions.hpp"
#include "proto/admin/hosting.hpp"
#include "proto/admin/overview.hpp"
#include "proto/classes/admin.hpp"
#include "proto/classes/classes.hpp"
#include "proto/classes/joining.hpp"
#include "proto/classes/lists.hpp"
#include "proto/classes/pupils.hpp"
#include "proto/classes/viewing.hpp"
#include "proto/friends/friends.hpp"
#include "proto/games/computer.hpp"
#include "proto/games/history.hpp"
#include "proto/games/playing.hpp"
#include "proto/games/saved.hpp"
#include "proto/games/starting.hpp"
#include "proto/games/take_backs.hpp"
#include "proto/games/uploading.hpp"
#include "proto/games/variants.hpp"
#include "proto/games/watching.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "proto/matchmaking/lobby.hpp"
#include "proto/matchmaking/queue.hpp"
#include "proto/push/subscriptions.hpp"
#include "proto/service/export.hpp"
#include "proto/service/signed_in.hpp"
#include "proto/shared/error.hpp"
#include "proto/shared/server.hpp"
#include "proto/standing/achievements.hpp"
#include "proto/standing/leaderboard.hpp"
#include "proto/standing/profile.hpp"
#include "proto/tactics/tries.hpp"
#include "proto/tournaments/classes.hpp"
#include "proto/tournaments/entering.hpp"
#include "proto/tournaments/exporting.hpp"
#include "proto/tournaments/following.hpp"
#include "proto/tournaments/organising.hpp"

namespace noughts::proto {

/// Every type of request.
using Requests =
    Joined<ServerRequests, AuthRequests, AccountRequests, BotRequests, BlockRequests, PreferenceRequests,
           VariantRequests, StartingRequests, PlayingRequests, WatchingRequests, SavedGameRequests, HistoryRequests,
           UploadRequests, ComputerRequests, LeaderboardRequests, AchievementRequests, ProfileRequests, LobbyRequests,
           QueueRequests, ChallengeRequests, OrganisingRequests, EnteringRequests, FollowingRequests, ExportingRequests,
           AdminOverviewRequests, AdminActionRequests, AdminHostingRequests, TacticRequests, ExportRequests,
           FriendRequests, PushRequests, TakeBackRequests, ClassRequests, PupilRequests, JoiningRequests,
           ClassViewRequests, AdminClassRequests, ClassListRequests, ClassTournamentRequests>;

/// Every type of event.
using Events = Joined<ServerEvents, AuthEvents, AccountEvents, PreferenceEvents, StartingEvents, PlayingEvents,
                      ComputerEvents, AchievementEvents, LobbyEvents, QueueEvents, ChallengeEvents, EnteringEvents,
                      FollowingEvents, FriendEvents, RoleEvents, ClassViewEvents, ClassTournamentEvents>;

/// @cond
template <class... Asked>
List<Error, ReplyTo<Asked>...> answersTo(List<Asked...> requests);
/// @endcond

/// Every type of answer, some of them several times.
using Answers = decltype(answersTo(Requests{}));

}  // namespace noughts::proto
