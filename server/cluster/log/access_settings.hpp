#pragma once

#include <string>

#include "proto/shared/server.hpp"

namespace noughts::cluster {

/// Whom a node lets in while it leads. PostgreSQL keeps the last leader's, so that a failover cannot open a server.
struct AccessSettings {
    std::string node;  ///< Whose they are. This id outlasts a restart.
    bool isPrivate = false;
    bool guests = true;
    proto::Registration registration = proto::Registration::Open;
    std::string codeDigest;

    /// Which of them overrule what admins choose.
    struct Fixes {
        bool isPrivate = false;
        bool guests = false;
        bool registration = false;

        bool operator==(const Fixes&) const = default;
    } fixes;
};

/// The name of a setting by which `own` lets in someone whom `last` does not, or null.
[[nodiscard]] inline const char* looserSetting(const AccessSettings& own, const AccessSettings& last) {
    if (last.isPrivate && !own.isPrivate) return "private";
    if (own.guests && !last.guests) return "guests";
    switch (own.registration) {
        case proto::Registration::Open:
            return last.registration == proto::Registration::Open ? nullptr : "registration";
        case proto::Registration::Code:
            if (last.registration == proto::Registration::Closed) return "registration";
            return last.registration == proto::Registration::Open || own.codeDigest == last.codeDigest
                       ? nullptr
                       : "invitation-code";
        case proto::Registration::Closed:
            break;
    }
    return nullptr;
}

}  // namespace noughts::cluster
