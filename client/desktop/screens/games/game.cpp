#include "client/desktop/art/artwork.hpp"
#include "client/desktop/board/board.hpp"
#include "client/desktop/play/status.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/turns_by_days.hpp"

namespace noughts::desktop {

namespace {

class GameScreen : public Screen {
public:
    GameScreen(App& owner, const std::string& id, std::vector<local::KnownPlayer> seated)
        : Screen(owner),
          live_({session, app.device.now, [this](const std::string& tune, Seconds delay) { app.sound(tune, delay); }},
                id),
          seated_(std::move(seated)) {}

    void load() override {
        live_.load();
        turns_.load();
    }

    bool hear(const sdk::Event& event) override {
        const bool wasRunning = running();
        const bool heard = live_.hear(event);
        turns_.hear(event);
        // Any open question was about a game that is now over.
        if (wasRunning && !running()) app.popUp(nullptr);
        // With a short break, the next game covers the result before it can be read.
        const auto* next = std::get_if<proto::GameStarted>(&event);
        if (next != nullptr && next->own.game.tournament && app.device.now() < live_.shown().endedAt + kResultIsRead)
            app.notify(tr("Last game: {result}", {{"result", headline(live_)}}));
        return heard;
    }

    void leave(bool quitting, const Action& go) override {
        const bool goesOn = isByDays(live_.game().time) && !live_.shown().unsent;
        running() && !goesOn && !absentPlayer()
            ? app.popUp(leavingDialog(app, live_.own(), live_.shown().unsent, quitting, go))
            : go();
    }

    [[nodiscard]] bool isMenu() const override { return false; }
    [[nodiscard]] bool mustNotBeReplaced() const override { return running(); }
    /// A game that waits for a sign-in is not looked at, so its clock stands.
    [[nodiscard]] std::string gameId() const override { return absentPlayer() ? "" : live_.id(); }
    [[nodiscard]] bool showsAClock() const override { return isRealTime(live_.game().time); }

    View view(Size room) override {
        if (!live_.loaded()) {
            requests.problem = live_.remark();
            return sheet(440, {loading()});
        }
        if (const auto name = absentPlayer()) return waitingFor(*name);
        app.wakeAt(live_.tick());
        const proto::Game& game = live_.game();
        Appearance appearance = appearanceOf(session);
        appearance.own = live_.own().marks.value_or(appearance.own);
        Board board{live_.variant().board, live_.shown(), appearance, live_.mover(), {}, live_.picked()};
        board.choose = [this](Cell cell) { live_.choose(cell); };
        if (const auto& hint = live_.hint()) board.hints.push_back(hint->move);
        if (game.clock && (game.clock->abortIn || game.clock->abandonIn || game.clock->startsIn) && live_.countsDown())
            app.wakeAt(app.device.now() + 0.5);

        const Side near = live_.own().you.size() == 1 ? live_.own().you.front() : Side::O;
        const View panel = game.puzzle ? column({progress(), status()})
                                       : column({seatView(app, live_, other(near), appearance), status(),
                                                 seatView(app, live_, near, appearance)});
        View page = boardBeside(std::move(board), panel, room);
        if (won())
            page.add(column().paint(
                         [since = live_.shown().endedAt](Scene& scene, Rect) { drawConfetti(scene, since + 0.3); }))
                .gap(0);
        return page;
    }

private:
    static constexpr Seconds kResultIsRead = 3;
    /// So long after a game, whoever asks for a rematch may be someone else.
    static constexpr Seconds kSeatsAreKept = 600;

    [[nodiscard]] bool running() const { return live_.loaded() && !live_.game().result && !live_.own().you.empty(); }

    [[nodiscard]] bool inTournament() const { return live_.game().tournament && !live_.own().you.empty(); }

    [[nodiscard]] bool won() const {
        const auto& result = live_.game().result;
        return result && result->outcome.winner && live_.moves(*result->outcome.winner);
    }

    /// An account that could lose this game at one device, and is neither remembered nor signed in at its seat.
    [[nodiscard]] std::optional<std::string> absentPlayer() const {
        if (!running() || live_.game().online) return std::nullopt;
        for (const Side side : live_.own().you) {
            const auto& user = live_.game().players[side].user;
            const bool isOther = user.kind == proto::Kind::Person && user.name != session.me().user.name;
            if (isOther && !tokenAt(side)) return user.name;
        }
        return std::nullopt;
    }

