// Nobody loses a game that they could not play, and nothing happens by surprise.

#include "client/desktop/ui/widgets.hpp"
#include "tests/desktop/player.hpp"
#include "tests/sdk/next_event.hpp"

namespace noughts::desktop {
namespace {

class Clicks : public testing::Test {
protected:
    void show(const View& page, Seconds now) { ui.show({{400, 300}, now}, {column({page}), 1}, {}, {}); }

    void click(Seconds when) {
        ui.buttonDown({20, 20}, when);
        ui.buttonUp();
    }

    View counter(const char* label) {
        return button(asIs(label), "", [this] { ++presses; });
    }

    Ui ui{{}};
    int presses = 0;
};

TEST_F(Clicks, AControlThatHasJustAppearedIgnoresThemAndNeedsNoFrameToOpen) {
    show(counter("Rematch"), 0);
    show(counter("Withdraw"), 10);
    EXPECT_EQ(ui.scene().nextFrame, kNever);
    click(10.2);
    EXPECT_EQ(presses, 0);
    click(10.5);
    EXPECT_EQ(presses, 1);
}

TEST_F(Clicks, SoDoesOneThatHasChangedOrMovedUnderThePointer) {
    show(counter("Music").value("on"), 0);
    show(counter("Music").value("off"), 10);
    click(10.2);
    show(column({button(asIs("Hint"), "", [] {}), counter("Resign")}), 20);
    show(counter("Resign"), 30);
    click(30.2);
    EXPECT_EQ(presses, 0);
}

TEST_F(Clicks, ADoubleClickCountsOnceUnlessTheControlIsForRepeating) {
    show(counter("Take back"), 0);
    for (const Seconds when : {1.0, 1.2}) click(when);
    EXPECT_EQ(presses, 1);
    show(counter("More").repeating(), 2);
    for (const Seconds when : {3.0, 3.2}) click(when);
    EXPECT_EQ(presses, 3);
}

/// Ada is at the desktop, and Ben is a program.
class Fairness : public testing::Test {
protected:
    void SetUp() override { ASSERT_TRUE(ben.ask(proto::AuthRegister{"Ben", "plum-kettle-orbit-47"})); }

    /// She is to have X, in five minutes of classic.
    void invite() {
        ada.click({"Play", "New game", "A friend", "Classic", "Clock", "Get an invitation", "Copy the code"});
    }

    void join() { gameId = ben.ask(proto::ChallengeAccept{ada.clipboard}).value().gameId; }

    void begin() {
        invite();
        join();
        ada.sees("First move within");
    }

    void moveBoth() {
        ada.move(1, 1);
        sdk::next<proto::GameMoved>(ben);
        ASSERT_TRUE(ben.ask(proto::GameMove{gameId, 1, {0, 0}}));
        ada.shows(Player::cell(0, 0), "o");
    }

    /// Waits until the server says so.
    void adaLooks(bool looking) {
        ada.look();
        while (ben.ask(proto::GameGet{gameId}).value().game.players.x.looking != looking)
            sdk::next<proto::GamePresence>(ben);
    }

