#include <random>

#include "client/desktop/art/artwork.hpp"
#include "client/desktop/board/board.hpp"
#include "client/desktop/screens/new_game/setup_panes.hpp"

namespace noughts::desktop {

namespace {

View portrait(ai::Level level, double side) {
    return picture(side, [level](Scene& scene, Rect box) { drawPortrait(scene, box, proto::nameOf(level)); });
}

class NewGame : public Screen {
public:
    using Screen::Screen;

    void load() override {
        requests.ask(proto::UserGet{}, [this](const proto::Profile& profile) { profile_ = profile; });
        requests.ask(proto::GameList{}, [this](const proto::GamesListed& listed) { unfinished_ = listed.games; });
    }

    View view(Size /*room*/) override {
        constexpr std::array<std::array<const char*, 2>, 5> kOpponents{{{"Online", "globe"},
                                                                        {"A friend", "send"},
                                                                        {"The computer", "robot"},
                                                                        {"Two players here", "device"},
                                                                        {"Puzzle", "rocket"}}};
        setup_.fit();
        View tabs = grid(kOpponents.size());
        for (int i = 0; const auto& [label, iconName] : kOpponents) {
            const Action choose = [this, i] {
                setup_.opponent = i;
                requests.problem.clear();
            };
            tabs.add(option(label, setup_.opponent == i++, choose, icon(iconName, 26)).pad(6, 8).gap(0));
        }
        const bool isPuzzle = setup_.opponent == Setup::kPuzzle;
        const View halves =
            isPuzzle ? grid(2, {dailyPuzzle(), randomPuzzle()}) : grid(2, {gameChoices(setup_), opponentChoices()});
        // At the top, so that the tabs stay under the pointer while the card changes its height.
        return sheet(980, {tabs, column().height(2).fill(kEdge, 1), View(halves).gap(26),
                           errorText(requests.problem).when(isPuzzle)})
            .top();
    }

private:
    /// The id of today's ranked try, if it is unfinished.
    [[nodiscard]] std::string rankedTry() const {
        for (const proto::OwnGame& own : unfinished_) {
            const auto day = own.game.puzzle ? own.game.puzzle->daily : std::nullopt;
            if (day && day->ranked && day->endsAt > session.serverDate()) return own.game.id;
        }
        return "";
    }

    /// The id of an unfinished game against the chosen step of the ladder, unless it is only for practice.
    [[nodiscard]] std::string savedClimb() const {
        const auto level = static_cast<ai::Level>(setup_.level);
        for (const proto::OwnGame& own : unfinished_) {
            const proto::Game& game = own.game;
            const bool against = game.players.x.level == level || game.players.o.level == level;
            if (setup_.onLadder() && against && game.startPly == 0) return game.id;
        }
        return "";
    }

    View opponentChoices() {
        constexpr std::array kStarts{"Find an opponent", "Get an invitation", "Start the game", "Start the game"};
        const Action begin = [this] { start(); };
        const View sides =
            options({"X, first", "O, second", "Either"}, setup_.side, [this](int side) { setup_.side = side; });
        View all = column().gap(10);
        if (setup_.opponent == Setup::kOnline) {
            const bool alone = session.server() == local::kPrivateServer && !session.privateServer().hosting.on;
            all.add(heading("Meet someone new"))
                .add(aside("You are paired with the next player who wants the same game and clock."));
            all.add(toggle("A bot will do", setup_.bots != 0, [this] { setup_.bots ^= 1; }));
            all.add(aside("Only this computer is on this server. To meet others, pick another, or host this one on "
                          "your network.")
                        .when(alone));
            all.add(button("Pick a server", "globe", [this] { app.open(serversScreen(app)); }).when(alone));
        } else if (setup_.opponent == Setup::kFriend) {
            const Action join = [this] { followCode(app, lookUp_, code_.text()); };
            all.add(field("Got a code from a friend?", code_, join, "K7PM-3XWD"));
            all.add(errorText(lookUp_.problem)).add(button("Join", "", join));
            all.add(heading("Or invite one, and play as")).add(sides);
            all.add(toggle("Rated", setup_.rated != 0, [this] { setup_.rated ^= 1; }).when(canBeRated()));
        } else {
            all.add(setup_.opponent == Setup::kHere ? seats_.view(begin) : column({levels(), sides}));
        }
        const char* label = savedClimb().empty() ? kStarts[setup_.opponent] : "Carry on with your game";
        const View go = button(label, "play", begin, kGold).height(54).enabled(!starting_.busy()).preferred();
        return all.add(spacer()).add(errorText(requests.problem)).add(go);
    }