    View waitingFor(const std::string& name) {
        return sheet(440, {title(tr("This game is waiting")),
                           prose(tr("It counts for {name}, who has to sign in before it goes on.", {{"name", name}})),
                           buttons({button(tr("Not now"), "", [this] { app.back(); }),
                                    button(
                                        tr("Sign in to play on"), "person", [this, name] { askToSignIn(name); }, kGold)
                                        .preferred()})});
    }

    View progress() {
        const proto::Game& game = live_.game();
        const View sphere = picture(50, [](Scene& scene, Rect box) {
            scene.fill(box, kCell, 12);
            drawPiece(scene, box, 'S');
        });
        return row({sphere, strong(movesInWords(game.position.ply), 22).grow(),
                    strong(tr("Par {moves}", {{"moves", game.puzzle->par}}), 22).pad(10, 0)})
            .gap(12)
            .pad(8, 8)
            .fill(kCard, 18)
            .shadow();
    }

    View status() {
        const proto::Game& game = live_.game();
        const Words pressing = pressingNews(live_);
        const bool remarks = pressing.empty() && !live_.remark().empty();
        const Words text = remarks ? live_.remark() : pressing.empty() ? detail(live_) : pressing;
        // It has room for two lines, so that the buttons stay where they are.
        const View line =
            row({column().height(46), words({text, 18, remarks || game.offer, remarks ? kAlarm : kText, true}).grow()})
                .gap(0);
        const Words gained = gains(live_);
        View box = card({title(headline(live_)), line, words({gained, 18, true, kAccent, true}).when(!gained.empty()),
                         errorText(requests.problem), actions(), errorText(remarks ? Words() : live_.remark()),
                         aside(termsOf(live_.variant(), game), true), aside(footnote(), true)});
        box.gap(8).pad(18, 16);
        return won() ? box.fill(kWarmWell, 22).ring(kGold, 3) : box;
    }

    [[nodiscard]] Words footnote() const {
        const proto::Game& game = live_.game();
        if (game.result && inTournament()) return tr("If you have another game, it opens by itself.");
        if (game.result)
            return game.series.draws > 0 ? tr("{count, plural, one {# draw} other {# draws}} in this match",
                                              {{"count", game.series.draws}})
                                         : Words();
        if (const auto& host = live_.own().host)
            return tr("This game is at {name}’s device. To finish it here, {name} has to sign in.",
                      {{"name", host->name}});
        if (live_.own().you.empty()) return tr("You are watching.");
        if (const auto claimAt = sdk::claimWorthTelling(game, session.serverDate())) {
            return live_.mover() ? tr("Unless you move, your opponent can claim this game from {date}.",
                                      {{"date", dayAndTime(*claimAt)}})
                                 : tr("Unless your opponent moves, you can claim this game from {date}.",
                                      {{"date", dayAndTime(*claimAt)}});
        }
        if (game.puzzle && game.puzzle->daily)
            return game.puzzle->daily->ranked ? tr("This try is ranked, so there are no hints")
                                              : tr("Practice: only the first try of a day is ranked");
        return game.position.boards
                   ? sentences({tr("The cell you pick sends the next player to that board."), rulesOf(live_.variant())})
                   : Words();
    }

    View act(const Words& label, const char* iconName, const proto::Request& request, Colour colour = kWell) {
        return button(label, iconName, [this, request] { live_.act(request); }, colour);
    }

    View askFirst(const Words& label, const char* iconName, const Words& question, const Words& text,
                  const proto::Request& request) {
        const Action agreed = [this, request] { live_.act(request); };
        return button(label, iconName,
                      [=, this] { app.popUp(questionDialog(app, question, text, label, tr("Keep playing"), agreed)); });
    }

    [[nodiscard]] proto::Request acceptanceOf(proto::OfferKind offered) const {
        const proto::Game& game = live_.game();
        if (offered == proto::OfferKind::Draw) return proto::GameDraw{game.id};
        if (offered == proto::OfferKind::TakeBack) return proto::GameAcceptTakeBack{game.id, game.position.ply};
        return proto::GameRematch{game.id};
    }

