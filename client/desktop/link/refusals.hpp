#pragma once

#include "client/desktop/language/messages.hpp"
#include "proto/shared/error.hpp"

namespace noughts::desktop {

/// Why a request failed, in the player's language.
[[nodiscard]] inline Words reasonOf(const proto::Error& error) {
    if (error.key.empty() && error.code == proto::ErrorCode::Unavailable)
        return reported(error.message, tr("There is no connection just now. Try again in a moment."));
    MessageArguments arguments;
    for (const Argument& each : error.arguments)
        std::visit([&](const auto& value) { arguments.emplace_back(each.name, value); }, each.value);
    return phrased(error.message, error.key, arguments);
}

}  // namespace noughts::desktop
