#include "server/core/friends/friends.hpp"

#include <algorithm>
#include <tuple>

#include "proto/friends/friends.hpp"
#include "server/core/friends/limits.hpp"

namespace noughts::core {

const FriendLink* Friends::find(const Account& account, const Account& other) const {
    const auto& links = linksOf(account);
    const auto found = std::ranges::find(links, other.id(), &FriendLink::other);
    return found == links.end() ? nullptr : &*found;
}

FriendLink Friends::linkOrNew(const Account& account, const Account& other) const {
    const FriendLink* link = find(account, other);
    return link != nullptr ? *link : FriendLink{.account = account.id(), .other = other.id()};
}

bool Friends::isIn(FriendState state, const Account& account, const Account& other) const {
    return linkOrNew(account, other).state == state;
}

std::int64_t Friends::countIn(FriendState state, const Account& account) const {
    return std::ranges::count(linksOf(account), state, &FriendLink::state);
}

bool Friends::awaitsAnswer(const Account& account, const Account& other) const {
    const FriendLink link = linkOrNew(account, other);
    return link.state == FriendState::Asked && !link.refused;
}

std::vector<const Account*> Friends::friendsInMemory(const Account& account) const {
    std::vector<const Account*> found;
    for (const FriendLink& link : linksOf(account)) {
        const Account* other = link.state == FriendState::Friends ? accounts_.find(link.other) : nullptr;
        if (other != nullptr) found.push_back(other);
    }
    return found;
}

void Friends::save(const Account& account, const FriendLink& link) {
    auto& links = all_[account].stored.links;
    const auto found = std::ranges::find(links, link.other, &FriendLink::other);
    (found == links.end() ? links.emplace_back() : *found) = link;
    const BatchNumber batch = games.runtime.gate.store(link);
    accounts_.changedIn(account, batch);
    if (const Account* other = accounts_.find(link.other)) {
        accounts_.changedIn(*other, batch);
        setNews(*other, account.id(), link.isNews);
    }
}

void Friends::setNews(const Account& recipient, AccountId from, bool isNews) {
    auto& news = all_[recipient].stored.newsFrom;
    const auto before = news.size();
    std::erase(news, from);
    if (isNews && std::ssize(news) < kFriendRequestsShown) news.push_back(from);
    if (news.size() == before) return;
    games.runtime.tell(recipient.connections, proto::FriendAsked{static_cast<int>(news.size())});
}

void Friends::ask(const Account& account, const Account& other) {
    FriendLink link = linkOrNew(account, other);
    link.state = FriendState::Asked;
    link.refused = link.refused || other.hasBlocked(account);
    link.isNews = find(account, other) == nullptr && !link.refused;
    if (!link.askedAt) link.askedAt = games.runtime.date();
    save(account, link);
    listChanged(account);
    if (!link.refused) listChanged(other);

    // Whoever asks has changed their mind about an earlier refusal.
    if (FriendLink back = linkOrNew(other, account); std::exchange(back.refused, false)) save(other, back);
}

void Friends::befriend(const Account& one, const Account& another) {
    for (const auto& [account, other] : {std::pair(&one, &another), std::pair(&another, &one)}) {
        save(*account, {.account = account->id(),
                        .other = other->id(),
                        .state = FriendState::Friends,
                        .askedAt = linkOrNew(*account, *other).askedAt});
        listChanged(*account);
    }
}

void Friends::end(const Account& account, const Account& other, bool refused) {
    FriendLink link = linkOrNew(account, other);
    link.state = FriendState::Ended;
    link.refused = link.refused || refused;
    link.isNews = false;
    save(account, link);
    forgetOldestEnded(account);
    listChanged(account);
}

void Friends::forgetOldestEnded(const Account& account) {
    if (countIn(FriendState::Ended, account) <= limits::kEndedFriendLinks) return;
    auto& links = all_[account].stored.links;
    const auto oldest = std::ranges::min_element(
        links, {}, [](const FriendLink& link) { return std::tuple(link.state != FriendState::Ended, link.askedAt); });
    accounts_.store(account, DropFriendLink{account.id(), oldest->other});
    links.erase(oldest);
}

void Friends::remove(const Account& account, const Account& other) {
    if (awaitsAnswer(account, other)) listChanged(other);
    if (!isIn(FriendState::Ended, account, other)) end(account, other, false);
    if (areFriends(other, account)) {
        end(other, account, true);
    } else if (awaitsAnswer(other, account)) {
        // To the other, the request stays open, and their list has not changed.
        FriendLink link = linkOrNew(other, account);
        link.refused = true;
        link.isNews = false;
        save(other, link);
        listChanged(account);
    }
}

Attempt<> Friends::loadFriends(Run& run, const Account& account) const {
    if (std::ssize(friendsInMemory(account)) == countIn(FriendState::Friends, account)) return {};
    return run.load(FriendsOf{account.id()});
}

void Friends::takeOver(const Account& guest, const Account& person) {
    for (const Account* other : friendsInMemory(guest)) {
        const bool isUnwanted = person.hasBlocked(*other) || other->hasBlocked(person) ||
                                linkOrNew(person, *other).refused || linkOrNew(*other, person).refused;
        const bool fits = areFriends(person, *other) || countIn(FriendState::Friends, person) < limits::kFriends;
        if (other == &person || other->row.deleted || isUnwanted || !fits) continue;
        end(guest, *other, false);
        end(*other, guest, false);
        befriend(person, *other);
    }
}

void Friends::leavingPlay(const Account& account) {
    for (FriendLink link : std::vector(linksOf(account))) {
        if (std::exchange(link.isNews, false)) save(account, link);
    }
    changed(account);
}

void Friends::deleted(const Account& account) {
    const StoredFriends gone = std::exchange(all_[account].stored, {});
    for (const FriendLink& link : gone.links) {
        const Account* other = accounts_.find(link.other);
        if (other == nullptr) continue;
        std::erase_if(all_[*other].stored.links, [&](const FriendLink& back) { return back.other == account.id(); });
    }
}

void Friends::signedIn(const Connection& connection, const Account& account) {
    const auto& news = all_[account].stored.newsFrom;
    if (!news.empty()) games.runtime.tell(connection, proto::FriendAsked{static_cast<int>(news.size())});
}

void Friends::watch(const Connection& connection, const Account& account) {
    unwatch(connection, account);
    all_[account].watchers.push_back(&connection);
}

void Friends::unwatch(const Connection& connection, const Account& account) {
    std::erase(all_[account].watchers, &connection);
}

void Friends::listChanged(const Account& account) {
    auto& watchers = all_[account].watchers;
    if (!watchers.empty()) games.runtime.tell(std::exchange(watchers, {}), proto::FriendChanged{});
}

void Friends::changed(const Account& account) {
    for (const Account* other : friendsInMemory(account)) listChanged(*other);
}

void Friends::playersChanged(const Game& game) {
    for (const Account* account : game.accounts) changed(*account);
}

}  // namespace noughts::core
