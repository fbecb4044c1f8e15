// Waiting for an opponent: in the queue, or with an invitation.

#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/sdk/follow.hpp"

namespace noughts::desktop {

namespace {

class Queue : public Screen {
public:
    Queue(App& owner, proto::QueueJoin wish) : Screen(owner), wish_(std::move(wish)) {}

    ~Queue() override {
        session.ask(proto::QueueLeave{});
        session.ask(proto::LobbyUnwatch{});
    }

    void load() override {
        requests.ask(proto::LobbyWatch{}, [this](const proto::LobbyShown& shown) { lobby_ = shown.lobby; });
        requests.ask(wish_);
    }

    bool hear(const sdk::Event& event) override {
        if (const auto* changed = std::get_if<proto::LobbyChanged>(&event)) lobby_ = changed->lobby;
        if (const auto* ended = std::get_if<proto::QueueEnded>(&event)) {
            requests.problem = ended->reason == proto::QueueEnd::Playing
                                   ? tr("This search has ended, because another game of yours has begun.")
                                   : tr("This search has ended, perhaps because you began another elsewhere.");
        }
        const auto* started = std::get_if<proto::GameStarted>(&event);
        const bool found = started != nullptr && sdk::isFromQueue(*started);
        if (found) app.play(started->own.game.id);
        return found;
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        const bool slow = app.device.now() >= since_ + kPatience;
        if (!slow) app.wakeAt(since_ + kPatience);
        const proto::ListedVariant variant = session.variant(wish_.variant);
        const Action computer = [this] {
            createGame({.variant = wish_.variant, .o = {.computer = ai::Level::Medium}});
        };
        const Action invite = [this] {
            app.back();
            app.open(invitationScreen(app, {wish_.variant, wish_.time}));
        };
        const View instead = column({prose(tr("Nobody yet. Keep waiting, or:")),
                                     buttons({button(tr("Invite a friend"), "send", invite, kPaleBlue),
                                              button(tr("Play the computer"), "robot", computer, kPalePink)})});
        return sheet(540, {sampleOf(variant.board, 96), title(tr("Looking for an opponent…")),
                           prose(termsOf(variant, wish_.time)),
                           aside(sideBySide({tr("{count} online", {{"count", lobby_.online}}),
                                             tr("{count} playing", {{"count", lobby_.playing}})}),
                                 true),
                           others(), requests.problem.empty() ? instead.when(slow) : loading(),
                           button(tr("Cancel"), "close", [this] { app.back(); }).preferred()});
    }

private:
    static constexpr Seconds kPatience = 4;
    static constexpr std::size_t kMostShown = 4;

    View others() {
        View all = column().gap(6);
        for (const proto::Waiting& waiting : lobby_.waiting) {
            if (waiting.user.name == session.me().user.name || all->children.size() == kMostShown) continue;
            if (std::holds_alternative<proto::Strict>(waiting.time)) continue;  // Only bots may join it.
            const Action join = [this, waiting] {
                wish_ = {waiting.variant, waiting.time, {}, waiting.user.kind == proto::Kind::Bot};
                load();
            };
            const Words terms = termsOf(session.variant(waiting.variant), waiting.time);
            all.add(
                well({column({strong(asIs(waiting.user.name)), aside(terms)}).gap(0).grow(),
                      button(trIn("verb", "Play"), "", join, kGold).onPress(asIs("Play " + waiting.user.name), join)}));
        }
        return all.when(!all->children.empty());
    }

    proto::QueueJoin wish_;
    proto::Lobby lobby_;
    Seconds since_ = app.device.now();
};

class Invitation : public Screen {
public:
    Invitation(App& owner, proto::ChallengeCreate wish) : Screen(owner), wish_(std::move(wish)) {}

    void load() override {
        if (code_.empty())
            return requests.ask(proto::ChallengeList{},
                                [this](const proto::ChallengesListed& listed) { reuseOrMake(listed.challenges); });
        // It may have been taken while the connection was lost.
        requests.ask(proto::ChallengeGet{code_}, [this](const proto::ChallengeFound& found) {
            if (found.gameId) app.play(*found.gameId);
        });
    }

    bool hear(const sdk::Event& event) override {
        const auto* started = std::get_if<proto::GameStarted>(&event);
        const bool taken = started != nullptr && started->code == code_;
        if (taken) app.play(started->own.game.id);
        return taken;
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        if (code_.empty()) return sheet(540, {loading()});
        const std::string site = session.publicAddress();
        const std::string link = site + "/join/" + code_;
        const bool closed = session.server() == local::kPrivateServer && !session.privateServer().hosting.on;
        const Action withdraw = [this] {
            requests.ask(proto::ChallengeCancel{code_}, [this](const proto::Done&) { app.back(); });
        };
        const Action cancel = [this, withdraw] {
            app.popUp(questionDialog(app, tr("Cancel the invitation?"), tr("Its code and its link will stop working."),
                                     tr("Cancel it"), tr("Keep it"), withdraw));
        };
        View ways = column({aside(tr("Your friend types this code under New game → A friend:")),
                            copyable(app, tr("Copy the code"), code_, 34)})
                        .gap(8)
                        .grow();
        if (!site.empty())
            ways.add(aside(tr("Or opens this link, or scans it with a phone:")))
                .add(copyable(app, tr("Copy the link"), link, 16));
        if (closed)
            ways.add(aside(tr("Other devices cannot reach this computer yet.")))
                .add(button(tr("Host on this network"), "globe", [this] { session.host(true); }, kPaleBlue));
        return sheet(site.empty() ? 540 : 740,
                     {title(tr("Invite a friend")),
                      prose(termsOf(session.variant(wish_.variant), wish_.time, wish_.rated.value_or(false))),
                      row({ways, site.empty() ? View() : qrView(link, 220)}).gap(20),
                      aside(session.server() == local::kPrivateServer ? translated(session.privateServer().hosting.note)
                                                                      : Words(),
                            true),
                      prose(isRealTime(wish_.time)
                                ? tr("The game opens when they join. Its clocks wait until you both look at it.")
                                : tr("The game starts as soon as they join.")),
                      errorText(requests.problem), button(tr("Cancel the invitation"), "close", cancel)});
    }

private:
    /// An invitation stays open when its screen is left, so the same wish leads back to it.
    void reuseOrMake(const std::vector<proto::Challenge>& open) {
        for (const proto::Challenge& each : open) {
            const bool same = each.variant == wish_.variant && each.time == wish_.time &&
                              each.rated == wish_.rated.value_or(false) &&
                              each.side == wish_.side.value_or(proto::SideChoice::Random);
            if (same && !each.to && each.moves.empty()) code_ = each.code;
        }
        if (code_.empty()) requests.ask(wish_, [this](const proto::ChallengeMade& made) { code_ = made.code; });
    }

    proto::ChallengeCreate wish_;
    std::string code_;
};

}  // namespace

ScreenPtr queueScreen(App& app, const proto::QueueJoin& wish) {
    return std::make_unique<Queue>(app, wish);
}

ScreenPtr invitationScreen(App& app, const proto::ChallengeCreate& wish) {
    return std::make_unique<Invitation>(app, wish);
}

}  // namespace noughts::desktop
