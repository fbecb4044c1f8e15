// Finished games: the list, and one of them move by move.

#include "client/desktop/board/board.hpp"
#include "client/desktop/language/languages.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

Words verdictOf(const BySide<Words>& names, std::optional<Side> winner, int seats) {
    if (seats == 1) return winner == Side::X ? tr("Solved") : tr("Not solved");
    if (!winner) return tr("{x} and {o} drew", {{"x", names.x}, {"o", names.o}});
    return tr("{winner} beat {loser}", {{"winner", names[*winner]}, {"loser", names[other(*winner)]}});
}

class Replays : public Screen {
public:
    using Screen::Screen;

    void load() override {
        requests.ask(
            proto::UserGames{.limit = 6, .cursor = cursors_.back(), .puzzles = puzzles_, .practice = !puzzles_},
            [this](const proto::GamesPage& page) { page_ = page; });
    }

    View view(Size /*room*/) override {
        const View kinds = options({tr("Games"), tr("Puzzles")}, puzzles_ ? 1 : 0, [this](int kind) {
            puzzles_ = kind == 1;
            cursors_.resize(1);
            load();
        });
        if (!page_) return sheet(700, {title(tr("Replays")), kinds, loading()});
        View list = column({prose(tr("Once you have finished one, you can watch it again here."))
                                .pad(0, 20)
                                .when(page_->games.empty())})
                        .gap(6);
        for (const proto::PastGame& game : page_->games) {
            const proto::ListedVariant variant = session.variant(game.variant);
            const Words verdict =
                verdictOf({shownName(game.players.x.user), shownName(game.players.o.user)}, game.winner, variant.seats);
            const Words terms = game.puzzle ? termsOf(variant, *game.puzzle) : termsOf(variant, game.time, game.rated);
            const View about =
                column({strong(verdict), aside(sideBySide({terms, game.startPly > 0 ? tr("Practice") : Words()}))})
                    .gap(0)
                    .grow();
            list.add(well({sampleOf(variant.board, 44), about, aside(dayAndTime(game.endedAt)), icon("forward")})
                         .onPress(verdict, [this, id = game.id] { app.open(replayScreen(app, id)); }));
        }
        const Action newer = [this] {
            cursors_.pop_back();
            load();
        };
        const Action older = [this] {
            cursors_.push_back(std::exchange(page_->next, std::nullopt));
            load();
        };
        return sheet(700, {title(tr("Replays")), kinds, errorText(requests.problem), list,
                           pager(cursors_.size() > 1 ? newer : nullptr, page_->next ? older : nullptr)});
    }

private:
    bool puzzles_ = false;
    std::vector<std::optional<std::string>> cursors_{std::nullopt};
    std::optional<proto::GamesPage> page_;
};

class ReplayScreen : public Screen {
public:
    ReplayScreen(App& owner, std::string id) : Screen(owner), id_(std::move(id)) {}

    void load() override {
        requests.ask(proto::GameGet{id_}, [this](const proto::OwnGame& own) { own_ = own; });
        requests.ask(proto::GameReplay{id_}, [this](const proto::Replay& replay) { buildPositions(replay); });
    }

    bool press(KeyPress stroke) override {
        const int last = static_cast<int>(positions_.size()) - 1;
        if (last < 0) return false;
        if (stroke.key == Key::Left || stroke.key == Key::Right) {
            stepTo(ply_ + (stroke.key == earlier() ? -1 : 1));
        } else if (stroke.key == Key::Home || stroke.key == Key::End) {
            stepTo(stroke.key == Key::Home ? 0 : last);
        } else {
            return false;
        }
        playing_ = false;
        return true;
    }

    [[nodiscard]] bool isMenu() const override { return false; }

