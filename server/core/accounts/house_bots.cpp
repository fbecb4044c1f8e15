#include "server/core/accounts/house_bots.hpp"

#include <algorithm>

#include <fmt/core.h>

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

std::span<const Account* const> houseBots(Accounts& accounts) {
    if (!accounts.runtime.settings().houseBots) return {};
    if (accounts.table.houseBots().empty()) {
        for (const HouseBot& bot : kHouseBots) {
            accounts.table.add({.kind = proto::Kind::Bot, .name = bot.name(), .houseLevel = bot.level});
        }
    }
    return accounts.table.houseBots();
}

const Account* houseBotNamed(Accounts& accounts, const ByName& name) {
    const auto hasName = [&](const HouseBot& bot) { return nameKey(bot.name()) == name.nameKey; };
    return std::ranges::none_of(kHouseBots, hasName) || houseBots(accounts).empty() ? nullptr
                                                                                    : accounts.table.find(name);
}

Stop noHouseBots() {
    return refuse(ErrorCode::Forbidden,
                  phrase("house_bots_off", "This server's house bots are turned off. Choose another opponent."));
}

}  // namespace noughts::core
