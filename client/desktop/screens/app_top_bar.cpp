// The bar over every screen: the way back, the state of the connection, and what waits for the player.

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

View App::topBar() {
    const std::string& name = session.me().user.name;
    const bool isMenu = screens_.back()->isMenu();
    const auto chip = [&](const char* label, const Words& text, const char* iconName, ScreenPtr (*make)(App&)) {
        const Action go = [this, make] { open(make(*this)); };
        return button(text, iconName, go, kCard).most(250).onPress(asIs(label), go).value(text.english()).when(isMenu);
    };
    const auto alert = currentAlert();
    const Action goBack = [this] { back(); };
    const Action flip = [this] { mute(!muted()); };
    return row({button(tr("Back"), "back", goBack, kCard).when(screens_.size() > 1),
                alert ? alertView(*alert) : connectionView(),
                chip("Server", session.nameOfServer(session.server()), "globe", serversScreen).when(!alert),
                chip("Player", name.empty() ? tr("Sign in") : asIs(name), "person", playersScreen),
                iconButton(muted() ? tr("Unmute") : tr("Mute"), muted() ? "muted" : "sound", flip, kCard)})
        .pad(12, 10);
}

View App::connectionView() {
    Words text = session.ready() ? session.delay() : session.trouble();
    if (text.empty() && session.isSlow() && !screens_.back()->gameId().empty())
        text = tr("Your connection is poor. Moves take a moment to arrive.");
    if (text.empty()) return spacer();
    return words({text, 15, true, kText, true}).pad(12, 4).fill(kWarmWell, 14).ring(kGold, 2).grow();
}

std::optional<GameAlert> App::currentAlert() const {
    if (!session.ready() || !session.delay().empty()) return std::nullopt;
    return alerts_.first(screens_.back()->gameId());
}

View App::alertView(const GameAlert& alert) {
    const Action go = [this, alert] {
        alert.tournament ? playInTournament(*alert.tournament, alert.gameId) : play(alert.gameId);
    };
    const Action answer = [this, go] { screens_.back()->leave(false, go); };
    const Action dismiss = [this, id = alert.gameId] { alerts_.dismiss(id); };
    return row({words({alert.text(), 16, true, kText}).grow(),
                button(alert.isOffer ? tr("See the offer") : tr("Go to the game"), "", answer, kGold)
                    .height(36)
                    .value(alert.gameId),
                iconButton(tr("Dismiss"), "close", dismiss, kCard).width(36).height(36).value(alert.gameId)})
        .pad(10, 0)
        .height(44)
        .fill(kWarmWell, 14)
        .ring(kGold, 2)
        .grow();
}

bool App::muted() const {
    const proto::Settings& settings = session.me().settings;
    return session.preference("muted") == "on" || (!settings.sound && !settings.music);
}

void App::mute(bool silent) {
    session.prefer("muted", silent ? "on" : "");
    if (!silent && muted()) session.changeSettings({.sound = true});
}

}  // namespace noughts::desktop