    View view(Size room) override {
        if (positions_.empty()) return sheet(440, {loading()});
        const proto::Game& game = own_.game;
        const int last = static_cast<int>(positions_.size()) - 1;
        const proto::ListedVariant variant = session.variant(game.variant);
        const Seconds pace = variant.board.kind == proto::KindOfBoard::Missile ? 1.3 : 0.8;
        if (playing_ && app.device.now() >= steppedAt_ + pace) stepTo(ply_ + 1);
        playing_ = playing_ && ply_ < last;
        if (playing_) app.wakeAt(steppedAt_ + pace);

        const auto key = [this](const Words& label, const char* iconName, Key which) {
            return iconButton(label, iconName, [this, which] { press({which}); }).repeating();
        };
        const Action playOrPause = [this, last] {
            playing_ = !playing_;
            if (playing_) stepTo(ply_ == last ? 0 : ply_ + 1);
        };
        const View keys =
            row({key(tr("First move"), "first", Key::Home), key(tr("Previous move"), "back", earlier()),
                 iconButton(tr("Play or pause"), playing_ ? "pause" : "play", playOrPause, kGold).width(70).preferred(),
                 key(tr("Next move"), "forward", mirrored(earlier())),
                 key(trIn("go to the end of a game", "Last move"), "last", Key::End)})
                .middle();
        Appearance appearance = appearanceOf(session);
        appearance.own = own_.marks.value_or(appearance.own);
        const BySide<Words> names{shownName(game.players.x), shownName(game.players.o)};
        View seats = column().gap(6);
        for (const Side side : kSides) seats.add(row({markTile(side, appearance, 36), strong(names[side]).grow()}));
        const bool decided = game.result && game.result->outcome.reason != Reason::Aborted;
        const View panel =
            card({title(tr("Replay")), seats.when(variant.seats > 1),
                  prose(decided ? verdictOf(names, game.result->outcome.winner, variant.seats) : Words()),
                  words({tr("Move {number} of {total}", {{"number", ply_}, {"total", last}}), 20, true, kText, true}),
                  progressBar(last == 0 ? 1 : 1.0 * ply_ / last), keys, aside(termsOf(variant, game), true)});
        return boardBeside({variant.board, positions_[ply_], appearance}, panel, room);
    }

private:
    /// The arrow that points back along the text.
    static Key earlier() { return language().rightToLeft ? Key::Right : Key::Left; }

    void buildPositions(const proto::Replay& replay) {
        const proto::Game& game = own_.game;
        if (game.id.empty() || !positions_.empty()) return;
        positions_ = {{game.puzzle ? proto::Position{.board = game.puzzle->start}
                                   : emptyPosition(session.variant(game.variant).board)}};
        for (const proto::ReplayedMove& each : replay.moves) {
            const proto::Position before = positions_.back().position;
            ShownPosition next{.position = each.position.value_or(before),
                               .move = each.move,
                               .before = before,
                               .flight = each.flight.value_or(Cells{})};
            if (!each.position) put(next.position.board, each.move.cell(), letter(each.by));
            if (each.boards) next.position.boards = each.boards;
            positions_.push_back(std::move(next));
        }
        if (game.result) positions_.back().line = game.result->line;
        steppedAt_ = app.device.now();
    }

    void stepTo(int ply) {
        ply = std::clamp(ply, 0, static_cast<int>(positions_.size()) - 1);
        steppedAt_ = app.device.now();
        ShownPosition& shown = positions_[ply];
        shown.movedAt = shown.endedAt = ply == ply_ + 1 ? steppedAt_ : kLongAgo;
        shown.firedAt = shown.movedAt + kSlide;
        if (std::exchange(ply_, ply) != ply - 1) return;
        app.sound(symbolAt(shown.position.board, shown.move->cell()) == 'o' ? "moveO" : "moveX");
        for (const auto& [effect, at] : shown.effects()) app.sound(effect, at - steppedAt_);
    }

    std::string id_;
    proto::OwnGame own_;
    std::vector<ShownPosition> positions_;
    int ply_ = 0;
    bool playing_ = true;
    Seconds steppedAt_ = 0;
};

}  // namespace

ScreenPtr replaysScreen(App& app) {
    return std::make_unique<Replays>(app);
}

ScreenPtr replayScreen(App& app, const std::string& id) {
    return std::make_unique<ReplayScreen>(app, id);
}

}  // namespace noughts::desktop
