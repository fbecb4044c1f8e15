#include "server/core/friends/friends.hpp"

#include <algorithm>
#include <tuple>

#include "proto/friends/friends.hpp"
#include "server/core/friends/limits.hpp"

namespace noughts::core {

void Friends::adopt(const Account& account, StoredFriends stored) {
    for (const FriendLink& link : stored.links) {
        if (link.state == FriendState::Asked) requests_.emplace(link.other, link.account);
    }
    all_[account].stored = std::move(stored);
}

void Friends::forget(const Account& account) {
    for (const FriendLink& link : linksOf(account)) requests_.erase({link.other, link.account});
}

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

std::vector<const Account*> Friends::askersOf(const Account& account) const {
    std::vector<const Account*> found;
    for (auto each = requests_.lower_bound({account.id(), AccountId{}});
         each != requests_.end() && each->first == account.id(); ++each) {
        found.push_back(&accounts_.at(each->second));
    }
    return found;
}

void Friends::save(const Account& account, const FriendLink& link) {
    auto& links = all_[account].stored.links;
    const auto found = std::ranges::find(links, link.other, &FriendLink::other);
    (found == links.end() ? links.emplace_back() : *found) = link;
    requests_.erase({link.other, link.account});
    if (link.state == FriendState::Asked) requests_.emplace(link.other, link.account);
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
    if (link.state == FriendState::Friends && account.preferences.settings.challenges != proto::Challengers::Everyone) {
        challenges_.declineAll(other, account);
    }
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

Attempt<> Friends::narrowChallengers(Run& run, const Account& account, proto::Challengers allowed) {
    if (allowed == proto::Challengers::Everyone || allowed == account.preferences.settings.challenges) return {};
    std::vector<const Account*> spared;
    if (allowed == proto::Challengers::Friends) {
        spared = friendsInMemory(account);
        if (std::ssize(spared) < countIn(FriendState::Friends, account)) TRY(run.load(FriendsOf{account.id()}));
        const auto bots = TRY(accounts_.loadBots(run, account));
        spared.insert(spared.end(), bots.begin(), bots.end());
        if (account.row.owner) {
            const Account* owner = TRY(accounts_.load(run, *account.row.owner));
            if (owner != nullptr) spared.push_back(owner);
        }
    }
    challenges_.declineAllTo(account, spared);
    return {};
}

bool Friends::isEitherUnwanted(const Account& one, const Account& another) const {
    return one.hasBlocked(another) || another.hasBlocked(one) || linkOrNew(one, another).refused ||
           linkOrNew(another, one).refused;
}

/// Makes an ended request again, with the person in the guest's place. A refusal stays with it, and so does not show.
void Friends::carryOn(const FriendLink& request, const Account& asker, const Account& asked) {
    if (!isIn(FriendState::Ended, asker, asked)) return;
    if (isIn(FriendState::Asked, asked, asker)) {
        const bool fits = countIn(FriendState::Friends, asker) < limits::kFriends &&
                          countIn(FriendState::Friends, asked) < limits::kFriends;
        if (fits && !request.refused && !isEitherUnwanted(asker, asked)) befriend(asker, asked);
        return;
    }
    if (countIn(FriendState::Asked, asker) >= limits::kOpenFriendRequests) return;
    FriendLink link = linkOrNew(asker, asked);
    link.state = FriendState::Asked;
    link.refused = link.refused || request.refused || asked.hasBlocked(asker);
    link.isNews = request.isNews && find(asker, asked) == nullptr && !link.refused;
    if (!link.askedAt) link.askedAt = request.askedAt;
    save(asker, link);
    listChanged(asker);
    if (!link.refused) listChanged(asked);
}

void Friends::takeOver(const Account& guest, const Account& person) {
    // Nobody is their own friend.
    for (const auto& [account, other] : {std::pair(&guest, &person), std::pair(&person, &guest)}) {
        if (!isIn(FriendState::Ended, *account, *other)) end(*account, *other, false);
    }
    listChanged(person);
    for (const Account* other : friendsInMemory(guest)) {
        const bool fits = areFriends(person, *other) || countIn(FriendState::Friends, person) < limits::kFriends;
        if (other->row.deleted || isEitherUnwanted(person, *other) || !fits) continue;
        end(guest, *other, false);
        end(*other, guest, false);
        befriend(person, *other);
    }
    for (const FriendLink& request : std::vector(linksOf(guest))) {
        const Account* asked = request.state == FriendState::Asked ? accounts_.find(request.other) : nullptr;
        if (asked == nullptr || asked->row.deleted) continue;
        end(guest, *asked, false);
        if (!request.refused) listChanged(*asked);
        if (!person.hasBlocked(*asked)) carryOn(request, person, *asked);
    }
    for (const Account* asker : askersOf(guest)) {
        const FriendLink request = linkOrNew(*asker, guest);
        if (request.refused || isEitherUnwanted(person, *asker)) continue;
        end(*asker, guest, false);
        carryOn(request, *asker, person);
    }
}

void Friends::leavingPlay(const Account& account) {
    for (FriendLink link : std::vector(linksOf(account))) {
        if (std::exchange(link.isNews, false)) save(account, link);
    }
    listingChanged(account);
}

void Friends::deleted(const Account& account) {
    std::vector<const Account*> others = askersOf(account);
    for (const FriendLink& link : linksOf(account)) others.push_back(accounts_.find(link.other));
    forget(account);
    all_[account].stored = {};
    for (const Account* other : others) {
        if (other == nullptr) continue;
        requests_.erase({account.id(), other->id()});
        std::erase_if(all_[*other].stored.links, [&](const FriendLink& back) { return back.other == account.id(); });
    }
}

void Friends::classesChanged(const Account& account) {
    for (const FriendLink& link : linksOf(account)) {
        const Account* asked = link.isNews ? accounts_.find(link.other) : nullptr;
        if (asked != nullptr) setNews(*asked, account.id(), mayMeet(account, *asked));
    }
    for (const AccountId id : std::vector(all_[account].stored.newsFrom)) {
        const Account* asker = accounts_.find(id);
        if (asker != nullptr ? !mayMeet(account, *asker) : account.row.sheltered) setNews(account, id, false);
    }
    listChanged(account);
    listingChanged(account);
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

void Friends::listingChanged(const Account& account) {
    for (const Account* asker : askersOf(account)) listChanged(*asker);
    for (const FriendLink& link : linksOf(account)) {
        const Account* other = link.state == FriendState::Ended || link.refused ? nullptr : accounts_.find(link.other);
        if (other != nullptr) listChanged(*other);
    }
}

void Friends::changed(const Account& account) {
    for (const Account* other : friendsInMemory(account)) {
        if (mayMeet(account, *other)) listChanged(*other);
    }
}

void Friends::playersChanged(const Game& game) {
    for (const Account* account : game.accounts) changed(*account);
}

}  // namespace noughts::core
