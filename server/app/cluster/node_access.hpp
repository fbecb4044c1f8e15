// Whom a node would let in as the leader.
#pragma once

#include <fmt/format.h>

#include "server/cluster/log/access_settings.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/hosting/records.hpp"
#include "server/core/settings.hpp"

namespace noughts::app {

[[nodiscard]] inline std::string codeDigestOf(std::string_view invitationCode) {
    return fmt::format("{:02x}", fmt::join(core::digestOf(core::lettersAndDigits(invitationCode)), ""));
}

/// By the settings that the node was started with.
[[nodiscard]] inline cluster::AccessSettings accessOf(const core::Settings& settings, std::string node) {
    return {.node = std::move(node),
            .isPrivate = settings.server.isPrivate,
            .guests = settings.server.guests,
            .registration = settings.server.registration,
            .codeDigest = codeDigestOf(settings.invitationCode),
            .fixes = {.isPrivate = settings.fixedBy.isPrivate.has_value(),
                      .guests = settings.fixedBy.guests.has_value(),
                      .registration = settings.fixedBy.registration.has_value()}};
}

/// The same with what admins have chosen.
[[nodiscard]] inline cluster::AccessSettings withChoices(cluster::AccessSettings access,
                                                         const core::ChosenSettings& chosen) {
    if (!access.fixes.isPrivate) access.isPrivate = chosen.isPrivate.value_or(access.isPrivate);
    if (!access.fixes.guests) access.guests = chosen.guests.value_or(access.guests);
    if (!access.fixes.registration && chosen.registration) {
        access.registration = *chosen.registration;
        access.codeDigest = codeDigestOf(chosen.invitationCode.value_or(""));
    }
    return access;
}

}  // namespace noughts::app
