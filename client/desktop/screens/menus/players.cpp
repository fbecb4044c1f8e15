// Who is playing: picking a name, and signing in or up.

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

class SignIn : public Screen {
public:
    using Seat = std::function<void(const local::KnownPlayer&)>;

    SignIn(App& owner, bool signingUp, Seat seat, const std::string& returning)
        : Screen(owner), mode_(signingUp ? kUp : kIn), seat_(std::move(seat)) {
        name_.set(returning);
        if (!returning.empty()) requests.problem = tr("{name} has to sign in again.", {{"name", returning}});
        password_.hidden = true;
    }

    /// An account that has been made is not dropped by Escape.
    void leave(bool /*quitting*/, const Action& go) override {
        if (!requests.busy()) account_ ? finish() : go();
    }

    [[nodiscard]] bool mustNotBeReplaced() const override { return account_ || requests.busy(); }

    View view(Size /*room*/) override {
        if (account_ && !account_->recoveryCode) return pointerToBrowser();
        if (account_) {
            return sheet(
                520, {title(tr("Save your recovery code")),
                      prose(tr("It is the only way back in if you forget your password, and it is shown only now.")),
                      copyable(app, tr("Copy the recovery code"), account_->recoveryCode.value_or(""), 22),
                      button(tr("I have saved it"), "tick", [this] { finish(); }, kGold).preferred()});
        }
        const std::array verbs{tr("Sign in"), tr("Sign up"), tr("Set new password")};
        const Action submit = [this] { send(); };
        const View modes =
            options({tr("I have an account"), tr("I am new"), tr("I forgot my password")}, mode_, [this](int mode) {
                mode_ = mode;
                requests.problem.clear();
            });
        const View switches =
            buttons({toggle(tr("Show password"), !password_.hidden, [this] { password_.hidden = !password_.hidden; }),
                     toggle(tr("Remember me"), remember_, [this] { remember_ = !remember_; }).when(seat_ != nullptr)});
        return sheet(520, {modes, field(tr("Name"), name_, submit, {}, true),
                           field(tr("Recovery code"), code_, submit).when(mode_ == kRecover),
                           field(tr("Invitation code"), code_, submit).when(needsInvitation()),
                           field(mode_ == kRecover ? tr("New password") : tr("Password"), password_, submit,
                                 mode_ == kIn ? Words() : tr("At least 8 characters.")),
                           switches, aside(tr("You keep what you have earned as a guest."), true).when(upgradesGuest()),
                           aside(tr("If you own bots, they will need new tokens."), true).when(mode_ == kRecover),
                           errorText(requests.problem),
                           buttons({button(tr("Cancel"), "", [this] { app.popUp(nullptr); }).enabled(!requests.busy()),
                                    button(verbs[mode_], "", submit, kGold).enabled(!requests.busy())})});
    }

private:
    static constexpr int kIn = 0, kUp = 1, kRecover = 2;

    [[nodiscard]] bool upgradesGuest() const {
        return mode_ == kUp && !seat_ && session.ready() && session.me().user.kind == proto::Kind::Guest;
    }

    [[nodiscard]] bool needsInvitation() const {
        return mode_ == kUp && session.about().registration == proto::Registration::Code;
    }

    void send() {
        if (requests.busy()) return;
        if (name_.trimmed().empty() || password_.text().empty())
            return void(requests.problem = tr("Type a name and a password."));
        proto::Request request = proto::AuthLogin{name_.trimmed(), password_.text(), utcOffset()};
        const auto invitation = needsInvitation() ? std::optional(code_.trimmed()) : std::nullopt;
        if (mode_ == kUp) request = proto::AuthRegister{name_.trimmed(), password_.text(), utcOffset(), invitation};
        if (mode_ == kRecover)
            request = proto::AuthRecover{name_.trimmed(), code_.trimmed(), password_.text(), utcOffset()};
        OnAnswer done = requests.expecting<proto::SignedIn>([this](const proto::SignedIn& account) {
            account_ = account;
            // At once, so that closing the window over the recovery code loses nothing.
            if (!seat_) session.become(session.playerOf(account));
            if (seat_ && remember_) session.keep(session.playerOf(account));
            if (!account.recoveryCode && !account.temporaryPassword && !account.lacksRecoveryCode) finish();
        });
        if (upgradesGuest()) return session.signUpGuest(std::move(request), std::move(done));
        session.askSeparately("", std::move(request), std::move(done));
    }

