// What the player has earned, and the looks that it unlocks.

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

View achievementView(const proto::Achievement& achievement) {
    const bool unlocked = achievement.unlockedAt.has_value();
    const View badge =
        picture(56, [id = achievement.id, unlocked](Scene& scene, Rect box) { drawBadge(scene, box, id, unlocked); });
    View about =
        column({words({achievement.name, 17, true}), words({achievement.hint, 15, false, kQuiet})}).gap(2).grow();
    if (!unlocked && achievement.target > 1) {
        const View count =
            words({std::to_string(achievement.progress) + '/' + std::to_string(achievement.target), 14, false, kQuiet});
        about.add(row({progressBar(1.0 * achievement.progress / achievement.target).grow(), count}));
    }
    if (achievement.reward)
        about.add(row({icon("gift", 16, kAccent), words({achievement.reward->name, 15, true, kAccent})}).gap(4));
    View all = well({badge, about, icon("tick", 20).when(unlocked)});
    return unlocked ? all.fill(kWarmWell, 14).ring(kGold, 2) : all;
}

class Achievements : public Screen {
public:
    using Screen::Screen;

    void load() override {
        requests.ask(proto::AchievementList{}, [this](const proto::AchievementsListed& listed) {
            all_.clear();
            unlocked_ = 0;
            // Those that are unlocked come first.
            for (const proto::Achievement& each : listed.achievements)
                all_.insert(each.unlockedAt ? all_.begin() + unlocked_++ : all_.end(), each);
        });
    }

    View view(Size /*room*/) override {
        if (all_.empty()) return sheet(560, {title("Achievements"), loading("your achievements")});
        View content = tab_ == 0 ? grid(3)
                                 : column({slot("Boards", proto::Slot::Board), slot("Marks", proto::Slot::Marks),
                                           slot("Sounds", proto::Slot::Sounds)});
        for (const proto::Achievement& each : all_) {
            if (tab_ == 0) content.add(achievementView(each));
        }
        const View head = row({column({strong("Achievements", 30), aside(std::to_string(unlocked_) + " of " +
                                                                         std::to_string(all_.size()) + " unlocked")})
                                   .gap(0)
                                   .grow(),
                               options({"Badges", "Looks"}, tab_, [this](int tab) { tab_ = tab; }).width(280)});
        return sheet(980, {head, progressBar(1.0 * unlocked_ / all_.size()), errorText(requests.problem), content})
            .top();
    }

private:
    View reward(proto::Slot slot, const std::optional<std::string>& id, const std::string& name,
                const std::string& lockedBy) {
        Appearance appearance = appearanceOf(session);
        if (slot != proto::Slot::Sounds)
            (slot == proto::Slot::Board ? appearance.board : appearance.marks) = id.value_or("");
        const Action choose = [this, slot, id, lockedBy] {
            if (!lockedBy.empty()) return app.notify("Earn " + lockedBy + " to unlock it.");
            requests.ask(proto::StyleChoose{slot, id});
            if (slot == proto::Slot::Sounds) app.device.play("win", id.value_or(""), 0);
        };
        View choice = option(name, proto::Style(session.me().style)[slot] == id, choose,
                             slot == proto::Slot::Sounds ? icon("sound", 30)
                                                         : sampleOf({.rows = 3, .cols = 3, .line = 3}, 64, appearance));
        if (lockedBy.empty()) return choice;
        return choice.add(row({icon("lock", 14, kQuiet), words({lockedBy, 14, false, kQuiet, true})}).gap(3).middle())
            .value("locked");
    }

    View slot(const char* name, proto::Slot which) {
        View choices = grid(6, {reward(which, std::nullopt, "Standard", "")});
        for (const proto::Achievement& each : all_) {
            if (each.reward && each.reward->slot == which)
                choices.add(reward(which, each.reward->id, each.reward->name, each.unlockedAt ? "" : each.name));
        }
        return column({heading(name), choices}).gap(6);
    }

    std::vector<proto::Achievement> all_;
    int unlocked_ = 0;
    int tab_ = 0;
};

}  // namespace

ScreenPtr achievementsScreen(App& app) {
    return std::make_unique<Achievements>(app);
}

}  // namespace noughts::desktop
