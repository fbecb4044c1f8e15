#include "client/cli/bots/engines.hpp"

#include <memory>

#include "client/cli/bots/thinking.hpp"
#include "client/cli/system/terminal.hpp"

namespace noughts::cli {

EngineIo standardIo(std::chrono::milliseconds perMove) {
    const auto hardComputer = [](const rules::Variant& variant) -> Think {
        const auto engine = std::make_shared<ai::Engine>(freshEngine(variant));
        return [engine](const rules::Position& position, Instant deadline) {
            return engine->choose(position, ai::Level::Hard, until(deadline));
        };
    };
    return {.say = [](std::string_view line) { printLine(line); }, .thinkerFor = hardComputer, .perMove = perMove};
}

}  // namespace noughts::cli
