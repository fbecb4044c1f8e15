#include "server/core/queue.hpp"

#include "server/core/handlers.hpp"
#include "server/core/lobby.hpp"
#include "server/core/referee.hpp"

namespace noughts::core {

namespace {

constexpr proto::Fischer kDefaultTime{180, 2};

Account& holderOf(const Place& place) {
    return *place.connection->account;
}

bool isBot(const Place& place) {
    return holderOf(place).row.kind == proto::Kind::Bot;
}

/// Whether a game between these two would be rated; empty if they do not suit each other.
std::optional<bool> agree(const Place& one, const Place& another) {
    if (isBot(one) != isBot(another) && !(isBot(one) ? another : one).bots) return std::nullopt;
    const bool rated =
        one.rated != false && another.rated != false && canBeRated(one.terms.variant, holderOf(one), holderOf(another));
    if (!rated && (one.rated == true || another.rated == true)) return std::nullopt;
    return rated;
}

void pair(World& world, Terms terms, BySide<Account*> players, bool rated) {
    for (const Side side : kSides) leaveQueue(world, *players[side]);
    const int lead = players.x->row.leanToX - players.o->row.leanToX;
    if (lead > 0 || (lead == 0 && world.random.side() == Side::O)) players.swapSides();
    startGame(world, {.terms = terms, .rated = rated, .seats = {{players.x->row.id}, {players.o->row.id}}});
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
                                    : "The other player has 100 unfinished games. Try again when one has ended.");
}

Handled handle(Call& call, const proto::QueueJoin& request) {
    const auto terms = Call::terms(request.variant, request.time.value_or(kDefaultTime));
    if (!terms) return terms.error();
    Account& account = call.sender();
    if (request.rated == true) {
        if (auto allowed = checkRatedWish(*terms, account); !allowed) return allowed.error();
    }
    if (!account.hasRoomForAGame()) return tooManyGames(account, account);

    World& world = call.world;
    giveUpPlace(call, proto::QueueEnd::Replaced);
    const Place place{&call.connection, *terms, request.rated, request.bots.value_or(false), world.now.instant};
    auto& pool = world.queue[*terms];
    for (const Place& waiting : pool) {
        if (const auto rated = agree(waiting, place)) {
            pair(world, *terms, {&holderOf(waiting), &account}, *rated);
            return proto::Done{};
        }
    }
    account.place = pool.insert(pool.end(), place);
    lobbyChanged(world);
    return proto::Done{};
}

Handled handle(Call& call, const proto::QueueLeave& /*request*/) {
    const bool wasWaiting = call.sender().place.has_value();
    giveUpPlace(call, proto::QueueEnd::Left);
    return proto::QueueLeft{wasWaiting};
}

}  // namespace noughts::core
