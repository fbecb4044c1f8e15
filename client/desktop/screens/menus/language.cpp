#include "client/desktop/language/languages.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

class LanguageScreen : public Screen {
public:
    using Screen::Screen;

    View view(Size /*room*/) override {
        const auto choice = [this](const Words& name, const std::string& tag, bool chosen) {
            const Action choose = [this, tag] {
                session.chooseLanguage(tag);
                app.back();
            };
            return option(name, chosen, choose).height(54).preferred(chosen);
        };
        const bool followsSystem = session.chosenLanguage().empty();
        View all = grid(2);
        for (const Language& each : languages())
            all.add(choice(asIs(each.name), each.tag, !followsSystem && each.tag == language().tag));
        return sheet(520, {title(tr("Language")), all, choice(tr("As the system"), "", followsSystem)});
    }
};

}  // namespace

ScreenPtr languageScreen(App& app) {
    return std::make_unique<LanguageScreen>(app);
}

}  // namespace noughts::desktop
