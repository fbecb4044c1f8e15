// The accounts of a match's two bots.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "client/sdk/options.hpp"

namespace noughts::cli {

/// The names of the two bots on that server.
inline constexpr std::array<std::string_view, 2> kBotNames{"Bot A", "Bot B"};

/// Makes the accounts of both bots, which its queue will never pair, and gives their tokens.
[[nodiscard]] std::array<std::string, 2> enrolBots(const sdk::Address& address);

}  // namespace noughts::cli
