// One tournament, from joining it to its podium.

#include <cmath>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/tournaments/standings.hpp"
#include "client/desktop/screens/tournaments/wording.hpp"
#include "client/sdk/codes.hpp"

namespace noughts::desktop {

namespace {

class TournamentScreen : public Screen {
public:
    TournamentScreen(App& owner, const std::string& code) : Screen(owner), code_(sdk::codeIn(code)) {}

    // One that lay under a game and was never shown must not end the watching of the one that replaces it.
    ~TournamentScreen() override {
        if (watching_) session.ask(proto::TournamentUnwatch{code_});
    }

    void load() override {
        watching_ = true;
        requests.ask(proto::TournamentWatch{code_}, [this](const proto::TournamentShown& shown) {
            show(shown.tournament);
            shown_ = shown;
        });
    }

    bool hear(const sdk::Event& event) override {
        if (const auto* changed = std::get_if<proto::TournamentChanged>(&event)) {
            if (shown_ && isThis(changed->tournament.code.value_or(""))) show(changed->tournament);
        } else if (const auto* own = std::get_if<proto::TournamentEntryChanged>(&event)) {
            if (shown_ && isThis(own->code)) shown_->entry = own->entry;
            return isThis(own->code);
        } else if (const auto* moved = std::get_if<proto::TournamentStateChanged>(&event)) {
            return isThis(moved->code);
        }
        return false;
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        if (!shown_) return sheet(540, {loading()});
        const proto::Tournament& tournament = shown_->tournament;
        View standings = column({podiumView(tournament), standingsView(*shown_, page_)}).grow();
        View page = sheet(960, {column({title(asIs(tournament.name)),
                                        aside(termsOf(session.variant(tournament.variant), tournament), true)})
                                    .gap(0),
                                row({ownPart().width(280), standings}).gap(22).top()})
                        .top();
        if (!onPodium()) return page;
        return page.add(column().paint([since = endedAt_](Scene& scene, Rect) { drawConfetti(scene, since); })).gap(0);
    }

private:
    [[nodiscard]] bool isThis(const std::string& code) const { return sdk::codeIn(code) == code_; }
    [[nodiscard]] bool over() const { return shown_ && shown_->tournament.state == proto::TournamentState::Over; }

    [[nodiscard]] bool onPodium() const {
        const auto& entry = shown_->entry;
        return over() && entry && entry->score > 0 && entry->rank >= 1 && entry->rank <= std::ssize(kMedals);
    }

    void show(const proto::Tournament& tournament) {
        if (!over() && tournament.state == proto::TournamentState::Over) {
            endedAt_ = app.device.now();
            page_ = 0;
            // Any open question was about taking part.
            app.popUp(nullptr);
        }
        if (shown_ && shown_->tournament.state != tournament.state) requests.problem.clear();
        readAt_ = app.device.now();
        if (shown_) shown_->tournament = tournament;
    }

    /// The time to a set start, an arena's time, or the break before a round. It stands while the connection is lost.
    View countdown() {
        const proto::Tournament& tournament = shown_->tournament;
        auto sent = tournament.timeLeft ? tournament.timeLeft : tournament.nextRoundIn;
        if (tournament.startsIn) sent = tournament.startsIn;
        if (!sent || over()) return {};
        const bool runs =
            (tournament.startsIn || tournament.state == proto::TournamentState::Running) && session.isCurrent();
        if (runs) countedTo_ = app.device.now();
        const Seconds left =
            std::max(0.0, static_cast<double>(sent->count()) / 1000 - std::max(0.0, countedTo_ - readAt_));
        if (runs && left > 0) app.wakeAt(app.device.now() + std::fmod(left, 1) + 0.002);
        const int whole = static_cast<int>(std::ceil(left));
        const auto minutes = std::chrono::ceil<std::chrono::minutes>(std::chrono::seconds(whole));
        const Words face =
            minutes >= std::chrono::hours(2)
                ? lengthInWords(minutes)
                : asIs(std::to_string(whole / 60) + (whole % 60 < 10 ? ":0" : ":") + std::to_string(whole % 60));
        if (tournament.startsIn)
            return words({whole > 0 ? tr("Starts in {time}", {{"time", face}}) : tr("Waiting for players"), 22, true,
                          kAccent, true});
        return words(
            {tournament.timeLeft ? tr("{time} left", {{"time", face}}) : tr("Next round in {time}", {{"time", face}}),
             22, true, kAccent, true});
    }