    View levels() {
        constexpr std::array kLevels{"Easy", "Medium", "Hard"};
        View plain = grid(3);
        View ladder = grid(4);
        for (int i = 0; i <= static_cast<int>(ai::Level::Step8); ++i) {
            const auto level = static_cast<ai::Level>(i);
            const auto step = ai::ladderStep(level);
            const Action choose = [this, i, step] {
                setup_.level = i;
                if (step) setup_.game = 0;
            };
            const std::string name(step ? ai::playerName(level) : kLevels[i]);
            View choice =
                option(name.substr(name.rfind(' ') + 1), setup_.level == i, choose, portrait(level, step ? 38 : 52))
                    .pad(6, step ? 6 : 8)
                    .gap(2);
            (step ? ladder : plain).add(choice.enabled(step.value_or(0) <= profile_.ladder + 1));
        }
        return column({plain, aside("Or climb the ladder in Super. Beat one to meet the next.", true), ladder}).gap(8);
    }

    View dailyPuzzle() {
        const proto::DailyRecord& record = profile_.daily;
        const char* standing = record.solvedToday ? "You solved it. Well done! More tries today are for practice."
                                                  : "You have had today’s ranked try. More tries are for practice.";
        if (!record.triedToday)
            standing =
                "The same board for everyone. Only your first try is ranked, by fewest moves, and there are no hints.";
        if (!rankedTry().empty()) standing = "Your ranked try is waiting. It counts for the day on which it began.";
        const Action play = [this] {
            rankedTry().empty() ? create({.variant = "missile", .daily = true}) : app.play(rankedTry());
        };
        return column({heading("Today’s puzzle"), words({standing}),
                       well({icon("star"), strong("Streak: " + counted(record.streak, "day")).grow(),
                             aside("Best: " + std::to_string(record.bestStreak))}),
                       button("Today’s leaderboard", "trophy",
                              [this] { app.open(leaderboardScreen(app, proto::Ranking::Daily)); }),
                       spacer(),
                       button("Play today’s puzzle", "play", play, kGold)
                           .height(54)
                           .enabled(!starting_.busy() && !requests.busy())
                           .preferred()});
    }

    View randomPuzzle() {
        const auto level = [this](const char* label, ai::Difficulty difficulty, Colour colour) {
            return button(
                       label, "", [this, difficulty] { create({.variant = "missile", .difficulty = difficulty}); },
                       colour)
                .height(54)
                .enabled(!starting_.busy());
        };
        return column(
            {heading("A new puzzle"),
             row({sampleOf("missile", 130),
                  words({howToWin("missile") + " The cube and the cylinder can shield it."}).grow()})
                 .gap(16),
             spacer(),
             buttons({level("Easy", ai::Difficulty::Easy, kGreen), level("Medium", ai::Difficulty::Medium, kPaleBlue),
                      level("Hard", ai::Difficulty::Hard, kPalePink)})});
    }

    [[nodiscard]] bool canBeRated() const {
        return session.me().user.kind == proto::Kind::Person &&
               std::ranges::count(kRatedVariants, setup_.variant()) > 0;
    }

    void start() {
        const auto side = static_cast<proto::SideChoice>(setup_.side);
        session.prefer("setup", setup_.written());
        if (setup_.opponent == Setup::kOnline)
            return app.open(queueScreen(app, {setup_.variant(), setup_.time(), {}, setup_.bots != 0}));
        if (setup_.opponent == Setup::kFriend)
            return app.open(
                invitationScreen(app, {setup_.variant(), setup_.time(), canBeRated() && setup_.rated != 0, side}));
        if (setup_.opponent == Setup::kHere) {
            if (const auto seats = seats_.take()) create({setup_.variant(), setup_.time(), seats->x, seats->o});
            return;
        }
        if (!savedClimb().empty()) return app.play(savedClimb());
        proto::GameCreate game{setup_.variant(), setup_.time()};
        const bool first =
            side == proto::SideChoice::Random ? std::random_device()() % 2 == 0 : side == proto::SideChoice::X;
        (first ? game.o : game.x).computer = static_cast<ai::Level>(setup_.level);
        create(game);
    }

    void create(const proto::GameCreate& game) {
        if (starting_.busy()) return;
        requests.problem.clear();
        session.prefer("setup", setup_.written());
        session.ask(game, starting_.guarded([this](const proto::Answer& answer) {
            const auto* error = answer.as<proto::Error>();
            if (error == nullptr) {
                if (setup_.opponent == Setup::kHere) seats_.rememberNames();
                return app.play(answer.get<proto::GameMade>().gameId, seats_.seated());
            }
            if (error->seat) return seats_.refuse(*error->seat, error->message);
            requests.problem = error->message;
            // The server does not say whose token has ended.
            if (error->code == proto::ErrorCode::BadCredentials) seats_.check(requests);
        }));
    }

    Setup setup_ = Setup::read(session.preference("setup"));
    Seats seats_{app};
    TextField code_;
    Requests lookUp_{session};
    Requests starting_{session};
    proto::Profile profile_;
    std::vector<proto::OwnGame> unfinished_;
};

}  // namespace

ScreenPtr newGameScreen(App& app) {
    return std::make_unique<NewGame>(app);
}

}  // namespace noughts::desktop