    [[nodiscard]] bool mayAskTakeBack() const {
        const proto::Game& game = live_.game();
        const bool hasBot =
            game.players.x.user.kind == proto::Kind::Bot || game.players.o.user.kind == proto::Kind::Bot;
        const bool moved = game.position.board.cells.find(letter(live_.own().you.front())) != std::string::npos;
        return moved && !game.rated && !game.tournament && !hasBot && !game.offer;
    }

    View actions() {
        const proto::Game& game = live_.game();
        View all = grid(2);
        if (live_.own().you.empty()) return game.result ? replay() : View();
        if (game.offer && !live_.moves(game.offer->by)) {
            all.add(act(tr("Accept"), "tick", acceptanceOf(game.offer->kind), kGold));
            all.add(act(tr("Decline"), "close", proto::GameDecline{game.id}));
        } else {
            all.add(nextByDays());
            all.add(act(trIn("take an offer back", "Withdraw"), "close", proto::GameDecline{game.id})
                        .when(game.offer.has_value()));
            game.result ? addEndings(all) : addInPlay(all);
        }
        const Action say = [this] { app.popUp(emoteDialog(app, live_.game().id)); };
        all.add(button(tr("Say…"), "smile", say, won() ? kCard : kWell).when(game.online));
        // An odd one out takes the whole width.
        const View last = all->children.size() % 2 == 1 ? all->children.back() : View();
        if (last) all->children.pop_back();
        return column({all.when(!all->children.empty()), last}).gap(8);
    }

    /// Leads on to the most urgent other game by days, once nothing is left to do in this one.
    View nextByDays() {
        const auto next = turns_.first(live_.id());
        if (!next || !isByDays(live_.game().time) || live_.mover() || live_.shown().unsent) return {};
        return button(tr("Next game"), "play", [this, id = *next] { app.play(id); }, kGold);
    }

    void addInPlay(View all) {
        const proto::Game& game = live_.game();
        const bool hinted = live_.computerSide() || (game.puzzle && !game.puzzle->daily);
        all.add(button(tr("Hint"), "bulb", [this] { live_.askForHint(); }).when(hinted));
        if (live_.computerSide()) {
            const bool moved =
                game.position.board.cells.find(letter(other(*live_.computerSide()))) != std::string::npos;
            all.add(button(tr("Take back"), "undo", [this] { takeBack(); }).enabled(moved));
        } else if (game.online) {
            const bool canClaim = game.claimAt && *game.claimAt <= session.serverDate() && !live_.mover();
            all.add(act(game.canAbort ? tr("End game") : tr("Claim the win"), "flag", proto::GameClaim{game.id}, kGold)
                        .when(canClaim));
            all.add(act(tr("Offer draw"), "equal", proto::GameDraw{game.id}).when(!game.offer));
            all.add(act(tr("Take back"), "undo", proto::GameAskTakeBack{game.id, game.position.ply})
                        .when(mayAskTakeBack()));
        } else if (live_.atOneDevice()) {
            all.add(askFirst(trIn("result", "Draw"), "equal", tr("Call it a draw?"),
                             tr("The game ends now, and nobody wins."), proto::GameDraw{game.id}));
        }
        all.add(button(tr("Save"), "save", [this] { app.back(); }).when(!game.online || !game.time)).add(givingUp());
    }

    View givingUp() {
        const proto::Game& game = live_.game();
        if (game.puzzle) {
            const bool ranked = game.puzzle->daily && game.puzzle->daily->ranked;
            return askFirst(tr("Give up"), "flag", tr("Give up?"),
                            ranked ? tr("This is your one ranked try of today. The next will be for practice.")
                                   : tr("This try ends, and you can start another."),
                            proto::GameResign{game.id});
        }
        if (game.canAbort) {
            return askFirst(tr("Abort"), "close", tr("Abort this game?"),
                            tr("The game ends now, and counts for nobody."), proto::GameAbort{game.id});
        }
        const Words warning =
            live_.atOneDevice() && game.position.turn
                ? tr("{name} will lose this game.", {{"name", game.players[*game.position.turn].user.name}})
                : tr("You will lose this game.");
        return askFirst(tr("Resign"), "flag", tr("Resign?"), warning, proto::GameResign{game.id});
    }

