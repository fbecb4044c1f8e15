#include "server/core/push/notifications.hpp"
#include "server/core/push/records.hpp"
#include "server/push/message.hpp"

namespace noughts::core {

namespace {

constexpr Rate kPushSubscribingOfAnAddress{600, std::chrono::milliseconds(100), {"push subscriptions of an address"}};

Attempt<> checkSubscription(Call& call, const proto::PushSubscription& subscription) {
    const PushSettings& settings = call.runtime.settings().push;
    if (!settings.isOn)
        return refuse(ErrorCode::Forbidden,
                      phrase("notifications_off", "Whoever runs this server has turned notifications off."));
    TRY(call.limit(kPushSubscribingOfAnAddress));
    if (!push::allowedEndpoint(subscription.endpoint, settings.services)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("unknown_push_service",
                             "This server does not send to this browser’s push service. Try another browser."));
    }
    if (push::parseKeys(subscription.p256dh, subscription.auth)) return {};
    return refuse(ErrorCode::BadRequest,
                  proto::malformed(R"("p256dh" must be a point on P-256 and "auth" 16 bytes, both in base64url.)"));
}

}  // namespace

Response handle(Notifications& notifications, Call& call, const proto::PushKey& /*request*/) {
    if (!call.runtime.settings().push.isOn) return proto::PushKeyShown{};
    return proto::PushKeyShown{notifications.publicKey()};
}

Response handle(Notifications& /*notifications*/, Call& call, const proto::PushSubscribe& request) {
    if (call.sender().isBot())
        return refuse(ErrorCode::Forbidden, phrase("no_notifications_for_bots", "A bot gets no notifications."));
    TRY(checkSubscription(call, request.subscription));
    const auto site = push::parseEndpoint(request.site);
    if (!site) return refuse(ErrorCode::BadRequest, proto::badField("site", "an origin such as https://games.example"));
    call.runtime.gate.store(PushSubscriptionRow{call.accounts.sessions.tokenOf(call.connection), call.sender().id(),
                                                request.subscription, site->origin(), call.runtime.date()});
    return proto::Done{};
}

Response handle(Notifications& /*notifications*/, Call& call, const proto::PushRenew& request) {
    TRY(checkSubscription(call, request.subscription));
    call.runtime.gate.store(RenewPushSubscription{request.oldEndpoint, request.oldAuth, request.subscription});
    return proto::Done{};
}

Response handle(Notifications& /*notifications*/, Call& call, const proto::PushUnsubscribe& /*request*/) {
    call.runtime.gate.store(DropPushOfToken{call.accounts.sessions.tokenOf(call.connection)});
    return proto::Done{};
}

}  // namespace noughts::core
