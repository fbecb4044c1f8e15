// Sitting at a game, and at the rematches that follow it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/cli/play/console.hpp"
#include "client/sdk/client.hpp"

namespace noughts::cli {

/// Shows a game as it goes on, and turns what the player types into requests.
class Table {
public:
    Table(sdk::Loop& loop, sdk::Client& client, Console& console);

    /// Fetches a game, or the last of its rematches, and sits down at it.
    void open(const std::string& gameId);

    void hear(const sdk::Event& event);

    /// Tells how to come back to an unfinished game, and stops the loop.
    void leave();

private:
    void sit(const proto::OwnGame& own);
    void tell(const sdk::Event& event, const proto::Position& before);
    void show();
    void tick();
    void await();
    void obey(const std::string& line);
    void move(std::string_view line);

    /// Sends a request and shows any refusal. No line is read until the events that it causes have come.
    template <class Request>
    void ask(Request request, std::function<void(const proto::ReplyTo<Request>&)> then = {});

    sdk::Loop* loop_;
    sdk::Client* client_;
    Console* console_;
    sdk::Timer ticker_;
    std::string gameId_;
    std::optional<proto::OwnGame> own_;    ///< Empty while the game is being fetched.
    std::optional<std::string> heldLine_;  ///< Typed during that time.
    Instant clockTold_;
    bool asking_ = false;
};

}  // namespace noughts::cli
