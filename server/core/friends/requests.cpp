#include <algorithm>

#include "proto/friends/friends.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/friends/friends.hpp"
#include "server/core/friends/limits.hpp"

namespace noughts::core {

namespace {

/// Nothing here depends on whether `other` has refused or blocked the sender, which must not show.
Attempt<> checkMayBefriend(const Call& call, const Account& other) {
    const Account& account = call.sender();
    if (&other == &account)
        return refuse(ErrorCode::Forbidden, phrase("befriending_oneself", "That is you. Ask someone else."));
    if (account.isBot() || other.isBot()) {
        return refuse(ErrorCode::Forbidden,
                      phrase("befriending_bot", "Bots have no friends. Send a challenge instead."));
    }
    if (whyShutOut(call.runtime.settings(), other)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("player_shut_out", "That player can no longer play here. Choose someone else."));
    }
    TRY(checkMayMeet(call, other));
    if (!account.hasBlocked(other)) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("player_blocked", "You have blocked that player. Unblock them on your account page first."));
}

Attempt<> checkMayAsk(const Friends& friends, const Call& call, const Account& other) {
    const Account& account = call.sender();
    if (friends.countIn(FriendState::Asked, account) >= limits::kOpenFriendRequests) {
        return refuse(ErrorCode::TooMany,
                      phrase("too_many_friend_requests", "You have 100 open friend requests. Withdraw one first."));
    }
    const Timestamp now = call.runtime.date();
    const auto isOfToday = [&](const FriendLink& link) {
        return link.askedAt > now - std::chrono::days(1) && link.askedAt <= now;
    };
    if (friends.find(account, other) == nullptr &&
        std::ranges::count_if(friends.linksOf(account), isOfToday) >= limits::kPlayersAskedInADay) {
        return refuse(ErrorCode::TooMany, phrase("too_many_friend_requests_today",
                                                 "You have asked 50 players in a day. Ask more tomorrow."));
    }
    return {};
}

/// Adds what a friend of the sender is doing. A game by invitation is shown only to a friend of both of its players.
void addPresence(const Friends& friends, const Call& call, const Account& player, proto::Friend& shown) {
    const Account& viewer = call.sender();
    shown.online = player.isConnected();
    for (const Game* game : friends.games.table.gamesOf(player)) {
        if (game->isOver() || !game->isMovedBy(&player)) continue;
        if (game->isOnline() && game->movers[game->match.toMove()] == &viewer && !shown.yourTurn) {
            shown.yourTurn = game->id;
        }
        if (!friends.games.attention.looksAt(player, game->number())) continue;
        shown.playing = true;
        const bool isAmongFriends = game->isOnline() && friends.areFriends(viewer, *game->seated.x) &&
                                    friends.areFriends(viewer, *game->seated.o);
        const bool mayWatch = !game->includes(&viewer) && game->isOpenTo(&viewer) && checkMayBrowse(call);
        if ((game->setup.listed || isAmongFriends) && mayWatch) {
            shown.watch = game->id;
        }
    }
}

}  // namespace

Response handle(Friends& friends, Call& call, const proto::FriendAdd& request) {
    const Account& other = *TRY(visiblePlayerNamed(call, request.name));
    const Account& account = call.sender();
    TRY(checkMayBefriend(call, other));
    if (!friends.isIn(FriendState::Ended, account, other)) return proto::Done{};
    if (friends.countIn(FriendState::Friends, account) >= limits::kFriends) {
        return refuse(ErrorCode::TooMany, phrase("too_many_friends", "You have 200 friends. Remove one first."));
    }
    if (!friends.isIn(FriendState::Asked, other, account)) {
        TRY(checkMayAsk(friends, call, other));
        friends.ask(account, other);
    } else if (friends.countIn(FriendState::Friends, other) < limits::kFriends) {
        friends.befriend(account, other);
    } else {
        return refuse(ErrorCode::TooMany, phrase("other_has_too_many_friends",
                                                 "That player has 200 friends, and has to remove one first."));
    }
    return proto::Done{};
}

Response handle(Friends& friends, Call& call, const proto::FriendRemove& request) {
    const Account& other = *TRY(visiblePlayerNamed(call, request.name));
    friends.remove(call.sender(), other);
    return proto::Done{};
}

Response handle(Friends& friends, Call& call, const proto::FriendList& /*request*/) {
    // Before the wait, so that a change which the answer misses is told.
    friends.watch(call.connection, call.sender());
    auto listed = TRY(call.queryFor<proto::FriendsListed>(FriendsQuery{call.sender().id()}));
    for (const Account* player : friends.friendsInMemory(call.sender())) {
        const auto isPlayer = [&](const proto::Friend& each) { return each.user.name == player->row.name; };
        const auto shown = std::ranges::find_if(listed.friends, isPlayer);
        if (shown != listed.friends.end()) addPresence(friends, call, *player, *shown);
    }
    return listed;
}

}  // namespace noughts::core
