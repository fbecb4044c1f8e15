#pragma once

#include <memory>

#include "client/desktop/link/requests.hpp"
#include "client/desktop/ui/widgets.hpp"

namespace noughts::desktop {

class App;

/// A page or a dialog. It holds its own state, and describes itself; it neither draws nor knows a socket.
class Screen {
public:
    explicit Screen(App& owner);
    virtual ~Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;

    [[nodiscard]] virtual View view(Size room) = 0;

    /// Fetches what it shows: when it comes to the front, and with each new connection.
    virtual void load() {}
    /// True if the event was this screen's business.
    virtual bool hear(const sdk::Event& /*event*/) { return false; }
    /// Offered each key before the controls are.
    virtual bool press(KeyPress /*stroke*/) { return false; }
    /// Calls `go`, perhaps after a question, unless the player stays.
    virtual void leave(bool /*quitting*/, const Action& go) { go(); }
    /// Whether the top bar may lead away from it to another server or player.
    [[nodiscard]] virtual bool isMenu() const { return true; }
    /// Whether the player would lose something if a tournament's game replaced this screen without asking.
    [[nodiscard]] virtual bool mustNotBeReplaced() const { return false; }
    /// The id of the game that it shows as it goes on, or nothing.
    [[nodiscard]] virtual std::string gameId() const { return ""; }
    [[nodiscard]] virtual bool showsAClock() const { return false; }

protected:
    /// What to show in place of something that has not been fetched yet.
    [[nodiscard]] View loading();

    /// An action that opens another screen.
    [[nodiscard]] Action opens(std::unique_ptr<Screen> (*make)(App&));
    /// Asks for a game, and goes to it.
    void createGame(const proto::GameCreate& game);

    App& app;
    Session& session;
    Requests requests;
};

using ScreenPtr = std::unique_ptr<Screen>;

}  // namespace noughts::desktop