    test::LiveServer server;
    sdk::BlockingClient ben{server.options()};
    Player ada{server};
    std::string gameId;
};

TEST_F(Fairness, AGameThatOpensBehindAnotherWindowWaitsAndEachSideSeesForWhom) {
    ben.look({});
    invite();
    ada.visibility = Visibility::Behind;
    join();
    ada.sees("The clocks wait until you click this window.");
    EXPECT_EQ(ada.flashes, 1);
    adaLooks(false);
    ada.visibility = Visibility::Front;
    ada.sees("The clocks wait for Ben to look.");
    ada.sees("Not looking");
    ben.look(gameId);
    adaLooks(true);
    ada.sees("First move within");
    EXPECT_EQ(ada.text("Not looking"), "");

    ada.visibility = Visibility::Behind;
    ada.look();
    EXPECT_EQ(ada.app().session.lookedAt(), gameId);
    ada.visibility = Visibility::Hidden;
    adaLooks(false);
}

TEST_F(Fairness, AGameThatBeginsDuringAnotherIsToldOfAndTakesNothingAway) {
    invite();
    ada.click({"Back", "Two players here", "Start the game"});
    ada.move(1, 1);
    join();
    ada.sees("Your game with Ben has begun.");
    ada.now += 600;
    ada.move(0, 0);
    adaLooks(false);
    ada.click({"Go to the game", "Save and leave"});
    ada.sees("First move within");
    EXPECT_EQ(ada.text("Your game with"), "");
}

TEST_F(Fairness, AnOfferOfARematchReachesTheMenuAndAWindowThatIsOpenedAgain) {
    begin();
    ASSERT_TRUE(ben.ask(proto::GameResign{gameId}));
    ada.sees("It ended before both had moved, so it counts for nothing.");
    ada.click({"Back"});
    adaLooks(false);
    ASSERT_TRUE(ben.ask(proto::GameRematch{gameId}));
    ada.sees("Ben offers a rematch.");
    ASSERT_TRUE(ben.ask(proto::GameDecline{gameId}));
    ada.until("its end", [&] { return !ada.find("See the offer"); });
    ada.now += 60;
    ada.look();
    ada.now += 60;
    EXPECT_EQ(ada.look().nextFrame, kNever);

    ASSERT_TRUE(ben.ask(proto::GameRematch{gameId}));
    ada.reopen();
    ada.click({"See the offer", "Accept"});
    ada.sees("You are O");
    ada.sees("First move within");
}

TEST_F(Fairness, AnOfferOfARematchThatARestartHasEndedIsToldOf) {
    begin();
    ASSERT_TRUE(ben.ask(proto::GameResign{gameId}));
    ada.click({"Rematch"});
    ada.sees("You offered a rematch.");
    server.crash();
    server.start();
    ada.sees("The offer of a rematch has ended.");
}

TEST_F(Fairness, LeavingAGameThatWaitsThreatensNoLoss) {
    ben.look(std::nullopt);
    invite();
    join();
    ada.sees("The clocks wait for Ben");
    ada.click({"Back"});
    ada.sees("It will wait under Load game until you both look at it.");
}

TEST_F(Fairness, AFrozenServerShowsAMoveAsUnsentAndRunsNoClockOut) {
    begin();
    moveBoth();
    server.freeze();
    ada.move(2, 2);
    EXPECT_LE(ada.look().nextFrame, ada.now + 2);
    ada.now += 2;
    EXPECT_EQ(ada.find(Player::cell(2, 2))->value, "x unsent");
    EXPECT_NE(ada.text("Move not sent yet"), "");
    ada.now += 400;
    ada.sees("The server does not answer.");
    ada.now += 400;
    EXPECT_EQ(ada.text("0:"), "0:01.0");
    server.thaw();
    ada.sees("Ben to play");
    ada.until("true clocks", [&] { return ada.text("0:").empty(); });
    EXPECT_EQ(ada.find(Player::cell(2, 2))->value, "x");
}

TEST_F(Fairness, ARefusedClickHidesNoCountdown) {
    begin();
    ada.move(1, 1);
    ada.sees("Ben to play");
    ada.click({Player::cell(0, 0)});
    EXPECT_NE(ada.text("Wait for your turn."), "");
    EXPECT_NE(ada.text("First move within"), "");
}

TEST_F(Fairness, AbortingAsksFirst) {
    begin();
    ada.click({"Abort", "Keep playing"});
    EXPECT_FALSE(ben.ask(proto::GameGet{gameId})->game.result);
    ada.click({"Abort", "Abort"});
    ada.sees("Game aborted");
}

TEST_F(Fairness, ASearchSaysThatAnotherGameHasEndedIt) {
    invite();
    ada.click({"Back", "Online", "Find an opponent"});
    ada.until("her place", [&] { return !ben.ask(proto::LobbyWatch{})->lobby.waiting.empty(); });
    join();
    ada.sees("This search has ended, because another game of yours has begun.");
    ada.sees("Your game with Ben has begun.");
}

TEST_F(Fairness, TheRatingBoardOpensOnTheGameThatWasPlayed) {
    ada.click({"Player", "Sign up"});
    ada.signIn("I am new", "Ada", "open sesame");
    ada.click({"I have saved it"});
    ada.shows("Ada", "chosen");
    ada.click({"Back", "Play", "New game", "A friend", "Classic", "Rated", "Get an invitation", "Copy the code"});
    join();
    moveBoth();
    ASSERT_TRUE(ben.ask(proto::GameResign{gameId}));
    ada.sees("You won!");
    ada.click({"Back", "Back", "Leaderboard", "Rating"});
    ada.sees("Ratings in Classic");
    ada.sees("1662?");
}

}  // namespace
}  // namespace noughts::desktop
