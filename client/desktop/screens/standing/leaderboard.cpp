#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

class Leaderboard : public Screen {
public:
    Leaderboard(App& owner, proto::Ranking board) : Screen(owner), board_(static_cast<int>(board)) {}

    void load() override {
        rated_ = session.catalogue().variants;
        std::erase_if(rated_, [](const proto::ListedVariant& each) { return !each.rated; });
        if (variant_ >= std::ssize(rated_)) variant_ = 0;
        fetch({});
        if (!variantChosen_)
            requests.ask(proto::UserGames{.limit = kRecent}, [this](const auto& page) { openOnPlayed(page); });
    }

    View view(Size /*room*/) override {
        if (search_.trimmed() != searched_) fetch({});
        const auto choice = [this](const std::vector<Words>& labels, int& chosen) {
            return options(labels, chosen, [this, &chosen](int index) {
                chosen = index;
                variantChosen_ = variantChosen_ || &chosen == &variant_;
                fetch({});
            });
        };
        std::vector<Words> variants;
        variants.reserve(rated_.size());
        for (const proto::ListedVariant& each : rated_) variants.push_back(titleOf(each));
        View games = choice(variants, variant_);
        games->columns = 2;
        const Action findMe = [this] {
            search_.set(searched_ = "");
            fetch({.around = session.me().user.name});
        };
        const bool guest = session.me().user.kind == proto::Kind::Guest;
        const View filters =
            column({choice({tr("Points"), tr("Rating"), tr("Puzzle")}, board_),
                    choice({tr("Ever"), tr("Month"), tr("Week")}, period_).when(ranking() == proto::Ranking::Points),
                    games.when(showsRatings()), choice({tr("People"), tr("Bots")}, kind_),
                    field(tr("Search by name"), search_, [] {}),
                    guest ? button(tr("Sign up to be listed"), "person", [this] { app.popUp(signInDialog(app, true)); })
                          : button(tr("Find me"), "search", findMe)});
        return sheet(920, {title(showsRatings() ? tr("Ratings in {game}", {{"game", titleOf(rated_[variant_])}})
                                                : tr("Leaderboard")),
                           row({View(filters).gap(10).width(290), standings().grow()}).gap(22).top()})
            .top();
    }

private:
    static constexpr int kRows = 10;
    static constexpr int kRecent = 100;

    /// Turns to the ratings of the player's latest rated game.
    void openOnPlayed(const proto::GamesPage& recent) {
        const auto latest = std::ranges::find_if(recent.games, &proto::PastGame::rated);
        if (std::exchange(variantChosen_, true) || latest == recent.games.end()) return;
        const auto listed = std::ranges::find(rated_, latest->variant, &proto::ListedVariant::name);
        if (listed == rated_.end()) return;
        variant_ = static_cast<int>(listed - rated_.begin());
        if (showsRatings()) fetch({});
    }

    [[nodiscard]] proto::Ranking ranking() const { return static_cast<proto::Ranking>(board_); }

    [[nodiscard]] bool showsRatings() const { return ranking() == proto::Ranking::Rating && !rated_.empty(); }

    void fetch(proto::LeaderboardGet wish) {
        searched_ = search_.trimmed();
        wish.board = ranking();
        wish.kind = static_cast<proto::BoardKind>(kind_);
        wish.limit = kRows;
        if (showsRatings()) wish.variant = rated_[variant_].name;
        if (ranking() == proto::Ranking::Points) wish.period = static_cast<proto::Period>(period_);
        if (!searched_.empty()) wish.search = searched_;
        requests.ask(std::move(wish), [this](const proto::BoardPage& page) { page_ = page; });
    }

    [[nodiscard]] View line(const View& rank, View name, const std::array<Words, 4>& figures, bool header) const {
        View all = row({rank, name.grow()}).pad(10, 0).height(header ? 22 : 38);
        for (std::size_t i = 0; i < (ranking() == proto::Ranking::Daily ? 1 : figures.size()); ++i) {
            all.add(words({figures[i], header ? 16.0 : 18.0, i == 0 && !header, header ? kQuiet : kText, true})
                        .width(i == 0 ? 70 : 64));
        }
        return all;
    }

    View standings() {
        const std::array scores{tr("Points"), tr("Rating"), tr("Moves")};
        const std::array empty{
            tr("Nobody is listed yet. Finish a game between two players who have signed in."),
            tr("Nobody is rated in this game yet."),
            tr("Nobody is listed yet. This board shows the first tries of players who have signed up.")};
        View table = column().gap(4);
        if (!page_) return table.add(loading());
        if (page_->entries.empty())
            table.add(prose(searched_.empty() ? empty[board_] : tr("No name here starts like that.")).pad(20, 60));
        else
            table.add(line(column().width(48), aside(tr("Name")),
                           {scores[board_], trIn("a number of games", "Won"), trIn("a number of games", "Drew"),
                            trIn("a number of games", "Lost")},
                           true));
        for (const proto::Entry& entry : page_->entries) {
            const auto [wins, draws, losses] = entry.results;
            const Words score =
                showsRatings() ? ratingInWords(entry.score, entry.provisional.value_or(false)) : figureOf(entry.score);
            View each = line(rankBadge(entry.rank), strong(asIs(entry.name)),
                             {score, figureOf(wins), figureOf(draws), figureOf(losses)}, false)
                            .fill(kWell, 12);
            table.add(entry.name == session.me().user.name ? each.fill(kWarmWell, 12).ring(kGold, 2) : each);
        }
        const auto turnTo = [this](const std::optional<std::string>& cursor) {
            return cursor ? Action([this, cursor] { fetch({.cursor = cursor}); }) : nullptr;
        };
        return column({table, errorText(requests.problem), pager(turnTo(page_->prev), turnTo(page_->next))});
    }

    int board_;
    int period_ = 0;
    std::vector<proto::ListedVariant> rated_;
    int variant_ = 0;
    bool variantChosen_ = false;
    int kind_ = 0;
    TextField search_;
    std::string searched_;
    std::optional<proto::BoardPage> page_;
};

}  // namespace

ScreenPtr leaderboardScreen(App& app) {
    return std::make_unique<Leaderboard>(app, proto::Ranking::Points);
}

ScreenPtr dailyLeaderboardScreen(App& app) {
    return std::make_unique<Leaderboard>(app, proto::Ranking::Daily);
}

}  // namespace noughts::desktop
