#include "server/core/push/notifications.hpp"

#include <fmt/core.h>

#include "proto/codec/writer.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/views.hpp"
#include "server/core/push/jobs.hpp"

namespace noughts::core {

namespace {

constexpr Rate kChallengePushesOfAPair{1, std::chrono::hours(1), {"notifications of one player's challenges"}};
constexpr Rate kChallengePushesOfARecipient{5, std::chrono::hours(1), {"notifications of challenges"}};

/// A game with a running clock is over by then, and one without a clock is no longer news.
constexpr std::chrono::hours kLifeOfATakenInvitation{24};

std::string bytesIn(const Digest& digest) {
    return {digest.begin(), digest.end()};
}

Millis eachMoveOf(const Game& game) {
    return std::get<ByDays>(game.setup.terms.time.value()).eachMove();
}

}  // namespace

/// client/web/src/push/worker.ts words it.
struct Notifications::Notification {
    std::string_view kind;
    std::string id;    ///< Of the game, or the code of a challenge.
    std::string name;  ///< Of the other player.
    Millis life{};
    bool isUrgent = false;
};

push::KeyPair vapidKeyOf(const Digest& databaseKey) {
    return push::KeyPair(bytesIn(secretDigest(databaseKey, "vapid key")));
}

const std::string& Notifications::publicKey() {
    if (publicKey_.empty()) publicKey_ = push::toBase64(vapidKeyOf(databaseKey_).publicKey());
    return publicKey_;
}

void Notifications::turnBegan(const Game& game) {
    // Whoever accepted has just been here, and the other is told that their invitation was taken.
    if (!game.setup.code.empty() && game.match.ply() == game.setup.startPly) return;
    const Side side = game.match.toMove();
    if (!isToBeTold(*game.movers[side])) return;
    send(*game.movers[side],
         {.kind = "turn", .id = game.id, .name = nameAt(game, other(side)), .life = eachMoveOf(game)});
}

void Notifications::deadlineIsNear(const Game& game, Millis left) {
    const Side side = game.match.toMove();
    if (!isToBeTold(*game.movers[side])) return;
    send(*game.movers[side],
         {.kind = "deadline", .id = game.id, .name = nameAt(game, other(side)), .life = left, .isUrgent = true});
}

void Notifications::challengeCame(const Account& recipient, const Account& creator, const std::string& code,
                                  Timestamp expiresAt) {
    if (!isToBeTold(recipient) || !takeChallenge(recipient, creator)) return;
    send(recipient,
         {.kind = "challenge", .id = grouped(code), .name = creator.row.name, .life = expiresAt - runtime_.date()});
}

void Notifications::invitationTaken(const Account& creator, const Account& taker, const Game& game) {
    if (!isToBeTold(creator)) return;
    send(creator, {.kind = "accepted",
                   .id = game.id,
                   .name = taker.row.name,
                   .life = game.isByDays() ? eachMoveOf(game) : kLifeOfATakenInvitation,
                   .isUrgent = !game.isByDays()});
}

bool Notifications::isToBeTold(const Account& account) const {
    const Settings& settings = runtime_.settings();
    return settings.push.isOn && !account.isBot() && !whyShutOut(settings, account) && !attention_.isLooking(account);
}

bool Notifications::takeChallenge(const Account& recipient, const Account& creator) {
    const auto number = [](const Account& account) { return std::to_string(static_cast<std::int64_t>(account.id())); };
    Throttle& throttle = runtime_.throttle;
    const std::array charges{throttle.ofSubject(number(creator), number(recipient), kChallengePushesOfAPair),
                             throttle.ofSubject("", number(recipient), kChallengePushesOfARecipient)};
    const auto isSpent = [&](const auto& each) {
        return each.bucket->wait(each.rate, runtime_.now()) > Millis::zero();
    };
    if (std::ranges::any_of(charges, isSpent)) return false;
    for (const auto& [bucket, rate] : charges) bucket->spend(rate, runtime_.now());
    return true;
}

void Notifications::send(const Account& account, const Notification& notification) {
    const Timestamp expiresAt = runtime_.date() + std::chrono::floor<std::chrono::seconds>(notification.life);
    std::string json;
    {
        proto::json::Writer field(json);
        field.object([&] {
            field("kind", notification.kind);
            field("id", notification.id);
            field("name", notification.name);
            field("until", expiresAt);
        });
    }
    // The push service sees the topic, so it must tell neither the game nor who plays whom.
    const std::string label = fmt::format("push topic {} {}", static_cast<std::int64_t>(account.id()), notification.id);
    const std::string topic = push::toBase64(bytesIn(secretDigest(databaseKey_, label)).substr(0, 12));
    runtime_.gate.send(PushJob{account.id(), {std::move(json), topic, expiresAt, notification.isUrgent}});
}

}  // namespace noughts::core
