// For referees: hearing what a server tells only the bot.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "client/sdk/address.hpp"

namespace noughts::sdk {

/// A move in a game for two, as a bot has sent it.
struct SentMove {
    std::string gameId;
    int ply = 0;
    std::string json;          ///< The start of the move's text.
    std::optional<Cell> cell;  ///< Nothing if the move is not two integers.
};

/// Passes a bot's connections on to a server unchanged, and tells of some things that are said on them. The server
/// tells only the sender of an illegal move about it, so this is how a referee learns of one, whatever the bot is
/// written with.
class Relay {
public:
    /// All must be set. Each is called on the relay's own thread, before the message is passed on.
    struct Listener {
        /// The bot has sent auth.resume.
        std::function<void(const std::string& token)> onSignIn;
        /// The bot has sent game.abort.
        std::function<void(const std::string& gameId)> onAbort;
        /// The server has sent an error other than game_over. An error does not name its request, so if a move can
        /// have caused it, `suspects` are the connection's latest moves.
        std::function<void(const std::string& message, const std::vector<SentMove>& suspects)> onRefusal;
    };

    /// Listens on a free port beside the server, which must be on this machine, at an IP address and without TLS.
    Relay(const Address& server, Listener listener);
    ~Relay();
    Relay(const Relay&) = delete;
    Relay& operator=(const Relay&) = delete;

    /// What the bot is to connect to.
    [[nodiscard]] Address address() const;

private:
    class State;
    std::unique_ptr<State> state_;
};

}  // namespace noughts::sdk
