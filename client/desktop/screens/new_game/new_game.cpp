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
        const std::array<std::pair<Words, const char*>, 5> opponents{{{tr("Online"), "globe"},
                                                                      {tr("A friend"), "send"},
                                                                      {tr("The computer"), "robot"},
                                                                      {tr("Two players here"), "device"},
                                                                      {tr("Puzzle"), "rocket"}}};
        const proto::Catalogue& catalogue = session.catalogue();
        if (catalogue.variants.empty()) return sheet(560, {title(tr("New game")), loading()});
        setup_.fit(catalogue);
        // The chosen step may have been open only in the game that was chosen before.
        if (setup_.onLadder() && !profile_.user.name.empty()) {
            setup_.level = std::min(setup_.level, static_cast<int>(ai::ladderLevel(openStep(ladderGame()))));
        }
        const auto puzzle = sdk::findPuzzle(catalogue);
        View tabs = grid(puzzle ? Setup::kPuzzle + 1 : Setup::kPuzzle);
        for (int i = 0; const auto& [label, iconName] : opponents) {
            if (i == tabs->columns) break;
            const Action choose = [this, i] {
                setup_.opponent = i;
                requests.problem.clear();
            };
            tabs.add(option(label, setup_.opponent == i++, choose, icon(iconName, 26)).pad(6, 8).gap(0));
        }
        const bool isPuzzle = setup_.opponent == Setup::kPuzzle;
        const View halves = isPuzzle ? grid(2, {dailyPuzzle(puzzle->name), randomPuzzle(*puzzle)})
                                     : grid(2, {gameChoices(setup_, catalogue), opponentChoices()});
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

    /// The chosen game if it has a ladder, and otherwise the first that has one.
    [[nodiscard]] proto::ListedVariant ladderGame() const {
        proto::ListedVariant chosen = session.variant(setup_.variantName());
        const auto& variants = session.catalogue().variants;
        const auto first = std::ranges::find_if(variants, &proto::ListedVariant::ladder);
        if (chosen.ladder || first == variants.end()) return chosen;
        return *first;
    }

    /// The highest step of a game's ladder that the player may choose.
    [[nodiscard]] int openStep(const proto::ListedVariant& game) const {
        const auto found = std::ranges::find(profile_.ladders, game.name, &proto::Keyed<int>::key);
        return found == profile_.ladders.end() ? 1 : std::min(found->value + 1, ai::kLadderSteps);
    }

    /// The id of an unfinished game against the chosen step of the ladder, unless it is only for practice.
    [[nodiscard]] std::string savedClimb() const {
        const auto level = static_cast<ai::Level>(setup_.level);
        for (const proto::OwnGame& own : unfinished_) {
            const proto::Game& game = own.game;
            const bool against = game.players.x.level == level || game.players.o.level == level;
            if (setup_.onLadder() && against && game.variant == ladderGame().name && game.startPly == 0) return game.id;
        }
        return "";
    }

    View opponentChoices() {
        const std::array starts{tr("Find an opponent"), tr("Get an invitation"), tr("Start the game"),
                                tr("Start the game")};
        const Action begin = [this] { start(); };
        const View sides = options({tr("X, first"), tr("O, second"), tr("Either")}, setup_.side,
                                   [this](int side) { setup_.side = side; });
        View all = column().gap(10);
        if (setup_.opponent == Setup::kOnline) {
            const bool alone = session.server() == local::kPrivateServer && !session.privateServer().hosting.on;
            all.add(heading(tr("Meet someone new")))
                .add(aside(tr("You are paired with the next player who wants the same game and clock.")));
            all.add(toggle(tr("A bot will do"), setup_.bots != 0, [this] { setup_.bots ^= 1; }));
            all.add(aside(tr("Only this computer is on this server. To meet others, pick another, or host this one on "
                             "your network."))
                        .when(alone));
            all.add(button(tr("Pick a server"), "globe", opens(serversScreen)).when(alone)).add(presets().when(!alone));
        } else if (setup_.opponent == Setup::kFriend) {
            const Action join = [this] { followCode(app, lookUp_, code_.text()); };
            all.add(field(tr("Got a code from a friend?"), code_, join, asIs("K7PM-3XWD")));
            all.add(errorText(lookUp_.problem)).add(button(tr("Join"), "", join));
            all.add(heading(tr("Or invite one, and play as"))).add(sides);
            all.add(toggle(tr("Rated"), setup_.rated != 0, [this] { setup_.rated ^= 1; }).when(canBeRated()));
        } else {
            all.add(setup_.opponent == Setup::kHere ? seats_.view(begin) : column({levels(), sides}));
        }
        const Words label = savedClimb().empty() ? starts[setup_.opponent] : tr("Carry on with your game");
        const View go = button(label, "play", begin, kGold).height(54).enabled(!starting_.busy()).preferred();
        return all.add(spacer()).add(errorText(requests.problem)).add(go);
    }

    /// The few queues that all clients offer, where an opponent is likeliest.
    View presets() {
        View all = column({heading(tr("Popular games"))}).gap(6);
        for (const proto::ListedVariant& each : session.catalogue().variants) {
            if (!each.preset) continue;
            const proto::QueueJoin wish{each.name, each.time, {}, setup_.bots != 0};
            all.add(button(sideBySide({translated(*each.preset), timeName(each.time)}), "",
                           [this, wish] { app.open(queueScreen(app, wish)); }));
        }
        return all.when(all->children.size() > 1);
    }

    View levels() {
        const proto::ListedVariant climbed = ladderGame();
        const std::array names{tr("Easy"),
                               tr("Medium"),
                               tr("Hard"),
                               trIn("a computer opponent", "Snail"),
                               trIn("a computer opponent", "Duck"),
                               trIn("a computer opponent", "Hare"),
                               trIn("a computer opponent", "Beaver"),
                               trIn("a computer opponent", "Crow"),
                               trIn("a computer opponent", "Fox"),
                               trIn("a computer opponent", "Owl"),
                               trIn("a computer opponent", "Dragon")};
        View plain = grid(3);
        View ladder = grid(4);
        for (int i = 0; i <= static_cast<int>(ai::Level::Step8); ++i) {
            const auto level = static_cast<ai::Level>(i);
            const auto step = ai::ladderStep(level);
            const Action choose = [this, i, step, climbed] {
                setup_.level = i;
                if (step) setup_.choose(climbed);
            };

            View choice = option(names.at(i), setup_.level == i, choose, portrait(level, step ? 38 : 52))
                              .pad(6, step ? 6 : 8)
                              .gap(2);
            (step ? ladder : plain).add(choice.enabled(step.value_or(0) <= openStep(climbed)));
        }
        if (!climbed.ladder) return plain;
        return column(
                   {plain,
                    aside(tr("Or climb the ladder in {game}. Beat one to meet the next.", {{"game", titleOf(climbed)}}),
                          true),
                    ladder})
            .gap(8);
    }

    View dailyPuzzle(const std::string& variant) {
        const proto::DailyRecord& record = profile_.daily;
        Words standing = record.solvedToday ? tr("You solved it. Well done! More tries today are for practice.")
                                            : tr("You have had today’s ranked try. More tries are for practice.");
        if (!record.triedToday)
            standing = tr(
                "The same board for everyone. Only your first try is ranked, by fewest moves, and there are no hints.");
        if (!rankedTry().empty()) standing = tr("Your ranked try is waiting. It counts for the day on which it began.");
        const Action play = [this, variant] {
            rankedTry().empty() ? create({.variant = variant, .daily = true}) : app.play(rankedTry());
        };
        return column(
            {heading(tr("Today’s puzzle")), words({standing}),
             well({icon("star"),
                   strong(tr("Streak: {count, plural, one {# day} other {# days}}", {{"count", record.streak}})).grow(),
                   aside(trIn("the longest streak of days", "Best: {count}", {{"count", record.bestStreak}}))}),
             button(tr("Today’s leaderboard"), "trophy", opens(dailyLeaderboardScreen)), spacer(),
             button(tr("Play today’s puzzle"), "play", play, kGold)
                 .height(54)
                 .enabled(!starting_.busy() && !requests.busy())
                 .preferred()});
    }

    View randomPuzzle(const proto::ListedVariant& puzzle) {
        const auto level = [&](const Words& label, ai::Difficulty difficulty, Colour colour) {
            const proto::GameCreate game{.variant = puzzle.name, .difficulty = difficulty};
            return button(label, "", [this, game] { create(game); }, colour).height(54).enabled(!starting_.busy());
        };
        return column(
            {heading(tr("A new puzzle")),
             row({sampleOf(puzzle.board, 130),
                  words({sentences({rulesOf(puzzle), tr("The cube and the cylinder can shield the sphere.")})}).grow()})
                 .gap(16),
             spacer(),
             buttons({level(tr("Easy"), ai::Difficulty::Easy, kGreen),
                      level(tr("Medium"), ai::Difficulty::Medium, kPaleBlue),
                      level(tr("Hard"), ai::Difficulty::Hard, kPalePink)})});
    }

    [[nodiscard]] bool canBeRated() const {
        return session.me().user.kind == proto::Kind::Person && session.variant(setup_.variantName()).rated;
    }

    void start() {
        const auto side = static_cast<proto::SideChoice>(setup_.side);
        const std::string variant = session.variant(setup_.variantName()).name;
        session.prefer(kSetupKey, setup_.written());
        if (setup_.opponent == Setup::kOnline)
            return app.open(queueScreen(app, {variant, setup_.time(), {}, setup_.bots != 0}));
        if (setup_.opponent == Setup::kFriend)
            return app.open(invitationScreen(app, {variant, setup_.time(), canBeRated() && setup_.rated != 0, side}));
        if (setup_.opponent == Setup::kHere) {
            if (const auto seats = seats_.take()) create({variant, setup_.time(), seats->x, seats->o});
            return;
        }
        if (!savedClimb().empty()) return app.play(savedClimb());
        proto::GameCreate game{variant, setup_.time()};
        const bool first =
            side == proto::SideChoice::Random ? std::random_device()() % 2 == 0 : side == proto::SideChoice::X;
        (first ? game.o : game.x).computer = static_cast<ai::Level>(setup_.level);
        create(game);
    }

    void create(const proto::GameCreate& game) {
        if (starting_.busy()) return;
        requests.problem.clear();
        session.prefer(kSetupKey, setup_.written());
        const auto made = [this](const proto::GameMade& started) {
            if (setup_.opponent == Setup::kHere) seats_.rememberNames();
            app.play(started.gameId, seats_.seated());
        };
        starting_.ask(game, made, [this](const proto::Error& error) {
            if (error.seat && error.code == proto::ErrorCode::BadName)
                return seats_.refuse(*error.seat, reasonOf(error));
            // Both seats' tokens may have ended, and the server names only the first.
            if (error.code == proto::ErrorCode::BadCredentials) seats_.check(requests);
            requests.problem = reasonOf(error);
        });
    }

    Setup setup_ = Setup::read(session.preference(kSetupKey));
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
