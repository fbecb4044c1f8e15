// A whole Noughts bot on the SDK. Change choose() to make it yours.

#include <cstdlib>
#include <iostream>
#include <random>

#include <noughts/sdk.hpp>

using namespace noughts;

Move choose(const sdk::Turn& turn) {
    const auto& legal = turn.game.position.legal;
    return legal[std::random_device()() % legal.size()];
}

std::string setting(const char* name, const char* otherwise) {
    const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): there are no other threads yet.
    return value != nullptr ? value : otherwise;
}

int main() {
    const auto ended = sdk::parseAddress(setting("NOUGHTS_URL", "127.0.0.1:8080")).and_then([](const auto& address) {
        return sdk::runBot({.address = address, .token = setting("NOUGHTS_TOKEN", "")},
                           {.queue = proto::QueueJoin{},  // The default game, unless you set a .variant.
                            .log = [](const std::string& line) { std::clog << line << '\n'; }},
                           choose);
    });
    if (!ended) std::cerr << ended.error() << '\n';
    return ended ? 0 : 1;
}
