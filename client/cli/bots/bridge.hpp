// `noughts bridge`: being the referee that someone else's engine expects.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "client/cli/system/child.hpp"
#include "client/sdk/bot.hpp"
#include "common/games/descriptor.hpp"

namespace noughts::cli {

enum class EngineProtocol : std::uint8_t { Codingame, Piskvork };

struct Bridge {
    EngineProtocol protocol = EngineProtocol::Codingame;
    std::vector<std::string> command;
    std::chrono::milliseconds perMove{1000};  ///< What a piskvork engine is told that it has.
    std::chrono::seconds stall{10};           ///< How long past that an answer may take.
    std::function<void(std::string_view)> onRemark = [](std::string_view) {};  ///< Gets MESSAGE and DEBUG lines.
};

/// Whether an engine of this protocol can play this variant.
[[nodiscard]] bool canPlay(EngineProtocol protocol, std::string_view variant);

/// Throws a Failure with the reason unless it can.
void requirePlayable(EngineProtocol protocol, std::string_view variant);

/// The game that the protocol was made for.
[[nodiscard]] rules::Variant ownVariantOf(EngineProtocol protocol);

/// Asks the engine, of which it starts one for each game.
[[nodiscard]] sdk::Chooser chooserFor(const Bridge& bridge);

/// The same for engines that `start` gives, in place of the command.
[[nodiscard]] sdk::Chooser chooserFor(const Bridge& bridge, std::function<std::unique_ptr<Program>()> start);

}  // namespace noughts::cli
