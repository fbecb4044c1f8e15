#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

namespace {

View savedRow(const View& picture, Views cells, const View& actions) {
    constexpr std::array kShares{3.2, 1.7, 1.6, 1.6};
    View line = row({picture}).gap(12).pad(10, 0);
    for (std::size_t i = 0; View cell : cells) line.add(cell.grow(kShares[i++]));
    return line.add(View(actions).width(188));
}

class SavedGames : public Screen {
public:
    using Screen::Screen;

    void load() override {
        requests.ask(proto::GameList{}, [this](const proto::GamesListed& listed) {
            games_ = listed.games;
            std::sort(games_->begin(), games_->end(), [](const proto::OwnGame& a, const proto::OwnGame& b) {
                return std::tie(a.game.movedAt, a.game.id) > std::tie(b.game.movedAt, b.game.id);
            });
        });
    }

    bool hear(const sdk::Event& event) override {
        if (std::holds_alternative<proto::GameMoved>(event) || std::holds_alternative<proto::GameOver>(event)) load();
        return false;
    }

    View view(Size /*room*/) override {
        if (!games_) return sheet(560, {title(tr("Load game")), loading()});
        if (games_->empty()) {
            return sheet(560,
                         {title(tr("Load game")),
                          prose(tr("No game is waiting for {name}. Any that you leave before its end will be here.",
                                   {{"name", session.me().user.name}})),
                          button(
                              tr("New game"), "play", [this] { app.restart({playScreen, newGameScreen}); }, kGold)
                              .preferred()});
        }
        const std::size_t pages = (games_->size() + kPage - 1) / kPage;
        page_ = std::min(page_, pages - 1);
        View table =
            column({savedRow(column().width(60),
                             {aside(trIn("one that is played", "Game")), aside(trIn("whose turn it is", "Turn")),
                              aside(trIn("where the next move goes", "Play in")), aside(tr("Last move"))},
                             column())})
                .gap(6);
        for (std::size_t i = page_ * kPage; i < std::min(games_->size(), (page_ + 1) * kPage); ++i)
            table.add(entry((*games_)[i]));
        const View turn = pager(page_ > 0 ? Action([this] { --page_; }) : nullptr,
                                page_ + 1 < pages ? Action([this] { ++page_; }) : nullptr);
        return sheet(980, {title(tr("Load game")), errorText(requests.problem), table, turn});
    }

private:
    static constexpr std::size_t kPage = 6;

    View entry(const proto::OwnGame& own) {
        const proto::Game& game = own.game;
        const proto::ListedVariant variant = session.variant(game.variant);
        const bool alone = variant.seats == 1;
        const Words company = alone ? titleOf(variant) : listOf({shownName(game.players.x), shownName(game.players.o)});
        const Words name = own.name ? asIs(*own.name) : company;
        const Side turn = game.position.turn.value_or(Side::X);
        const Action play = [this, id = game.id, ours = !own.you.empty()] {
            ours ? app.play(id) : playAsItsHost(id, session.players());
        };
        const Action rename = [this, own] { app.popUp(renameDialog(app, own, [this] { load(); })); };
        const View actions =
            row({button(trIn("verb", "Play"), "", play, kGold)
                     .onPress(asIs("Play " + name.english()), play)
                     .grow()
                     .preferred(),
                 iconButton(tr("Rename {game}", {{"game", name}}), "pencil", rename, kCard),
                 iconButton(tr("End {game}", {{"game", name}}), "close", [this, game] { end(game); }, kAlarmWell)});
        const View about =
            column({strong(name), aside(company).when(own.name && !alone), aside(termsOf(variant, game))}).gap(0);
        const Words mover =
            alone ? tr("You")
                  : tr("{name} ({mark})", {{"name", shownName(game.players[turn])}, {"mark", capital(turn)}});
        const Words anywhere = variant.board.gravity ? tr("any open column") : tr("any empty cell");
        const Words where = game.position.boards ? whereToPlay(game.position.legal) : alone ? asIs("–") : anywhere;
        return savedRow(thumbnail(variant.board, game.position, 60, appearanceOf(session)),
                        {about, words({mover, 17}), words({where, 17}), aside(dayAndTime(game.movedAt))}, actions)
            .pad(10, 6)
            .fill(kWell, 14);
    }

    /// Only whoever started a game at one device moves in it, which is often another of this computer's players.
    void playAsItsHost(const std::string& id, std::vector<local::KnownPlayer> players) {
        if (players.empty()) return app.play(id);
        const local::KnownPlayer player = players.back();
        players.pop_back();
        session.askSeparately(
            player.token, proto::GameGet{id}, requests.expecting<proto::OwnGame>([=, this](const proto::OwnGame& own) {
                if (own.you.empty()) return playAsItsHost(id, players);
                session.become(player);
                app.notify(tr("Carrying on as {name}, who started this game.", {{"name", player.name}}));
                app.play(id);
            }));
    }

    void end(const proto::Game& game) {
        const Ending ending = endingOf(game);
        app.popUp(questionDialog(app, ending.question, ending.warning, ending.verb, tr("Keep it"), [this, ending] {
            session.ask(ending.request, requests.expecting<proto::Done>([this](const proto::Done&) { load(); }));
        }));
    }

    std::optional<std::vector<proto::OwnGame>> games_;
    std::size_t page_ = 0;
};

}  // namespace

ScreenPtr savedGamesScreen(App& app) {
    return std::make_unique<SavedGames>(app);
}

}  // namespace noughts::desktop
