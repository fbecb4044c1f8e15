#include <list>

#include "client/desktop/screens/tournaments/wording.hpp"
#include "tests/desktop/player.hpp"
#include "tests/sdk/next_event.hpp"

namespace noughts::desktop {
namespace {

/// Zoë is a guest at the desktop. The teacher organises, and is her opponent.
class TournamentScreens : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(teacher.ask(proto::AuthRegister{"Teacher", "plum-kettle-orbit-47"})); }

    void create(proto::TournamentCreate wish) {
        wish.name = "Class 4b";
        wish.variant = "classic";
        code = teacher.ask(wish).value().code;
        ASSERT_TRUE(teacher.ask(proto::TournamentJoin{code}));
    }

    void openByCode() {
        zoe.click({"Play", "Tournaments"});
        zoe.fill("Got a code or a link?", code);
        zoe.press(Key::Enter);
    }

    void join() {
        zoe.fill("Your nickname", " Zoë ");
        zoe.press(Key::Enter);
        zoe.sees("You are in!");
    }

    void start() { ASSERT_TRUE(teacher.ask(proto::TournamentStart{code})); }

    /// Both make a move, and the teacher resigns.
    void winAGame() {
        const proto::OwnGame own = sdk::next<proto::GameStarted>(teacher).own;
        const bool teacherBegins = own.you.front() == Side::X;
        if (teacherBegins) std::ignore = teacher.ask(proto::GameMove{own.game.id, 0, {0, 0}}).value();
        zoe.move(1, 1);
        zoe.sees("Teacher to play");
        if (!teacherBegins) std::ignore = teacher.ask(proto::GameMove{own.game.id, 1, {0, 0}}).value();
        ASSERT_TRUE(teacher.ask(proto::GameResign{own.game.id}));
    }

    test::LiveServer server;
    sdk::BlockingClient teacher{server.options()};
    Player zoe{server};
    std::string code;
};

TEST(Ordinal, FollowsEnglish) {
    for (const std::string place : {"1st", "2nd", "3rd", "4th", "10th", "11th", "13th", "21st", "102nd", "112th"})
        EXPECT_EQ(ordinal(std::stoi(place)).shown(), place);
}

TEST(Podium, TellsOfThoseWhoShareItsLastPlace) {
    const auto beyond = [](const std::vector<int>& ranks, int unsent = 0) {
        proto::Tournament tournament;
        tournament.players = std::ssize(ranks) + unsent;
        for (const int rank : ranks) tournament.standings.push_back({.rank = rank});
        return beyondThePodium(tournament).shown();
    };
    EXPECT_EQ(beyond({1, 1, 1}), "");
    EXPECT_EQ(beyond({1, 2, 2, 4}), "");
    EXPECT_EQ(beyond({1, 2, 3, 3, 5}, 10), "1 more shares 3rd place.");
    EXPECT_EQ(beyond({1, 1, 1, 1, 1}), "2 more share 1st place.");
    EXPECT_EQ(beyond({1, 2, 2, 2}, 10), "Many more share 2nd place.");
}

TEST_F(TournamentScreens, AGuestGoesFromAPastedLinkToThePodium) {
    create({.format = proto::TournamentFormat::RoundRobin, .breakS = 0});
    zoe.click({"Play", "New game", "A friend"});
    zoe.fill("Got a code from a friend?", "https://games.example/tournament/" + code);
    zoe.click({"Join"});
    zoe.sees("Round robin · Classic · 3 min + 2 s");
    zoe.click({"Join"});
    zoe.sees("Type a nickname first.");
    zoe.fill("Your nickname", "teacher");
    zoe.press(Key::Enter);
    sdk::BlockingClient twin(server.options(zoe.app().session.me().token));
    zoe.sees(twin.ask(proto::TournamentJoin{code, "teacher"}).error().message);
    join();

    start();
    zoe.sees("Classic · 3 min + 2 s · Round 1");
    EXPECT_EQ(zoe.text("Zoë"), "Zoë");
    EXPECT_EQ(zoe.text("Guest"), "");
    EXPECT_FALSE(zoe.find("Abort"));
    winAGame();
    zoe.sees("Classic · 3 min + 2 s · Round 2");
    winAGame();
    zoe.sees("You won!");
    EXPECT_FALSE(zoe.find("Rematch"));
    zoe.click({"Standings"});
    zoe.sees("You came 1st of 2.");
    EXPECT_EQ(zoe.text("2nd"), "2nd");
    zoe.click({"Back", "My results"});
    zoe.sees("You came 1st");
}

TEST_F(TournamentScreens, APublicArenaIsPickedFromTheListCountsDownAndIsLeft) {
    create({.format = proto::TournamentFormat::Arena, .minutes = 10, .breakS = 600, .isPublic = true});
    zoe.click({"Play", "Tournaments"});
    zoe.sees("To create a tournament or to run one, use the browser.");
    zoe.click({"Class 4b"});
    join();
    start();
    winAGame();
    zoe.sees("You won!");
    zoe.click({"Back"});
    zoe.sees("Your next game opens by itself, as soon as an opponent is free.");
    zoe.now += 330;
    EXPECT_TRUE(zoe.text("4:").ends_with(" left"));
    EXPECT_LE(zoe.look().nextFrame, zoe.now + 1.01);

    zoe.click({"Withdraw", "Withdraw"});
    zoe.sees("You have withdrawn.");
    zoe.click({"Join again"});
    ASSERT_TRUE(teacher.ask(proto::TournamentPause{code}));
    zoe.sees("No game starts until the organiser goes on.");
    ASSERT_TRUE(teacher.ask(proto::TournamentRemove{code, "Zoë"}));
    zoe.sees("You were removed from this tournament.");
    EXPECT_FALSE(zoe.find("Join again"));
}

