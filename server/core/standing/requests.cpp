// Achievements, and the requests for leaderboards, profiles and histories, which only become queries here.
#include "server/core/standing/requests.hpp"

#include <algorithm>

#include "server/core/accounts/access.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/standing/leaderboards.hpp"
#include "server/core/standing/standings.hpp"

namespace noughts::core {

Response handle(Standings& standings, Call& call, const proto::ActivityReport& request) {
    standings.noteActivity(call.sender(), request);
    return proto::Done{};
}

Response handle(Standings& standings, Call& call, const proto::AchievementList& /*request*/) {
    const Account* account = call.signedIn();
    return proto::AchievementsListed{account != nullptr ? achievementsOf(standings.of(*account)) : achievementsOf({})};
}

Response handle(Standings& standings, Call& call, const proto::StyleChoose& request) {
    if (request.reward) {
        const auto reward = std::ranges::find(rewards(), *request.reward, &Reward::id);
        if (reward == rewards().end() || reward->slot != request.slot) {
            return refuse(ErrorCode::NotFound,
                          phrase("no_such_reward", "There is no such reward for that slot. Choose one from the list."));
        }
        if (!unlockedAt(standings.of(call.sender()), reward->achievement)) {
            const auto needed = std::ranges::find(achievements(), reward->achievement, &Achievement::id);
            return refuse(ErrorCode::Forbidden, phrase("reward_locked", "Earn \"{achievement}\" to unlock that.")
                                                    .with({{"achievement", needed->name}}));
        }
    }
    standings.chooseStyle(call.sender(), request.slot, request.reward);
    return proto::Done{};
}

Attempt<LeaderboardId> checkBoard(const Call& call, const proto::LeaderboardGet& request) {
    std::optional<rules::Variant> variant;
    if (request.variant && request.board != proto::Ranking::Daily) variant = TRY(checkVariant(*request.variant));
    if (request.board == proto::Ranking::Rating && !rules::hasRatings(variant.value())) {
        return refuse(ErrorCode::BadVariant,
                      phrase("no_ratings", "This game has no ratings. Ask for its points instead."));
    }
    return boardAskedFor(request, variant, call.runtime.date());
}

Response leaderboardPage(Call& call, const proto::LeaderboardGet& request) {
    constexpr int kEntriesOfAPage = 50;
    const LeaderboardId board = TRY(checkBoard(call, request));
    const auto cursor = TRY(parseCursor(request.cursor));
    LeaderboardQuery query{board, request.board, request.limit.value_or(kEntriesOfAPage)};
    if (request.friends == true) {
        if (call.viewer == nullptr)
            return refuse(ErrorCode::NotSignedIn,
                          phrase("sign_in_for_friends", "Sign in to see how your friends stand."));
        return call.query(FriendsBoardQuery{call.viewer->id(), query.board, query.ranking});
    }
    if (cursor) query.place = *cursor;
    if (request.around) query.place = byName(*request.around);
    if (request.search) query.place = NamesStartingWith{byName(*request.search).nameKey};
    return call.query(std::move(query));
}

Response handle(Standings& /*standings*/, Call& call, const proto::UserGet& request) {
    const Who who = TRY(namedOrSender(call, request.name));
    std::optional<Who> versus;
    if (request.versus || call.signedIn() != nullptr) versus = TRY(namedOrSender(call, request.versus));
    return call.query(ProfileQuery{who, versus, call.runtime.date()});
}

Response handle(Standings& /*standings*/, Call& call, const proto::UserGames& request) {
    constexpr int kGamesOfAPage = 20;
    const Who who = TRY(namedOrSender(call, request.name));
    const auto cursor = TRY(parseCursor(request.cursor));
    const bool puzzles = request.puzzles.value_or(false);
    return call.query(GamesQuery{who, request.limit.value_or(kGamesOfAPage), cursor, !puzzles, puzzles,
                                 idOf(call.viewer), call.runtime.date(), !puzzles && request.practice == true});
}

Response handle(Standings& /*standings*/, Call& call, const proto::UserRatingHistory& request) {
    const Who who = TRY(namedOrSender(call, request.name));
    const rules::Variant variant = TRY(checkVariant(request.variant));
    return call.query(RatingHistoryQuery{who, variant});
}

}  // namespace noughts::core
