#include "client/cli/match/arena.hpp"

#include <random>

#include <fmt/core.h>

#include "client/cli/failure.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::cli {

std::array<std::string, 2> enrolBots(const sdk::Address& address) {
    sdk::BlockingClient client({.address = address});
    std::random_device random;
    orFail(client.ask(proto::AuthRegister{"Referee", fmt::format("{:08x}{:08x}{:08x}", random(), random(), random())}));
    const auto create = [&](std::string_view name) {
        return orFail(client.ask(proto::BotCreate{std::string(name)})).token;
    };
    std::array tokens{create(kBotNames[0]), create(kBotNames[1])};

    // Bots join the queue by themselves, and would play games of their own beside those of the match.
    orFail(client.ask(proto::AuthResume{tokens[0]}));
    orFail(client.ask(proto::BlockAdd{std::string(kBotNames[1])}));
    // The first bot must not seem to be online before it is.
    orFail(client.ask(proto::AuthGuest{}));
    return tokens;
}

}  // namespace noughts::cli
