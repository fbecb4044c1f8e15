// The small questions that are asked over a screen.

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

std::optional<std::string> nameIn(const TextField& name) {
    return name.trimmed().empty() ? std::nullopt : std::optional(name.trimmed());
}

/// A dialog whose state is a name and a request, and whose look is a function.
class Dialog : public Screen {
public:
    using Content = std::function<View(Requests&, TextField&)>;

    Dialog(App& owner, Content content, const std::string& name = "") : Screen(owner), content_(std::move(content)) {
        name_.set(name);
    }

    View view(Size /*room*/) override { return sheet(440, {content_(requests, name_), errorText(requests.problem)}); }

private:
    Content content_;
    TextField name_;
};

View closeButton(App& app, const Words& label) {
    return button(label, "", [&app] { app.popUp(nullptr); });
}

/// Any answer will do: the game is stored already, and may have ended meanwhile.
void pauseAndGo(Requests& requests, const proto::Game& game, const Action& go) {
    if (!game.time || game.online) return go();
    const auto anyway = [go](const auto& /*answer*/) { go(); };
    requests.ask(proto::GamePause{game.id}, anyway, anyway);
}

}  // namespace

ScreenPtr questionDialog(App& app, const Words& question, const Words& text, const Words& yes, const Words& no,
                         Action action) {
    const Action agree = [&app, action = std::move(action)] {
        app.popUp(nullptr);
        action();
    };
    return std::make_unique<Dialog>(app, [=, &app](Requests&, TextField&) {
        return column(
            {title(question), prose(text), buttons({closeButton(app, no).preferred(), button(yes, "", agree, kGold)})});
    });
}

ScreenPtr newNameDialog(App& app, const std::string& from, const std::string& to) {
    const Action seen = [&app, to] {
        app.session.ask(proto::AccountNameSeen{to});
        app.popUp(nullptr);
    };
    return std::make_unique<Dialog>(app, [=](Requests&, TextField&) {
        return column(
            {title(tr("You have a new name")),
             prose(tr(
                 "An admin has changed your name from {oldName} to {newName}. Sign in with the new name from now on.",
                 {{"oldName", from}, {"newName", to}})),
             buttons({button(tr("Got it"), "tick", seen, kGold).preferred()})});
    });
}

ScreenPtr challengeDialog(App& app, const proto::Challenge& challenge) {
    return std::make_unique<Dialog>(app, [&app, challenge](Requests& requests, TextField&) {
        const Action accept = [&, code = challenge.code] {
            requests.ask(proto::ChallengeAccept{code}, [&app](const proto::GameMade& made) { app.play(made.gameId); });
        };
        const Action decline = [&, code = challenge.code] {
            requests.ask(proto::ChallengeDecline{code}, [&app](const proto::Done&) { app.popUp(nullptr); });
        };
        const proto::ListedVariant variant = app.session.variant(challenge.variant);
        const Words side = challenge.side == proto::SideChoice::Random
                               ? Words()
                               : tr("You are {mark}.",
                                    {{"mark", capital(challenge.side == proto::SideChoice::X ? Side::O : Side::X)}});
        return column(
            {title(tr("{name} wants to play", {{"name", challenge.creator.name}})),
             prose(termsOf(variant, challenge.time, challenge.rated)), aside(sentences({rulesOf(variant), side}), true),
             buttons(
                 {closeButton(app, tr("Not now")), button(tr("Decline"), "", decline).when(challenge.to.has_value()),
                  button(tr("Accept"), "tick", accept, kGold).enabled(!requests.busy()).preferred(!challenge.to)})});
    });
}

ScreenPtr leavingDialog(App& app, const proto::OwnGame& own, bool moveUnsent, bool quitting, Action go) {
    const Dialog::Content content = [&app, own, moveUnsent, quitting, go = std::move(go)](Requests& requests,
                                                                                          TextField& name) {
        const proto::Game& game = own.game;
        const Action save = [&] {
            const Action then = [&] { pauseAndGo(requests, game, go); };
            if (nameIn(name) == own.name || !app.session.ready()) return then();
            requests.ask(proto::GameName{game.id, nameIn(name)}, [then](const proto::Done&) { then(); });
        };
        const Ending ending = endingOf(game);
        const Action drop = [&, ending] {
            app.session.ask(ending.request, requests.expecting<proto::Done>([&go](const proto::Done&) { go(); }));
        };
        const bool cannotWait = game.online && isRealTime(game.time);
        const bool waitsForLooks = game.clock && game.clock->waitsFor && !game.clock->startsIn && game.canAbort;
        const Words risk = waitsForLooks ? tr("It will wait under Load game until you both look at it.")
                                         : tr("Your clock keeps running, so you could lose on time.");
        const Words anyway = quitting ? tr("Quit anyway") : tr("Leave anyway");
        const Words saving = quitting ? tr("Save and quit") : tr("Save and leave");
        const Words dropping = game.online ? ending.verb : tr("Don’t save");
        const Words waits = sentences({tr("It will wait under Load game."),
                                       isRealTime(game.time) ? tr("Its clock stops until you come back.") : Words()});
        return column(
            {title(cannotWait ? tr("Leave this game?") : tr("Save this game?")), prose(cannotWait ? risk : waits),
             errorText(moveUnsent ? tr("Your last move has not been sent yet, and may be lost.") : Words()),
             field(tr("Name it, if you like"), name, save, {}, true).when(!cannotWait),
             button(cannotWait ? anyway : saving, "save", save, kGold),
             buttons({button(dropping, "", drop, kAlarmWell), closeButton(app, tr("Stay")).preferred(cannotWait)})});
    };
    return std::make_unique<Dialog>(app, content, own.name.value_or(""));
}

ScreenPtr renameDialog(App& app, const proto::OwnGame& own, Action renamed) {
    const Dialog::Content content = [&app, id = own.game.id, renamed = std::move(renamed)](Requests& requests,
                                                                                           TextField& name) {
        const Action save = [&] {
            requests.ask(proto::GameName{id, nameIn(name)}, [&](const proto::Done&) {
                app.popUp(nullptr);
                renamed();
            });
        };
        return column({title(tr("Rename this game")), field(tr("New name"), name, save, tr("Only you see it."), true),
                       buttons({closeButton(app, tr("Cancel")), button(tr("Save the name"), "", save, kGold)})});
    };
    return std::make_unique<Dialog>(app, content, own.name.value_or(""));
}

ScreenPtr emoteDialog(App& app, const std::string& gameId) {
    return std::make_unique<Dialog>(app, [&app, gameId](Requests& requests, TextField&) {
        View all = grid(2);
        for (std::size_t i = 0; i < emotes().size(); ++i) {
            const proto::GameEmote said{gameId, static_cast<proto::Emote>(i)};
            all.add(button(emotes()[i], "", [&, said] {
                        requests.ask(said, [&app](const proto::Done&) { app.popUp(nullptr); });
                    }).preferred(i == 0));
        }
        const bool shown = app.session.me().settings.emotes;
        return column({title(tr("Say something")), all,
                       toggle(tr("Show what others say"), shown,
                              [&app, shown] { app.session.changeSettings({.emotes = !shown}); }),
                       closeButton(app, tr("Close"))});
    });
}

}  // namespace noughts::desktop
