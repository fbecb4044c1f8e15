// What is stored of the settings that admins choose.
#pragma once

#include "proto/shared/server.hpp"

namespace noughts::core {

/// As a record, it changes only the settings that it has.
struct ChosenSettings {
    proto::Timestamp changedAt;
    std::optional<std::string> name;
    std::optional<bool> isPrivate;
    std::optional<bool> guests;
    std::optional<proto::Registration> registration;
    std::optional<std::string> invitationCode;  ///< Given with `registration`, and empty unless that is by code.

    bool operator==(const ChosenSettings&) const = default;
};

}  // namespace noughts::core
