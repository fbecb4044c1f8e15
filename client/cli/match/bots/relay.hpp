// The way from one bot to the match's server.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/sdk/address.hpp"

namespace noughts::cli {

/// Passes a bot's connections on unchanged, and tells what is said on them. The server tells only the sender of an
/// illegal move about it, so this is how a match learns of one, whatever the bot is written with.
class Relay {
public:
    /// Both are called on the relay's own thread, before the message is passed on.
    struct Listener {
        std::function<void(std::string message)> fromBot;
        std::function<void(std::string message)> fromServer;
    };

    Relay(const sdk::Address& server, Listener listener);
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    /// What the bot is to connect to.
    [[nodiscard]] sdk::Address address() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace noughts::cli
