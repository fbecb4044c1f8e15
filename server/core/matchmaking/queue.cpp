#include "server/core/queue.hpp"

#include <cmath>

#include "server/core/call.hpp"
#include "server/core/house_bots.hpp"
#include "server/core/lobby.hpp"
#include "server/core/referee.hpp"
#include "server/core/scoring.hpp"

namespace noughts::core {

namespace {

constexpr proto::Fischer kDefaultTime{180, 2};

// How far apart two ratings may be, by the longer of the two waits.
constexpr double kWindowAtOnce = 150;
constexpr double kWindowPerSecond = 50;
constexpr Millis kAnyoneFitsAfter{10'000};
constexpr Millis kPairingInterval{250};

Account& holderOf(const Place& place) {
    return *place.connection->account;
}

bool isBot(const Place& place) {
    return holderOf(place).row.kind == proto::Kind::Bot;
}

/// Whether a game between these two would be rated; empty if their wishes do not go together.
std::optional<bool> agree(const World& world, const Place& one, const Place& another) {
    if (isBot(one) != isBot(another) && !(isBot(one) ? another : one).bots) return std::nullopt;
    if (holderOf(one).hasBlocked(holderOf(another)) || holderOf(another).hasBlocked(holderOf(one))) return std::nullopt;
    const bool rated = one.rated != false && another.rated != false &&
                       canBeRated(world, one.terms.variant, holderOf(one), holderOf(another));
    if (!rated && (one.rated == true || another.rated == true)) return std::nullopt;
    return rated;
}

bool isInWindow(double gap, Millis waited) {
    const auto seconds = std::chrono::floor<std::chrono::seconds>(waited).count();
    return waited >= kAnyoneFitsAfter || gap <= kWindowAtOnce + (kWindowPerSecond * static_cast<double>(seconds));
}

void pair(World& world, Terms terms, BySide<Account*> players, bool rated) {
    for (const Side side : kSides) {
        if (const auto& place = players[side]->place) world.gate.send(QueueWait{world.now.instant - (*place)->since});
        leaveQueue(world, *players[side]);
    }
    const int lead = players.x->standing.row.leanToX - players.o->standing.row.leanToX;
    if (lead > 0 || (lead == 0 && world.random.side() == Side::O)) players.swapSides();
    startGame(world,
              {.terms = terms, .rated = rated, .seats = {{players.x->row.id}, {players.o->row.id}}, .listed = true});
}

bool welcomesHouseBots(const World& world, const Place& place) {
    return world.settings.houseBots && (isBot(place) || (place.bots && place.rated != true));
}

/// Pairs a place that has waited long enough with the house bot of the closest rating, a rated game before another.
void tryAHouseBot(World& world, const Place& place) {
    const Instant due = place.since + limits::kWaitForAHouseBot;
    if (due > world.now.instant) {
        world.pairingDue = std::min(world.pairingDue, due);
        return;
    }
    Account& account = holderOf(place);
    const rules::Variant& variant = place.terms.variant;
    Account* best = nullptr;
    std::pair<bool, double> bestFault;
    for (Account* bot : houseBots(world)) {
        const bool rated = place.rated != false && canBeRated(world, variant, account, *bot);
        if (!bot->hasRoomForAGame() || account.hasBlocked(*bot) || (!rated && place.rated == true)) continue;
        const std::pair fault{!rated, std::abs(ratingOf(*bot, variant).rating - ratingOf(account, variant).rating)};
        if (best != nullptr && fault >= bestFault) continue;
        best = bot;
        bestFault = fault;
    }
    if (best != nullptr) {
        pair(world, place.terms, {best, &account}, !bestFault.first);
    } else {
        world.pairingDue = std::min(world.pairingDue, world.now.instant + limits::kWaitForAHouseBot);
    }
}

/// Pairs a waiting account with the closest rating that fits, and among equals with the longest wait.
void tryToPair(World& world, Account& account) {
    const Place& own = *account.place.value();
    const double rating = ratingOf(account, own.terms.variant).rating;
    Account* best = nullptr;
    double bestGap = 0;
    bool bestIsRated = false;
    for (const Place& place : world.queue.at(own.terms)) {
        const double gap = std::abs(ratingOf(holderOf(place), own.terms.variant).rating - rating);
        if (&place == &own || (best != nullptr && gap >= bestGap)) continue;
        const auto rated = agree(world, own, place);
        if (!rated || !isInWindow(gap, world.now.instant - std::min(own.since, place.since))) continue;
        best = &holderOf(place);
        bestGap = gap;
        bestIsRated = *rated;
    }
    if (best != nullptr) {
        pair(world, own.terms, {best, &account}, bestIsRated);
        return;
    }
    if (world.queue.at(own.terms).size() > 1) {
        world.pairingDue = std::min(world.pairingDue, world.now.instant + kPairingInterval);
    }
    if (welcomesHouseBots(world, own)) tryAHouseBot(world, own);
}

/// Ends the sender's place, and tells its connection if that is another.
void giveUpPlace(Call& call, proto::QueueEnd reason) {
    Account& account = call.sender();
    const bool elsewhere = account.place && (*account.place)->connection != &call.connection;
    leaveQueue(call.world, account, elsewhere ? std::optional(reason) : std::nullopt);
}

}  // namespace

void leaveQueue(World& world, Account& account, std::optional<proto::QueueEnd> reason) {
    if (!account.place) return;
    const auto place = *account.place;
    account.place.reset();
    if (reason) world.tell(*place->connection, proto::QueueEnded{*reason});
    const auto pool = world.queue.find(place->terms);
    pool->second.erase(place);
    if (pool->second.empty()) world.queue.erase(pool);
    lobbyChanged(world);
}

void runQueue(World& world) {
    if (world.pairingDue > world.now.instant) return;
    world.pairingDue = kNever;
    std::vector<Account*> waiting;
    for (const auto& [terms, pool] : world.queue) {
        for (const Place& place : pool) waiting.push_back(&holderOf(place));
    }
    for (Account* account : waiting) {
        if (account->place) tryToPair(world, *account);
    }
}

Step<void> checkRatedWish(const Terms& terms, const Account& sender) {
    if (!rules::hasRatings(terms.variant)) {
        return stop(refusal(ErrorCode::BadVariant, "This game has no ratings. Play it unrated, or choose another."));
    }
    if (sender.row.kind == proto::Kind::Guest) {
        return stop(refusal(ErrorCode::Forbidden, "Guests cannot play rated games. Sign up first."));
    }
    return {};
}

proto::Error tooManyGames(const Account& full, const Account& sender) {
    return refusal(ErrorCode::TooMany,
                   &full == &sender ? "You have 100 unfinished games. Finish or resign one first."
                                    : "The other player has too many unfinished games. Try again when one has ended.");
}

Handled handle(Call& call, const proto::QueueJoin& request) {
    const auto terms = Call::terms(request.variant, request.time.value_or(kDefaultTime));
    if (!terms) return terms.error();
    Account& account = call.sender();
    if (request.rated == true) {
        if (auto allowed = checkRatedWish(*terms, account); !allowed) return allowed.error();
    }
    if (!account.hasRoomForAGame()) return tooManyGames(account, account);
    if (auto counted = call.countNewGame(); !counted) return counted.error();

    World& world = call.world;
    giveUpPlace(call, proto::QueueEnd::Replaced);
    const Place place{&call.connection, *terms, request.rated, request.bots.value_or(false), world.now.instant};
    auto& pool = world.queue[*terms];
    account.place = pool.insert(pool.end(), place);
    lobbyChanged(world);
    tryToPair(world, account);
    return proto::Done{};
}

Handled handle(Call& call, const proto::QueueLeave& /*request*/) {
    const bool wasWaiting = call.sender().place.has_value();
    giveUpPlace(call, proto::QueueEnd::Left);
    return proto::QueueLeft{wasWaiting};
}

}  // namespace noughts::core
