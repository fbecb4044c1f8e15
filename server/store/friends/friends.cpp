#include "server/store/friends/friends.hpp"

#include "server/core/standing/leaderboards.hpp"

namespace noughts::store {

using namespace core;

namespace {

std::vector<proto::User> usersIn(Query rows) {
    std::vector<proto::User> users;
    for (proto::User user; rows.next(user.name, user.kind);) users.push_back(user);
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
    const auto friends = usersIn(database.query(R"(SELECT name, kind FROM friend_links CROSS JOIN accounts ON id = other
                                                   WHERE account = ? AND state = ? AND NOT deleted AND NOT banned
                                                   ORDER BY name_key)",
                                                account, FriendState::Friends));
    for (const proto::User& user : friends) listed.friends.push_back({.user = user});
    listed.sent = usersIn(database.query(R"(SELECT name, kind FROM friend_links CROSS JOIN accounts ON id = other
                                            WHERE account = ? AND state = ? AND NOT deleted AND NOT banned
                                            ORDER BY asked_at DESC, id DESC)",
                                         account, FriendState::Asked));
    listed.received = usersIn(database.query(R"(SELECT name, kind FROM friend_links CROSS JOIN accounts ON id = account
                                                WHERE other = ? AND state = ? AND refused = 0 AND NOT banned
                                                ORDER BY asked_at DESC, account DESC LIMIT ?)",
                                             account, FriendState::Asked, kFriendRequestsShown));
    return listed;
}

proto::Answer answerTo(Database& database, AccountId account, const FriendsQuery& /*query*/) {
    return listFriends(database, account);
}

proto::Answer answerTo(Database& database, AccountId account, const FriendsBoardQuery& query) {
    proto::BoardPage page;
    Query rows = database.query(
        R"(SELECT rank() OVER (ORDER BY score DESC), name, score, wins, draws, losses
           FROM (SELECT other FROM friend_links WHERE account = ?1 AND state = ?2 UNION SELECT ?1)
           CROSS JOIN accounts ON id = other
           CROSS JOIN entries ON account = id AND board = (SELECT id FROM boards WHERE name = ?3)
           WHERE NOT banned ORDER BY score DESC, id)",
        account, FriendState::Friends, query.board.name);
    while (rows.next()) {
        proto::Entry& entry = page.entries.emplace_back();
        rows.read(entry.rank, entry.name, entry.score, entry.results.wins, entry.results.draws, entry.results.losses);
        show(entry, query.ranking);
    }
    page.total = std::ssize(page.entries);
    return page;
}

}  // namespace noughts::store
