// The splash, the main menu and the Play menu.

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/language/languages.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/turns_by_days.hpp"

namespace noughts::desktop {

namespace {

class Splash : public Screen {
public:
    using Screen::Screen;

    View view(Size /*room*/) override {
        if (app.device.now() >= since_ + kLasts) app.restart();
        app.wakeAt(since_ + kLasts);
        const View logo = picture(200, [this](Scene& scene, Rect box) { drawLogo(scene, box, since_); });
        return column({logo, words({asIs("Noughts"), 64, true, kText, true})})
            .middle()
            .paint([this](Scene& scene, Rect box) {
                scene.add({.label = asIs("Start"), .box = box, .press = [this] { app.restart(); }});
            });
    }

    bool press(KeyPress /*stroke*/) override {
        app.restart();
        return true;
    }

private:
    static constexpr Seconds kLasts = 1.5;
    Seconds since_ = app.device.now();
};

class Menu : public Screen {
public:
    using Screen::Screen;

    void load() override { turns_.load(); }

    bool hear(const sdk::Event& event) override {
        turns_.hear(event);
        return false;
    }

    View view(Size /*room*/) override {
        const View logo = picture(84, [](Scene& scene, Rect box) { drawLogo(scene, box); });
        const View name = column({strong(asIs("Noughts"), 44), aside(tr("Tic-tac-toe, small to super."))}).gap(0);
        return sheet(440, {row({logo, name}).gap(18).middle().pad(0, 6), yourTurns(),
                           bigButton(trIn("verb", "Play"), {}, "play", opens(playScreen), kGold).preferred(),
                           bigButton(tr("Leaderboard"), {}, "trophy", opens(leaderboardScreen), kPalePink),
                           bigButton(tr("Achievements"), {}, "medal", opens(achievementsScreen), kPaleBlue),
                           bigButton(tr("Settings"), {}, "sliders", opens(settingsScreen), kGreen),
                           buttons({languageButton(), button(tr("Quit"), "close", [this] { app.quit(); })})});
    }

private:
    /// It names the language in that language, so that it can be found by someone who cannot read the rest.
    View languageButton() {
        const Action open = opens(languageScreen);
        return button(asIs(language().name), "globe", open).onPress(tr("Language"), open).value(language().tag);
    }

    View yourTurns() {
        const auto first = turns_.first();
        if (!first) return {};
        const Words label =
            tr("Your turn in {count, plural, one {# game} other {# games}}", {{"count", turns_.count()}});
        return button(label, "swords", [this, id = *first] { app.play(id); }, kPalePink);
    }

    TurnsByDays turns_{requests};
};

class PlayMenu : public Screen {
public:
    using Screen::Screen;

    void load() override {
        requests.ask(proto::GameList{},
                     [this](const proto::GamesListed& listed) { saved_ = std::ssize(listed.games); });
        requests.ask(proto::ChallengeList{},
                     [this](const proto::ChallengesListed& listed) { challenges_ = listed.received; });
    }

    bool hear(const sdk::Event& event) override {
        if (std::holds_alternative<proto::ChallengeReceived>(event) ||
            std::holds_alternative<proto::ChallengeEnded>(event))
            load();
        return false;
    }

    View view(Size /*room*/) override {
        const Action newGame = [this] {
            session.ask(proto::ActivityReport{proto::Activity::NewGame});
            app.open(newGameScreen(app));
        };
        View waiting = column().gap(6);
        for (const proto::Challenge& challenge : challenges_) {
            waiting.add(button(
                tr("{name} challenges you", {{"name", challenge.creator.name}}), "swords",
                [this, challenge] { app.popUp(challengeDialog(app, challenge)); }, kPalePink));
        }
        const Words saved = saved_ == 0
                                ? tr("Carry on where you stopped")
                                : tr("{count, plural, one {# game} other {# games}} waiting", {{"count", saved_}});
        return sheet(
            440, {title(tr("Let’s play!")),
                  bigButton(tr("New game"), tr("Online, here, the computer or a puzzle"), "play", newGame, kGold)
                      .preferred(),
                  bigButton(tr("Load game"), saved, "save", opens(savedGamesScreen), kPaleBlue),
                  bigButton(tr("Tournaments"), tr("With a class, a club or anyone"), "trophy", opens(tournamentsScreen),
                            kPalePink),
                  buttons({button(tr("Replays"), "eye", opens(replaysScreen)),
                           button(tr("Guide"), "book", opens(guideScreen))}),
                  waiting.when(!challenges_.empty())});
    }

private:
    std::int64_t saved_ = 0;
    std::vector<proto::Challenge> challenges_;
};

}  // namespace

ScreenPtr splashScreen(App& app) {
    return std::make_unique<Splash>(app);
}

ScreenPtr menuScreen(App& app) {
    return std::make_unique<Menu>(app);
}

ScreenPtr playScreen(App& app) {
    return std::make_unique<PlayMenu>(app);
}

}  // namespace noughts::desktop