    View ownPart() {
        const proto::Tournament& tournament = shown_->tournament;
        const Words match = matchOf(tournament, shown_->entry);
        View state = column({words({progressOf(tournament), 26, true, kText, true}), countdown(),
                             prose(match).when(!match.empty()), prose(outlookOf(tournament, shown_->entry))});
        state.gap(6).pad(14, 14).fill(kWell, 14);
        if (onPodium()) state.fill(kWarmWell, 14).ring(kGold, 3);
        const Words organiser = shown_->yours
                                    ? tr("You run this tournament. Start, pause and end it in the browser.")
                                    : tr("{name} runs this tournament.", {{"name", tournament.organiser.name}});
        View all = column({state, over() ? View() : choices(), errorText(asksNickname() ? Words() : requests.problem)})
                       .gap(10);
        if (over()) return all.add(button(tr("Main menu"), "", [this] { app.restart(); }, kGold).preferred());
        return all.add(copyable(app, tr("Copy the code"), tournament.code.value_or(code_), 20))
            .add(aside(organiser, true));
    }

    /// A guest picks a nickname on joining, and may change it until the start.
    [[nodiscard]] bool asksNickname() const {
        const proto::Tournament& tournament = shown_->tournament;
        if (session.me().user.kind != proto::Kind::Guest || tournament.admits == proto::Admits::Bots) return false;
        if (!shown_->entry) return tournament.joinable && !over();
        return takesPart(shown_->entry) && tournament.state == proto::TournamentState::Waiting;
    }

    View choices() {
        using Status = proto::EntrantStatus;
        const auto& entry = shown_->entry;
        if (shown_->tournament.admits == proto::Admits::Bots || (entry && entry->status == Status::Removed)) return {};
        if (!entry && !shown_->tournament.joinable) return {};
        const bool named = asksNickname();
        const Action enter = [this, named] { join(named); };
        const Action leave = [this] {
            app.popUp(questionDialog(app, tr("Withdraw?"),
                                     tr("You get no more games. You keep your score, and one that is running goes on."),
                                     trIn("verb: leave a tournament", "Withdraw"), tr("Stay in"),
                                     [this] { change(proto::TournamentLeave{code_}); }));
        };
        return column({field(tr("Your nickname"), nickname_, enter, tr("What others see"), true).when(named),
                       errorText(named ? requests.problem : Words()),
                       button(tr("Change nickname"), "pencil", enter)
                           .enabled(!requests.busy())
                           .when(named && takesPart(entry)),
                       button(entry ? tr("Join again") : tr("Join"), "play", enter, kGold)
                           .enabled(!requests.busy())
                           .preferred()
                           .when(!takesPart(entry) || entry->status == Status::Idle),
                       button(
                           tr("Back to my game"), "play", [this] { findGame(); }, kGold)
                           .preferred()
                           .when(entry && entry->status == Status::Playing),
                       button(trIn("verb: leave a tournament", "Withdraw"), "flag", leave).when(takesPart(entry))})
            .gap(8);
    }

    void join(bool named) {
        if (requests.busy()) return;
        if (named && nickname_.trimmed().empty()) return void(requests.problem = tr("Type a nickname first."));
        change(proto::TournamentJoin{code_, named ? std::optional(nickname_.trimmed()) : std::nullopt});
    }

    /// The standings are fetched at once, where their next event could take a second.
    void change(const proto::Request& request) {
        session.ask(request, requests.expecting<proto::Done>([this](const proto::Done&) { load(); }));
    }

    void findGame() {
        requests.ask(proto::GameList{}, [this](const proto::GamesListed& listed) {
            for (const proto::OwnGame& own : listed.games) {
                if (own.game.tournament && isThis(own.game.tournament->code.value_or("")))
                    return app.playInTournament(code_, own.game.id);
            }
            load();
        });
    }

    std::string code_;
    std::optional<proto::TournamentShown> shown_;
    TextField nickname_;
    std::size_t page_ = 0;
    Seconds readAt_ = 0;
    Seconds countedTo_ = 0;
    Seconds endedAt_ = kLongAgo;
    bool watching_ = false;
};

}  // namespace

ScreenPtr tournamentScreen(App& app, const std::string& code) {
    return std::make_unique<TournamentScreen>(app, code);
}

}  // namespace noughts::desktop
