#include "client/desktop/play/status.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

/// How a run of rematches went.
class Summary : public Screen {
public:
    Summary(App& owner, proto::Game last) : Screen(owner), last_(std::move(last)) {}

    void load() override {
        requests.ask(proto::GameSeries{last_.id}, [this](const proto::Rounds& series) { rounds_ = series.rounds; });
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size /*room*/) override {
        if (!rounds_) return sheet(560, {loading()});
        const BySide<MatchRecord> records{recordOf(Side::X, *rounds_), recordOf(Side::O, *rounds_)};
        const std::int64_t rounds = std::ssize(*rounds_);
        Words verdict = rounds > 0 ? tr("The match is a draw") : tr("No round was finished");
        View names = grid(3, {column()});
        View wins = grid(3, {strong(tr("Wins"))});
        View streaks = grid(3, {strong(tr("Best streak"))});
        View quickest = grid(3, {strong(tr("Quickest win"))});
        for (const Side side : kSides) {
            const MatchRecord& record = records[side];
            const Words name = shownName(last_.players[side].user);
            if (record.wins > records[other(side)].wins) verdict = tr("{name} wins the match!", {{"name", name}});
            names.add(column({markTile(side, appearanceOf(session), 56), words({name, 19, true, kText, true})}).gap(4));
            wins.add(prose(figureOf(record.wins)));
            streaks.add(prose(figureOf(record.streak)));
            quickest.add(prose(record.quickest ? movesInWords(*record.quickest) : asIs("–")));
        }
        for (View figures : {wins, streaks, quickest}) figures.pad(14, 10).fill(kWell, 12);
        const Action another = [this] { app.restart({playScreen, newGameScreen}); };
        return sheet(560, {title(verdict),
                           aside(sideBySide({titleOf(session.variant(last_.variant)),
                                             tr("{count, plural, one {# round} other {# rounds}}", {{"count", rounds}}),
                                             tr("{count, plural, one {# draw} other {# draws}}",
                                                {{"count", rounds - records.x.wins - records.o.wins}})}),
                                 true),
                           names.pad(14, 0), column({wins, streaks, quickest}).gap(6),
                           buttons({button(tr("Play on"), "again", [this] { app.back(); }),
                                    button(tr("New game"), "play", another, kGold).preferred(),
                                    button(tr("Main menu"), "", [this] { app.restart(); })})});
    }

private:
    proto::Game last_;
    std::optional<std::vector<proto::Round>> rounds_;
};

}  // namespace

ScreenPtr summaryScreen(App& app, const proto::Game& last) {
    return std::make_unique<Summary>(app, last);
}

}  // namespace noughts::desktop
