#include "server/core/dispatch.hpp"

#include <type_traits>

#include "server/core/admission.hpp"
#include "server/core/handlers.hpp"
#include "server/core/secrets.hpp"

namespace noughts::core {

namespace {

template <class Request, class... Listed>
constexpr bool kIsOneOf = (std::is_same_v<Request, Listed> || ...);

/// The requests that are served while the disk refuses writes.
template <class Request>
constexpr bool kNeedsNoWrite =
    kIsOneOf<Request, proto::Ping, proto::AuthResume, proto::LobbyWatch, proto::LobbyUnwatch, proto::QueueLeave,
             proto::ChallengeGet, proto::ChallengeList, proto::GameList, proto::GameGet, proto::GameWatch,
             proto::GameUnwatch, proto::LeaderboardGet, proto::UserGet, proto::UserGames, proto::UserRatingHistory,
             proto::AchievementList, proto::AccountExport, proto::BotList, proto::BlockList, proto::LadderGet,
             proto::GameHint, proto::GameReview, proto::GameEmote, proto::GameLive, proto::GameReplay,
             proto::GameSeries, proto::AdminFigures, proto::AdminPlayers, proto::AdminRunning, proto::AdminGames,
             proto::AdminLog, proto::AdminAnnounce, proto::TournamentGet, proto::TournamentWatch,
             proto::TournamentUnwatch, proto::TournamentGames, proto::TournamentList, proto::TournamentMine,
             proto::UserTournaments, proto::GameLook>;

/// The lists that a private server keeps to its members. A game and a profile are checked when it is known whose they
/// are.
template <class Request>
constexpr bool kListsOthers =
    kIsOneOf<Request, proto::LobbyWatch, proto::LeaderboardGet, proto::GameLive, proto::TournamentList>;

/// Lets the token of an HTTP request stand for a sign-in, as far as reading goes.
Step<void> findViewer(Call& call, const std::string& bearer) {
    if (bearer.empty()) return {};
    const auto holder = call.tokenHolder(digestOf(bearer));
    if (!holder) return stop(holder.error());
    if (*holder != nullptr && !whyShutOut(call.world, **holder)) call.viewer = *holder;
    return {};
}

template <class Request>
Handled admitAndHandle(Call& call, const Request& request) {
    constexpr bool kForAdmins = requires { Request::kForAdmins; };
    const Account* sender = call.connection.account;
    if (!requires { Request::kForVisitors; } && !(kForAdmins && call.connection.isOperator)) {
        if (sender == nullptr) {
            return refusal(ErrorCode::NotSignedIn, call.world.settings.server.guests
                                                       ? "Sign in first, as a guest if you like."
                                                       : "Sign in first.");
        }
        if (kForAdmins && !sender->row.admin)
            return refusal(ErrorCode::Forbidden, "Only an admin of this server can do that.");
    }
    if constexpr (kListsOthers<Request>) {
        if (auto allowed = checkMayBrowse(call); !allowed) return allowed.error();
    }
    if (!kNeedsNoWrite<Request> && !call.world.isWritable()) return cannotStore();
    return handle(call, request);
}

}  // namespace

Handled dispatch(Call& call, const proto::Request& request, const std::string& bearer) {
    if (auto found = findViewer(call, bearer); !found) return found.error();
    return std::visit([&](const auto& each) { return admitAndHandle(call, each); }, request);
}

}  // namespace noughts::core
