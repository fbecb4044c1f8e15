#include "server/core/house_bots.hpp"

#include <array>

#include "server/core/names.hpp"

namespace noughts::core {

namespace {

struct HouseBot {
    std::string_view strength;
    ai::Level level;

    [[nodiscard]] std::string name() const { return fmt::format("{} {}", kHouseBotPrefix, strength); }
};

constexpr std::array kHouseBots{HouseBot{"Easy", ai::Level::Easy}, HouseBot{"Medium", ai::Level::Medium},
                                HouseBot{"Tough", ai::Level::Step5}, HouseBot{"Hard", ai::Level::Hard}};

}  // namespace

std::span<Account* const> houseBots(World& world) {
    if (!world.settings.houseBots) return {};
    if (world.memory.houseBots().empty()) {
        for (const HouseBot& bot : kHouseBots) {
            world.memory.addAccount({.kind = proto::Kind::Bot,
                                     .name = bot.name(),
                                     .nameKey = nameKey(bot.name()).value(),
                                     .createdAt = world.now.date,
                                     .houseLevel = bot.level});
        }
    }
    return world.memory.houseBots();
}

Account* houseBotNamed(World& world, const std::string& key) {
    if (std::ranges::none_of(kHouseBots, [&](const HouseBot& bot) { return nameKey(bot.name()) == key; })) {
        return nullptr;
    }
    return houseBots(world).empty() ? nullptr : world.memory.account(ByName{key});
}

}  // namespace noughts::core