    /// Asks first, unless the game is for practice already.
    void takeBack() {
        const Action go = [this] { live_.takeBack(); };
        if (live_.game().startPly > 0) return go();
        const Words text = ladderStep() > 0 ? tr("The game becomes practice: winning it will not open the next step.")
                                            : tr("The game becomes practice, and counts for nothing.");
        app.popUp(questionDialog(app, tr("Take back your move?"), text, tr("Take back"), tr("Keep playing"), go));
    }

    /// 0 unless the opponent is one of the ladder's.
    [[nodiscard]] int ladderStep() const {
        const auto side = live_.computerSide();
        return side ? ai::ladderStep(live_.game().players[*side].level.value_or(ai::Level::Easy)).value_or(0) : 0;
    }

    void addEndings(View all) {
        const proto::Game& game = live_.game();
        const Colour plain = won() ? kCard : kWell;
        if (inTournament()) {
            const Action standings = [this, code = game.tournament->code.value_or("")] { app.showTournament(code); };
            all.add(button(tr("Standings"), "trophy", standings, kGold).preferred()).add(replay().fill(plain, 14));
            return;
        }
        const Action another = [this] {
            session.ask(proto::ActivityReport{proto::Activity::NewGame});
            app.restart({playScreen, newGameScreen});
        };
        const bool alone = live_.variant().seats == 1;
        const Words again = alone ? tr("Try again") : game.online ? tr("Rematch") : tr("Next round");
        all.add(nextOpponent());
        const Action playAgain = [this, id = game.rematchId] { id ? app.play(*id) : rematch(); };
        const Action summary = [this] { app.open(summaryScreen(app, live_.game())); };
        all.add(button(again, "again", playAgain, kGold).when(game.rematchId || !game.offer));
        all.add(button(tr("New game"), "play", another, plain)).add(replay().fill(plain, 14));
        all.add(button(game.online ? tr("Summary") : tr("End match"), "chart", summary, plain).when(!alone));
    }

    /// A player at this device who is neither remembered nor still sitting here is asked for their password.
    void rematch() {
        const proto::Game& game = live_.game();
        if (!live_.atOneDevice()) return live_.act(proto::GameRematch{game.id});
        if (app.device.now() > std::max(live_.shown().endedAt, signedInAt_) + kSeatsAreKept) seated_.clear();
        const proto::GameRematch request{game.id, tokenAt(Side::X), tokenAt(Side::O)};
        requests.ask(request, {}, [this](const proto::Error& error) {
            if (error.seat) return askToSignIn(live_.game().players[*error.seat].user.name);
            requests.problem = reasonOf(error);
        });
    }

    [[nodiscard]] std::optional<std::string> tokenAt(Side side) const {
        for (const auto& players : {seated_, session.players()}) {
            const auto found =
                std::ranges::find(players, live_.game().players[side].user.name, &local::KnownPlayer::name);
            if (found != players.end()) return found->token;
        }
        return std::nullopt;
    }

    void askToSignIn(const std::string& name) {
        const auto seat = [this](const local::KnownPlayer& player) {
            seated_.insert(seated_.begin(), player);
            signedInAt_ = app.device.now();
            if (live_.game().result) rematch();
        };
        app.popUp(signInDialog(app, false, seat, name));
    }

    /// Once a step of the ladder is beaten.
    View nextOpponent() {
        const proto::Game& game = live_.game();
        const int step = ladderStep();
        if (!won() || game.startPly > 0 || step == 0 || step >= ai::kLadderSteps) return {};
        const proto::GameCreate next{
            .variant = game.variant, .time = game.time, .o = {.computer = ai::ladderLevel(step + 1)}};
        const Action climb = [this, next] { createGame(next); };
        return button(tr("Climb on"), "ladder", climb, kGreen).enabled(!requests.busy());
    }

    View replay() {
        return button(tr("Replay"), "eye", [this] { app.open(replayScreen(app, live_.game().id)); });
    }

    LiveGame live_;
    TurnsByDays turns_{requests};
    std::vector<local::KnownPlayer> seated_;
    Seconds signedInAt_ = kLongAgo;
};

}  // namespace

ScreenPtr gameScreen(App& app, const std::string& id, std::vector<local::KnownPlayer> seated) {
    return std::make_unique<GameScreen>(app, id, std::move(seated));
}

}  // namespace noughts::desktop