    View pointerToBrowser() {
        const bool wasReset = account_->temporaryPassword;
        return sheet(520,
                     {title(wasReset ? tr("Choose your own password") : tr("You have no recovery code")),
                      prose(wasReset ? tr("An admin has reset your password. Sign in at this address in a browser "
                                          "to choose your own and get a recovery code.")
                                     : tr("It lets you back in if you forget your password. Sign in at this address "
                                          "in a browser to get one.")),
                      copyable(app, tr("Copy the address"), session.site() + "/account", 16),
                      button(tr("Carry on"), "tick", [this] { finish(); }, kGold).preferred()});
    }

    void finish() {
        app.popUp(nullptr);
        seat_ ? seat_(session.playerOf(*account_)) : app.notify(tr("Hello, {name}!", {{"name", account_->user.name}}));
    }

    int mode_;
    Seat seat_;
    bool remember_ = false;
    TextField name_;
    TextField password_;
    TextField code_;
    std::optional<proto::SignedIn> account_;
};

class Players : public Screen {
public:
    using Screen::Screen;

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        auto players = session.players();
        // By name, so that a name stays where a child has learnt to find it.
        std::ranges::sort(players, [](const local::KnownPlayer& one, const local::KnownPlayer& another) {
            return (one.kind == "guest") != (another.kind == "guest") ? another.kind == "guest"
                                                                      : sortsBefore(one.name, another.name);
        });
        if (std::ranges::count(players, "guest", &local::KnownPlayer::kind) == 0) players.push_back({"", "guest"});
        View list = column().gap(6);
        for (const local::KnownPlayer& player : players) list.add(entry(player));
        return sheet(
            520, {title(tr("Who is playing?")),
                  aside(tr("On {server}", {{"server", session.nameOfServer(session.server())}}), true), list,
                  buttons({button(tr("Sign in"), "person", [this] { app.popUp(signInDialog(app, false)); }),
                           button(tr("Sign up"), "pencil", [this] { app.popUp(signInDialog(app, true)); }, kGold)})});
    }

private:
    View entry(const local::KnownPlayer& player) {
        const Words called = player.name.empty() ? tr("A guest") : asIs(player.name);
        const bool current = !player.name.empty() && player.name == session.me().user.name;
        const Action pick = [this, player, current] {
            if (!current) session.become(player);
            app.back();
        };
        const Action signOut = [this, player] {
            app.popUp(questionDialog(app, tr("Sign out?"),
                                     tr("{name} will need their password to play here again.", {{"name", player.name}}),
                                     tr("Sign out"), tr("Cancel"), [this, player] { session.signOut(player); }));
        };
        View name = well({icon("person", 28), strong(called, 22).grow(), icon("tick").when(current)})
                        .pad(14, 12)
                        .grow()
                        .onPress(called, pick)
                        .preferred(current);
        if (current) name.ring(kAccent, 3).value("chosen");
        return row({name, iconButton(tr("Sign out {name}", {{"name", player.name}}), "close", signOut)
                              .when(player.kind != "guest")});
    }
};

}  // namespace

ScreenPtr signInDialog(App& app, bool signingUp, std::function<void(const local::KnownPlayer&)> seat,
                       const std::string& returning) {
    return std::make_unique<SignIn>(app, signingUp, std::move(seat), returning);
}

ScreenPtr playersScreen(App& app) {
    return std::make_unique<Players>(app);
}

}  // namespace noughts::desktop
