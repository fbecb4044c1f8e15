// Playing one game in the terminal, and the rematches that follow it.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "client/cli/play/console.hpp"
#include "client/sdk/client.hpp"

namespace noughts::cli {

/// Shows a game as it goes on, and turns what the player types into requests.
class TerminalGame {
public:
    TerminalGame(sdk::Loop& loop, sdk::Client& client, Console& console, proto::Catalogue catalogue);

    /// Fetches a game, or the last of its rematches, and shows it. A player who has `waited` for it may be
    /// elsewhere, so its clocks are left standing until they press Enter.
    void open(const std::string& gameId, bool waited = false);

    /// That of the game, once one has been opened.
    [[nodiscard]] const std::string& gameId() const { return gameId_; }

    void hear(const sdk::Event& event);

    /// Tells how to come back to an unfinished game, and stops the loop.
    void leave();

private:
    void begin(const proto::OwnGame& own);
    void followConnection(const sdk::Event& event);
    void tellOfClocks();
    void tell(const sdk::Event& event, const proto::Position& before);
    void show();
    void tick();
    void await();
    void execute(const std::string& line);
    /// At a terminal, does `act` only if the next line is a yes.
    void confirm(const std::string& question, std::function<void()> act);
    void move(std::string_view line);
    void undo();

    /// Sends a request and shows any refusal. No line is read until the events that it causes have come.
    template <class Request>
    void ask(Request request, std::function<void(const proto::ReplyTo<Request>&)> then = {});

    sdk::Loop* loop_;
    sdk::Client* client_;
    Console* console_;
    proto::Catalogue catalogue_;
    proto::ListedVariant variant_;
    sdk::Timer ticker_;
    sdk::Timer unsent_;
    std::string gameId_;
    std::optional<proto::OwnGame> own_;    ///< Empty while the game is being fetched.
    std::optional<std::string> heldLine_;  ///< Typed during that time.
    Instant clockTold_;
    std::optional<Instant> doubtedAt_;  ///< Since when the server has not been heard, or has been stalled.
    std::function<void()> onYes_;
    bool toldOfClocks_ = false;
    bool absent_ = false;          ///< The player has yet to show that they are there.
    bool offeredRematch_ = false;  ///< Before the game was fetched again.
    bool asking_ = false;
};

}  // namespace noughts::cli
