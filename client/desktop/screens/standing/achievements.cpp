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
    View about = column({words({translated(achievement.name), 17, true}),
                         words({translated(achievement.hint), 15, false, kQuiet})})
                     .gap(2)
                     .grow();
    if (!unlocked && achievement.target > 1) {
        const View count = words(
            {asIs(std::to_string(achievement.progress) + '/' + std::to_string(achievement.target)), 14, false, kQuiet});
        about.add(row({progressBar(1.0 * achievement.progress / achievement.target).grow(), count}));
    }
    if (achievement.reward)
        about.add(
            row({icon("gift", 16, kAccent), words({translated(achievement.reward->name), 15, true, kAccent})}).gap(4));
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
        if (all_.empty()) return sheet(560, {title(tr("Achievements")), loading()});
        View content = tab_ == 0
                           ? grid(3)
                           : column({slot(tr("Boards"), proto::Slot::Board), slot(tr("Marks"), proto::Slot::Marks),
                                     slot(tr("Sounds"), proto::Slot::Sounds)});
        for (const proto::Achievement& each : all_) {
            if (tab_ == 0) content.add(achievementView(each));
        }
        const View head =
            row({column({strong(tr("Achievements"), 30),
                         aside(tr("{count} of {total} unlocked", {{"count", unlocked_}, {"total", std::ssize(all_)}}))})
                     .gap(0)
                     .grow(),
                 options({tr("Badges"), tr("Looks")}, tab_, [this](int tab) { tab_ = tab; }).width(280)});
        return sheet(980, {head, progressBar(1.0 * unlocked_ / all_.size()), errorText(requests.problem), content})
            .top();
    }

private:
    View reward(proto::Slot slot, const std::optional<std::string>& id, const Words& name, const Words& lockedBy) {
        Appearance appearance = appearanceOf(session);
        if (slot != proto::Slot::Sounds)
            (slot == proto::Slot::Board ? appearance.board : appearance.marks) = id.value_or("");
        const Action choose = [this, slot, id, lockedBy] {
            if (!lockedBy.empty())
                return app.notify(tr("Earn {achievement} to unlock it.", {{"achievement", lockedBy}}));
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

    View slot(const Words& name, proto::Slot which) {
        View choices = grid(6, {reward(which, std::nullopt, tr("Standard"), {})});
        for (const proto::Achievement& each : all_) {
            if (each.reward && each.reward->slot == which)
                choices.add(reward(which, each.reward->id, translated(each.reward->name),
                                   each.unlockedAt ? Words() : translated(each.name)));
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
