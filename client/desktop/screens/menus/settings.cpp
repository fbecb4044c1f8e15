#include "client/desktop/art/artwork.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

class SettingsScreen : public Screen {
public:
    using Screen::Screen;

    View view(Size /*room*/) override {
        const proto::Settings now = session.me().settings;
        const auto setting = [this](const Words& label, bool on, const proto::SettingsSet& change) {
            return toggle(label, on, [this, change] {
                session.changeSettings(change);
                if (change.sound == true || change.music == true) app.mute(false);
            });
        };
        const View themes =
            options({tr("As the system"), trIn("theme", "Light"), trIn("theme", "Dark")}, static_cast<int>(now.theme),
                    [this](int theme) { session.changeSettings({.theme = static_cast<proto::Theme>(theme)}); });
        const View switches =
            column(
                {setting(tr("Sounds"), now.sound, {.sound = !now.sound}).preferred(),
                 setting(tr("Music"), now.music, {.music = !now.music}),
                 toggle(tr("Animation"), !app.reducedMotion(),
                        [this] { session.prefer("animation", app.reducedMotion() ? "on" : "off"); }),
                 setting(tr("Show what others say"), now.emotes, {.emotes = !now.emotes}),
                 setting(tr("Show marks that others have drawn"), now.customMarks, {.customMarks = !now.customMarks})})
                .gap(6);
        return sheet(520, {title(tr("Settings")), themes, switches,
                           buttons({button(tr("Change player"), "person", opens(playersScreen)),
                                    button(tr("Change server"), "globe", opens(serversScreen))}),
                           button(tr("Language"), "globe", opens(languageScreen)),
                           row({strong(tr("How do you like Noughts?")).grow(), stars()}), errorText(requests.problem)});
    }

private:
    View stars() {
        View all = row().gap(0);
        for (int count = 1; count <= 5; ++count) {
            const Action rate = [this, count] { session.rate(count, requests.expecting<proto::Done>({})); };
            const Colour fill = count <= session.me().stars ? kGold : Colour{};
            all.add(picture(40, [fill](Scene& scene, Rect box) { drawIcon(scene, box.inset(4), "star", kText, fill); })
                        .fill({}, 12)
                        .onPress(asIs(std::to_string(count) + (count == 1 ? " star" : " stars")), rate));
        }
        return all;
    }
};

}  // namespace

ScreenPtr settingsScreen(App& app) {
    return std::make_unique<SettingsScreen>(app);
}

}  // namespace noughts::desktop
