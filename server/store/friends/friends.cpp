#include "server/store/friends/friends.hpp"

#include "server/core/standing/leaderboards.hpp"
#include "server/store/accounts/accounts.hpp"

namespace noughts::store {

using namespace core;

namespace {

/// Those of the rows whom the account may meet.
std::vector<proto::User> usersIn(Database& database, AccountId account, Query rows) {
    std::vector<proto::User> users;
    AccountId id{};
    for (proto::User user; rows.next(id, user.name, user.kind);) {
        if (mayMeet(database, account, id)) users.push_back(user);
    }
    return users;
}

}  // namespace

void write(Database& database, const FriendLink& link) {
    database.run(
        "REPLACE INTO friend_links (account, other, state, refused, is_news, asked_at) VALUES (?, ?, ?, ?, ?, ?)",
        link.account, link.other, link.state, link.refused, link.isNews, link.askedAt);
}

void write(Database& database, const DropFriendLink& drop) {
    database.run("DELETE FROM friend_links WHERE account = ? AND other = ?", drop.account, drop.other);
}

void eraseFriendLinks(Database& database, AccountId account) {
    database.run("DELETE FROM friend_links WHERE account = ?", account);
}

StoredFriends readFriends(Database& database, AccountId account) {
    StoredFriends stored;
    stored.newsFrom = database.values<AccountId>(R"(SELECT account FROM friend_links
                                                    WHERE other = ? AND state = ? AND refused = 0 AND is_news
                                                    ORDER BY asked_at DESC LIMIT ?)",
                                                 account, FriendState::Asked, kFriendRequestsShown);
    std::erase_if(stored.newsFrom, [&](AccountId asker) { return !mayMeet(database, account, asker); });
    Query rows = database.query(R"(SELECT other, state, refused, is_news, asked_at
                                   FROM friend_links JOIN accounts ON id = other WHERE account = ? AND NOT deleted)",
                                account);
    for (FriendLink link{.account = account};
         rows.next(link.other, link.state, link.refused, link.isNews, link.askedAt);) {
        stored.links.push_back(link);
    }
    return stored;
}

std::vector<AccountId> findAccounts(Database& database, FriendsOf key) {
    auto found = database.values<AccountId>("SELECT other FROM friend_links WHERE account = ? AND state <> ?",
                                            key.account, FriendState::Ended);
    const auto askers = database.values<AccountId>(R"(SELECT account FROM friend_links
                                                      WHERE other = ? AND state = ? AND refused = 0
                                                      ORDER BY asked_at DESC LIMIT ?)",
                                                   key.account, FriendState::Asked, kFriendRequestsShown);
    found.insert(found.end(), askers.begin(), askers.end());
    return found;
}

proto::FriendsListed listFriends(Database& database, AccountId account) {
    proto::FriendsListed listed;
    constexpr Sql kFriends = R"(SELECT id, name, kind FROM friend_links CROSS JOIN accounts ON id = other
                                WHERE account = ? AND state = ? AND NOT deleted AND NOT banned ORDER BY name_key)";
    constexpr Sql kSent = R"(SELECT id, name, kind FROM friend_links CROSS JOIN accounts ON id = other
                             WHERE account = ? AND state = ? AND NOT deleted AND NOT banned
                             ORDER BY asked_at DESC, id DESC)";
    constexpr Sql kReceived = R"(SELECT id, name, kind FROM friend_links CROSS JOIN accounts ON id = account
                                 WHERE other = ? AND state = ? AND refused = 0 AND NOT banned
                                 ORDER BY asked_at DESC, account DESC LIMIT ?)";
    for (const proto::User& user :
         usersIn(database, account, database.query(kFriends, account, FriendState::Friends))) {
        listed.friends.push_back({.user = user});
    }
    listed.sent = usersIn(database, account, database.query(kSent, account, FriendState::Asked));
    listed.received =
        usersIn(database, account, database.query(kReceived, account, FriendState::Asked, kFriendRequestsShown));
    return listed;
}

proto::Answer answerTo(Database& database, AccountId account, const FriendsQuery& /*query*/) {
    return listFriends(database, account);
}

proto::Answer answerTo(Database& database, AccountId account, const FriendsBoardQuery& query) {
    proto::BoardPage page;
    Query rows = database.query(
        R"(SELECT id, name, score, wins, draws, losses
           FROM (SELECT other FROM friend_links WHERE account = ?1 AND state = ?2 UNION SELECT ?1)
           CROSS JOIN accounts ON id = other
           CROSS JOIN entries ON account = id AND board = (SELECT id FROM boards WHERE name = ?3)
           WHERE NOT banned ORDER BY score DESC, id)",
        account, FriendState::Friends, query.board.name);
    AccountId id{};
    for (proto::Entry entry;
         rows.next(id, entry.name, entry.score, entry.results.wins, entry.results.draws, entry.results.losses);) {
        if (!mayMeet(database, account, id)) continue;
        const bool ties = !page.entries.empty() && page.entries.back().score == entry.score;
        entry.rank = ties ? page.entries.back().rank : std::ssize(page.entries) + 1;
        page.entries.push_back(entry);
    }
    for (proto::Entry& entry : page.entries) show(entry, query.ranking);
    page.total = std::ssize(page.entries);
    return page;
}

}  // namespace noughts::store
