// The whole client except its window.
#pragma once

#include <deque>
#include <filesystem>
#include <vector>

#include "client/desktop/device.hpp"
#include "client/desktop/screens/game_alerts.hpp"
#include "client/desktop/screens/screen.hpp"

namespace noughts::desktop {

/// A stack of screens, with at most one dialog and one notice over it.
class App {
public:
    App(Device computer, Inbox& mail, const std::filesystem::path& folder, const std::optional<sdk::Address>& server);
    ~App();
    App(const App&) = delete;
    App& operator=(const App&) = delete;

    const Device device;
    Inbox& inbox;
    Ui ui;
    Session session;

    /// Builds the scene. Call it after each input, and when the last scene's `nextFrame` has come.
    const Scene& frame(Size size);
    void press(KeyPress stroke);
    /// The front screen may ask first.
    void quit();
    [[nodiscard]] bool finished() const { return finished_; }

    void open(ScreenPtr screen);
    /// Starts from the main menu, and opens these in turn.
    void restart(std::initializer_list<ScreenPtr (*)(App&)> screens = {});
    /// Goes to a game, from which Back leads to the Play menu.
    void play(const std::string& gameId, std::vector<local::KnownPlayer> seated = {});
    /// Goes to a tournament, from which Back leads to the list of them.
    void showTournament(const std::string& code);
    /// Goes to a game, from which Back leads to its tournament.
    void playInTournament(const std::string& code, const std::string& gameId);
    void back();
    /// With nothing, it closes the dialog.
    void popUp(ScreenPtr dialog);
    void notify(const Words& text, const std::string& badge = "");
    /// Silent unless the player wants sounds.
    void sound(const std::string& tune, Seconds delay = 0) const;
    /// Has the next frame built no later than this.
    void wakeAt(Seconds moment) { wakeAt_ = std::min(wakeAt_, moment); }
    [[nodiscard]] bool reducedMotion() const;
    /// Silences sounds and music alike, and leaves their settings as they are.
    void mute(bool silent);

private:
    struct Notice {
        Words text;
        std::string badge;
        Seconds until = kNever;  ///< Set when it is first shown.
    };

    /// A tournament's game that has begun, and opens as soon as the player is free.
    struct TournamentGame {
        std::string code;
        std::string gameId;
    };

    void hear(const sdk::Event& event);
    /// True if nothing more is to be told of the event.
    bool hearOfTournament(const sdk::Event& event);
    void noteDueGame(const proto::Game& game);
    void openDueGame();
    /// Tells of a rename at each menu, until the player confirms it.
    void showNewName();
    [[nodiscard]] bool occupied() const;
    /// After each new connection, opens any running game of a tournament. After the first, also the player's
    /// tournament.
    void rejoin();
    /// Replaces all screens with the main menu and these on top of it. None of them is loaded.
    void stack(std::initializer_list<ScreenPtr (*)(App&)> screens);
    void closeTop();
    void showTop();
    /// Tells the server which game the player sees.
    void reportShownGame();
    [[nodiscard]] bool muted() const;
    [[nodiscard]] std::optional<GameAlert> currentAlert() const;
    [[nodiscard]] View topBar();
    [[nodiscard]] View connectionView();
    [[nodiscard]] View alertView(const GameAlert& alert);
    [[nodiscard]] View notices();

    std::vector<ScreenPtr> screens_;
    ScreenPtr dialog_;
    std::vector<ScreenPtr> retired_;  ///< Kept until the next frame, since one may be the caller.
    std::deque<Notice> notices_;
    GameAlerts alerts_;
    bool alerted_ = false;  ///< An alert has come since the last frame.
    std::optional<TournamentGame> dueGame_;
    std::pair<std::string, int> newNameShown_;  ///< The name, and the showing of the page that it was shown over.
    bool wasReady_ = false;
    int showings_ = 0;
    int pageShowing_ = 0;
    int dialogShowing_ = 0;
    Seconds wakeAt_ = kNever;
    Seconds retryAt_ = kNever;
    bool music_ = false;
    bool finished_ = false;
};

}  // namespace noughts::desktop
