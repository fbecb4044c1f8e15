#include "server/core/matchmaking/queue.hpp"

#include <algorithm>
#include <cmath>

#include "server/core/accounts/house_bots.hpp"
#include "server/core/matchmaking/limits.hpp"
#include "server/core/matchmaking/records.hpp"

namespace noughts::core {

namespace {

// How far apart two ratings may be, by the longer of the two waits.
constexpr double kWindowAtOnce = 150;
constexpr double kWindowPerSecond = 50;
constexpr Millis kAnyoneFitsAfter{10'000};
constexpr Millis kPairingInterval{250};

/// Whether a game between these two would be rated; empty if their wishes do not go together.
std::optional<bool> agree(const PastResults& results, const QueueEntry& one, const QueueEntry& another) {
    const bool isMixed = one.account->isBot() != another.account->isBot();
    if (isMixed && !(one.account->isBot() ? another : one).takesBots) return std::nullopt;
    if (one.account->hasBlocked(*another.account) || another.account->hasBlocked(*one.account)) return std::nullopt;
    if (!mayMeet(*one.account, *another.account)) return std::nullopt;
    const bool rated = one.rated != false && another.rated != false &&
                       results.canBeRated(one.terms.variant, *one.account, *another.account);
    if (!rated && (one.rated == true || another.rated == true)) return std::nullopt;
    return rated;
}

double ratingGap(const PastResults& results, const QueueEntry& entry, const Account& opponent) {
    const rules::Variant& variant = entry.terms.variant;
    return std::abs(results.ratingOf(opponent, variant).rating - results.ratingOf(*entry.account, variant).rating);
}

bool isInWindow(double gap, Millis waited) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(waited).count();
    return waited >= kAnyoneFitsAfter || gap <= kWindowAtOnce + (kWindowPerSecond * static_cast<double>(seconds));
}

}  // namespace

void Queue::join(const QueueEntry& entry) {
    invariant(games_.table.hasRoomForAGame(*entry.account), "everyone in the queue has room for a game");
    leave(*entry.account, proto::QueueEnd::Replaced, entry.connection);
    Pool& pool = pools_[entry.terms];
    entries_[*entry.account] = pool.insert(pool.end(), entry);
    lobby_.changed();
    tryToPair(pool.back());
}

void Queue::remove(const Account& account) {
    const Pool::iterator entry = std::exchange(entries_[account], std::nullopt).value();
    const auto pool = pools_.find(entry->terms);
    invariant(pool != pools_.end() && entry->account == &account, "an account's entry is in the pool of its terms");
    pool->second.erase(entry);
    if (pool->second.empty()) pools_.erase(pool);
    lobby_.changed();
}

bool Queue::leave(const Account& account, proto::QueueEnd reason, const Connection* asker) {
    if (!entries_[account]) return false;
    const Connection* holder = (*entries_[account])->connection;
    if (holder != asker) runtime_.tell(*holder, proto::QueueEnded{reason});
    remove(account);
    return true;
}

void Queue::signingOut(const Connection& connection, const Account& account) {
    if (entries_[account] && (*entries_[account])->connection == &connection) remove(account);
}

void Queue::playerSeated(const Game& game, const Account& account) {
    if (!games_.table.hasRoomForAGame(account)) leave(account, proto::QueueEnd::TooMany);
    if (game.match.isTimed() && game.isOnline() && !account.isBot()) leave(account, proto::QueueEnd::Playing);
}

void Queue::pair(Terms terms, BySide<const Account*> players, bool rated) {
    for (const Side side : kSides) {
        const auto& entry = entries_[*players[side]];
        if (!entry) continue;  // A house bot has none.
        runtime_.gate.send(QueueWait{runtime_.now() - (*entry)->since});
        remove(*players[side]);
    }
    const int lead = games_.pastResults.leanToX(*players.x) - games_.pastResults.leanToX(*players.o);
    if (lead > 0 || (lead == 0 && runtime_.random.side() == Side::O)) players.swapSides();
    games_.start({.terms = terms, .rated = rated, .seats = {{players.x->id()}, {players.o->id()}}, .listed = true});
}

/// Pairs an entry that has waited long enough with the house bot of the closest rating, a rated game before another.
void Queue::tryAHouseBot(const QueueEntry& own) {
    if (const Instant due = own.since + limits::kWaitForAHouseBot; due > runtime_.now()) return lookAgainAt(due);
    const Account* best = nullptr;
    std::pair<bool, double> bestFault;
    for (const Account* bot : houseBots(games_.accounts)) {
        const bool rated = own.rated != false && games_.pastResults.canBeRated(own.terms.variant, *own.account, *bot);
        if (!games_.table.hasRoomForAGame(*bot) || own.account->hasBlocked(*bot) || (!rated && own.rated == true))
            continue;
        const std::pair fault{!rated, ratingGap(games_.pastResults, own, *bot)};
        if (best != nullptr && fault >= bestFault) continue;
        best = bot;
        bestFault = fault;
    }
    if (best == nullptr) return lookAgainAt(runtime_.now() + limits::kWaitForAHouseBot);
    pair(own.terms, {best, own.account}, !bestFault.first);
}

/// Pairs an entry with the closest rating that fits, and among equals with the longest wait.
void Queue::tryToPair(const QueueEntry& own) {
    const Pool& pool = pools_.at(own.terms);
    const Account* best = nullptr;
    double bestGap = 0;
    bool bestIsRated = false;
    for (const QueueEntry& each : pool) {
        const double gap = ratingGap(games_.pastResults, own, *each.account);
        if (&each == &own || (best != nullptr && gap >= bestGap)) continue;
        const auto rated = agree(games_.pastResults, own, each);
        if (!rated || !isInWindow(gap, runtime_.now() - std::min(own.since, each.since))) continue;
        best = each.account;
        bestGap = gap;
        bestIsRated = *rated;
    }
    if (best != nullptr) return pair(own.terms, {best, own.account}, bestIsRated);
    if (pool.size() > 1) lookAgainAt(runtime_.now() + kPairingInterval);
    const bool takesHouseBots = own.account->isBot() || (own.takesBots && own.rated != true);
    if (takesHouseBots && runtime_.settings().houseBots) tryAHouseBot(own);
}

void Queue::tick() {
    if (due_ > runtime_.now()) return;
    due_ = kNever;
    std::vector<const Account*> waiting;
    for (const auto& [terms, pool] : pools_) {
        for (const QueueEntry& entry : pool) waiting.push_back(entry.account);
    }
    for (const Account* account : waiting) {
        if (const auto entry = entries_[*account]) tryToPair(**entry);
    }
}

std::int64_t Queue::size() const {
    std::int64_t count = 0;
    for (const auto& [terms, pool] : pools_) count += std::ssize(pool);
    return count;
}

std::vector<const QueueEntry*> Queue::byWait() const {
    std::vector<const QueueEntry*> all;
    for (const auto& [terms, pool] : pools_) {
        for (const QueueEntry& entry : pool) all.push_back(&entry);
    }
    std::ranges::sort(all, {}, &QueueEntry::since);
    return all;
}

}  // namespace noughts::core
