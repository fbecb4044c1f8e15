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
        if (!rounds_) return sheet(560, {loading("the match")});
        const BySide<MatchRecord> records{recordOf(Side::X, *rounds_), recordOf(Side::O, *rounds_)};
        const std::int64_t rounds = std::ssize(*rounds_);
        std::string verdict = rounds > 0 ? "The match is a draw" : "No round was finished";
        View names = grid(3, {column()});
        View wins = grid(3, {strong("Wins")});
        View streaks = grid(3, {strong("Best streak")});
        View quickest = grid(3, {strong("Quickest win")});
        for (const Side side : kSides) {
            const MatchRecord& record = records[side];
            const std::string& name = last_.players[side].user.name;
            if (record.wins > records[other(side)].wins) verdict = name + " wins the match!";
            names.add(column({markTile(side, appearanceOf(session), 56), words({name, 19, true, kText, true})}).gap(4));
            wins.add(prose(std::to_string(record.wins)));
            streaks.add(prose(std::to_string(record.streak)));
            quickest.add(prose(record.quickest ? counted(*record.quickest, "move") : "–"));
        }
        for (View figures : {wins, streaks, quickest}) figures.pad(14, 10).fill(kWell, 12);
        const Action another = [this] { app.restart({playScreen, newGameScreen}); };
        return sheet(560, {title(verdict),
                           aside(session.variant(last_.variant).title + " · " + counted(rounds, "round") + " · " +
                                     counted(rounds - records.x.wins - records.o.wins, "draw"),
                                 true),
                           names.pad(14, 0), column({wins, streaks, quickest}).gap(6),
                           buttons({button("Play on", "again", [this] { app.back(); }),
                                    button("New game", "play", another, kGold).preferred(),
                                    button("Main menu", "", [this] { app.restart(); })})});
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