TEST_F(TournamentScreens, ALadderOfBotsIsShownInDaysWithItsLimitAndStrengths) {
    const proto::TournamentCreate ladder{.name = "Ladder",
                                         .variant = "classic",
                                         .time = proto::Strict{60'000},
                                         .minutes = 7 * 24 * 60,
                                         .isPublic = true};
    code = teacher.ask(ladder).value().code;
    std::list<sdk::BlockingClient> bots;
    for (const char* name : {"Marvin", "Eddie"}) {
        sdk::BlockingClient& bot = bots.emplace_back(server.options());
        ASSERT_TRUE(bot.ask(proto::AuthResume{teacher.ask(proto::BotCreate{name}).value().token}));
        ASSERT_TRUE(bot.ask(proto::TournamentJoin{code}));
    }
    start();
    std::ignore = sdk::next<proto::GameStarted>(bots.front());
    openByCode();
    zoe.sees("Ladder, 7 days");
    zoe.sees("7 days left");
    zoe.sees("Elo");
    EXPECT_EQ(zoe.text("Ladder, "), "Ladder, 7 days · Classic · Strict 60 s a move · For bots");
}

TEST_F(TournamentScreens, ThePlayerGetsBackInAfterARestartOfEitherEnd) {
    create({.format = proto::TournamentFormat::Swiss, .rounds = 1});
    openByCode();
    join();
    zoe.reopen();
    zoe.sees("You are in!");

    // The game begins before the window has its connection back.
    server.crash();
    zoe.until("trouble", [&] { return !zoe.app().session.trouble().empty(); });
    server.start();
    sdk::next<sdk::Disconnected>(teacher);
    sdk::next<sdk::Connected>(teacher);
    start();
    zoe.sees("Classic · 3 min + 2 s · Round 1");
    zoe.reopen();
    zoe.sees("Classic · 3 min + 2 s · Round 1");
    zoe.click({"Back", "Leave anyway", "Back to my game"});
    winAGame();
    zoe.click({"Standings"});
    zoe.sees("You came 1st of 2.");
}

TEST_F(TournamentScreens, AGameThatBeginsDuringAnotherAsksFirst) {
    create({.format = proto::TournamentFormat::Swiss, .rounds = 1});
    openByCode();
    join();
    zoe.click({"Back", "Back", "New game", "Two players here", "Start the game"});
    zoe.sees("Player One to play");
    start();
    zoe.sees("Your tournament game has begun.");
    zoe.click({"Save and leave"});
    zoe.sees("Classic · 3 min + 2 s · Round 1");
}

TEST_F(TournamentScreens, AMistypedCodeAndNicknameAreMendedWhereTheyWereTyped) {
    create({.format = proto::TournamentFormat::Swiss, .rounds = 1});
    zoe.click({"Play", "Tournaments"});
    zoe.fill("Got a code or a link?", code.substr(1));
    zoe.press(Key::Enter);
    zoe.sees("No tournament or open invitation has that code.");
    zoe.fill("Got a code or a link?", code);
    zoe.press(Key::Enter);
    join();
    zoe.fill("Your nickname", "Zoey");
    zoe.click({"Change nickname"});
    zoe.until("the new name", [&] {
        return teacher.ask(proto::TournamentGet{code}).value().tournament.standings.at(1).name == "Zoey";
    });
}

TEST_F(TournamentScreens, WhoeverIsTooLateIsToldBeforeTypingANickname) {
    create({.format = proto::TournamentFormat::Swiss, .rounds = 1});
    sdk::BlockingClient pupil(server.options());
    ASSERT_TRUE(pupil.ask(proto::AuthGuest{}));
    ASSERT_TRUE(pupil.ask(proto::TournamentJoin{code}));
    openByCode();
    zoe.sees("Join, and your games open by themselves.");
    start();
    zoe.sees("It takes no more players. You can watch it.");
    EXPECT_FALSE(zoe.find("Join"));
}

TEST_F(TournamentScreens, TheOwnRowShowsOnEveryPage) {
    create({.format = proto::TournamentFormat::Swiss, .rounds = 3});
    for (int i = 0; i < 8; ++i) {
        sdk::BlockingClient pupil(server.options());
        ASSERT_TRUE(pupil.ask(proto::AuthGuest{}));
        ASSERT_TRUE(pupil.ask(proto::TournamentJoin{code, "Pupil " + std::to_string(i)}));
    }
    openByCode();
    join();
    zoe.sees("10 players");
    EXPECT_EQ(zoe.text("Pupil 7"), "");
    EXPECT_EQ(zoe.text("Zoë"), "Zoë");
    zoe.click({"Next"});
    EXPECT_EQ(zoe.text("Pupil 7"), "Pupil 7");
    EXPECT_EQ(zoe.text("Zoë"), "Zoë");
}

}  // namespace
}  // namespace noughts::desktop
