// Web Push: where to tell a player who is not looking that a game or a challenge waits.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/message.hpp"

namespace noughts::proto {

struct PushSubscription {
    static constexpr std::string_view kAbout = "What a browser's PushManager gives.";
    std::string endpoint;
    std::string p256dh;
    std::string auth;

    static void fields(auto& self, auto& field) {
        field("endpoint", self.endpoint, "An https address at a push service that the server allows.");
        field("p256dh", self.p256dh, "The browser's public key, in base64url.");
        field("auth", self.auth, "Its 16 secret bytes, in base64url.");
    }
};

struct OwnPushSubscription {
    static constexpr std::string_view kAbout = "A browser that gets a player's notifications, without its secrets.";
    std::string service;
    Timestamp subscribedAt;

    static void fields(auto& self, auto& field) {
        field("service", self.service, "The host of its push service.");
        field("subscribed_at", self.subscribedAt);
    }
};

struct PushKeyShown {
    static constexpr std::string_view kAbout = "The key with which a browser subscribes.";
    std::optional<std::string> key;

    static void fields(auto& self, auto& field) {
        field("key", self.key, "The server's public VAPID key in base64url, or null if it sends no notifications.");
    }
};

struct PushKey {
    static constexpr std::string_view kType = "push.key";
    static constexpr std::string_view kAbout = "Says whether the server sends notifications, and with which key.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = PushKeyShown;
};

struct PushSubscribe {
    static constexpr std::string_view kType = "push.subscribe";
    static constexpr std::string_view kAbout =
        "Has the sender's notifications sent to a browser for as long as this sign-in lasts, in place of any other.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
    PushSubscription subscription;
    std::string site;

    static void fields(auto& self, auto& field) {
        PushSubscription::fields(self.subscription, field);
        field("site", self.site, "The page's https origin. A server with no public address gives it as its contact.");
    }
};

struct PushRenew {
    static constexpr std::string_view kType = "push.renew";
    static constexpr std::string_view kAbout =
        "Replaces a subscription that its browser has changed. It does nothing unless the old one is stored.";
    static constexpr Policy kPolicy{.access = Access::Visitors};
    using Reply = Done;
    PushSubscription subscription;
    std::string oldEndpoint;
    std::string oldAuth;

    static void fields(auto& self, auto& field) {
        PushSubscription::fields(self.subscription, field);
        field("old_endpoint", self.oldEndpoint);
        field("old_auth", self.oldAuth, "It stands in for a sign-in, which a service worker lacks.");
    }
};

struct PushUnsubscribe {
    static constexpr std::string_view kType = "push.unsubscribe";
    static constexpr std::string_view kAbout = "Ends the notifications of this sign-in, if it has any.";
    static constexpr Policy kPolicy{.access = Access::SignedIn};
    using Reply = Done;
};

using PushRequests = List<PushKey, PushSubscribe, PushRenew, PushUnsubscribe>;

}  // namespace noughts::proto
