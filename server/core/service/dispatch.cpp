#include "server/core/service/dispatch.hpp"

#include "proto/messages.hpp"
#include "server/core/accounts/access.hpp"

namespace noughts::core {

namespace {

template <class Asked, class... Lists>
constexpr bool kIsIn = []<class... Listed>(proto::List<Listed...>) {
    return (std::is_same_v<Asked, Listed> || ...);
}(proto::Joined<Lists...>{});

/// The feature that handles a request, by the list at the end of the request's header. Some need several features.
template <class Asked>
auto& featureFor(Features& features) {
    using namespace proto;
    if constexpr (kIsIn<Asked, ServerRequests, ExportRequests, LeaderboardRequests, AdminHostingRequests,
                        List<GameCreate, SettingsSet>>) {
        return features;
    } else if constexpr (kIsIn<Asked, AuthRequests, AccountRequests, BotRequests, BlockRequests, PreferenceRequests>) {
        return features.accounts;
    } else if constexpr (kIsIn<Asked, VariantRequests, StartingRequests, PlayingRequests, WatchingRequests,
                               SavedGameRequests, HistoryRequests, ComputerRequests, TakeBackRequests>) {
        return features.games;
    } else if constexpr (kIsIn<Asked, AchievementRequests, ProfileRequests>) {
        return features.standings;
    } else if constexpr (kIsIn<Asked, LobbyRequests, QueueRequests, ChallengeRequests>) {
        return features.matchmaking;
    } else if constexpr (kIsIn<Asked, FriendRequests>) {
        return features.friends;
    } else if constexpr (kIsIn<Asked, ClassRequests, PupilRequests, JoiningRequests, ClassViewRequests>) {
        return features.classes;
    } else if constexpr (kIsIn<Asked, UploadRequests, TacticRequests>) {
        return features.uploads;
    } else if constexpr (kIsIn<Asked, ClassListRequests>) {
        return features.sentLists;
    } else if constexpr (kIsIn<Asked, PushRequests>) {
        return features.notifications;
    } else if constexpr (kIsIn<Asked, OrganisingRequests, EnteringRequests, FollowingRequests, ExportingRequests,
                               ClassTournamentRequests>) {
        return features.tournaments;
    } else {
        static_assert(kIsIn<Asked, AdminOverviewRequests, AdminActionRequests, AdminClassRequests>,
                      "a new list of requests needs a feature");
        return features.admin;
    }
}

}  // namespace

/// Declares the request's handler, and calls it.
template <class Feature, class Asked>
Response runHandler(Feature& feature, Call& call, const Asked& request) {
    Response handle(Feature&, Call&, const Asked&);
    return handle(feature, call, request);
}

Response FeatureDispatcher::dispatch(const Run& run, const proto::Request& request, const std::string& bearer) {
    Call call{run, features_.accounts, features_.accounts.sessions.accountOf(run.connection)};
    TRY(authorise(call, request.type().policy, bearer));
    return proto::visit<Response>(proto::Requests{}, request, [&]<class Asked>(const Asked& asked) {
        return runHandler(featureFor<Asked>(features_), call, asked);
    });
}

}  // namespace noughts::core
