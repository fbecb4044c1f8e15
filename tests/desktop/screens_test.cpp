#include "tests/desktop/screens.hpp"

#include <cmath>
#include <cstdlib>
#include <ctime>

#include "client/desktop/play/wording.hpp"
#include "client/desktop/screens/guide/lessons.hpp"
#include "client/sdk/blocking_client.hpp"

namespace noughts::desktop {
namespace {

TEST_F(Screens, AMarkShowsBeforeTheServerAnswersAndOutlivesItsCrash) {
    playHere({"Classic"});
    server.freeze();
    ada.move(1, 1);
    EXPECT_EQ(ada.find(Player::cell(1, 1))->value, "x");
    server.crash();
    ada.until("trouble", [&] { return !ada.app().session.trouble().empty(); });
    EXPECT_EQ(ada.find(Player::cell(1, 1))->value, "x unsent");
    server.start();
    ada.sees("Player Two to play");
    EXPECT_TRUE(ada.app().session.trouble().empty());
}

TEST_F(Screens, AMoveThatIsNotAllowedGetsItsReason) {
    playHere({"Super"});
    ada.move(0, 2);
    ada.sees("Play in the top right board.");
    ada.click({Player::cell(8, 8)});
    ada.sees("You have to play in the top right board.");
    ada.click({Player::cell(0, 2)});
    ada.sees("That cell is taken.");
    EXPECT_EQ(ada.heard.back(), "refused");
}

TEST_F(Screens, AMatchKeepsItsScoreAndEndsInASummaryAndAReplay) {
    playHere({"Classic"});
    ada.winAsX();
    ada.sees("Player One won!");
    ada.sees("Unlocked: Minimum Effort");
    ada.click({"Next round"});
    ada.sees("Player Two to play");
    ada.move(2, 2);
    ada.click({"Draw", "Draw", "End match"});
    ada.sees("Player One wins the match!");
    ada.sees("Classic · 2 rounds · 1 draw");
    ada.sees("3 moves");

    ada.click({"Main menu", "Play", "Replays", "Player One beat Player Two"});
    ada.sees("Move 0 of 5");
    ada.now += 1;
    ada.sees("Move 1 of 5");
    ada.press(Key::End);
    ada.press(Key::Left);
    ada.now += 10;
    EXPECT_EQ(ada.text("Move "), "Move 4 of 5");
}

TEST_F(Screens, AClockCountsDownWarnsOnceAndAsksForNoMoreFramesThanItNeeds) {
    playHere({"Classic", "Quick", "Seconds a move: more", "Seconds a move: more", "Seconds a move: more",
              "Seconds a move: more", "Seconds a move: more"});
    // The clock stands until the server has heard that the window shows the game.
    ada.until("a running clock", [&] {
        ada.now += 3;  // Past any animation.
        return std::isfinite(ada.look().nextFrame) && !ada.text("0:").empty();
    });
    ada.now += 30;
    EXPECT_NE(ada.text("0:"), "");
    EXPECT_GT(ada.look().nextFrame, ada.now);
    EXPECT_LE(ada.look().nextFrame, ada.now + 1.01);
    ada.now += 100;
    EXPECT_EQ(ada.text("0:"), "0:00.0");
    ada.look();
    EXPECT_EQ(std::ranges::count(ada.heard, "lowTime"), 1);
}

TEST_F(Screens, AGameIsSavedRenamedAndDeleted) {
    playHere({"Super", "Clock"});
    ada.move(4, 4);
    ada.sees("Player Two to play");
    ada.press(Key::Escape);
    ada.click({"Stay", "Save"});
    ada.fill("Name it, if you like", "<b>Tea & cake</b>");
    ada.click({"Save and leave", "Load game"});
    ada.sees("<b>Tea & cake</b>");
    ada.sees("the centre board");
    sdk::BlockingClient same(server.options(ada.app().session.me().token));
    EXPECT_TRUE(same.ask(proto::GameList{})->games.at(0).game.paused);

    ada.click({"Rename <b>Tea & cake</b>"});
    ada.fill("New name", "Later");
    ada.click({"Save the name", "End Later", "Delete"});
    ada.sees("No game is waiting");
}

TEST_F(Screens, QuittingAsksFirstAndWorksWithNoServer) {
    playHere({"Classic", "Clock"});
    server.crash();
    ada.until("trouble", [&] { return !ada.app().session.trouble().empty(); });
    ada.app().quit();
    EXPECT_FALSE(ada.app().finished());
    ada.click({"Save and quit"});
    ada.until("the end", [&] { return ada.app().finished(); });
}

TEST_F(Screens, FriendsTalkOfferAndPlayAgain) {
    Player ben(server);
    meet(ben);
    ben.click({Player::cell(0, 0)});
    ben.sees("Wait for your turn.");
    ada.move(0, 0);
    ben.move(1, 1);
    ben.click({"Say…", "Good luck!"});
    ada.sees("Good luck!");
    ada.now += 6;
    EXPECT_EQ(ada.text("Good luck!"), "");
    ada.click({"Offer draw"});
    ben.click({"Decline"});
    ada.sees("Your offer was declined.");
    ben.click({"Resign", "Resign", "Rematch"});
    ada.sees("You won!");
    ada.click({"Accept"});
    ada.sees("You are O");
    ben.sees("Your turn");
}

TEST_F(Screens, AMoveIsTakenBackIfTheOpponentAgrees) {
    Player ben(server);
    meet(ben);
    ada.move(0, 0);
    ben.move(1, 1);
    ben.click({"Take back"});
    ada.click({"Accept"});
    ben.sees("Your turn");
    ben.move(2, 2);
    ada.move(1, 1);
    ben.sees("Your turn");
}

TEST_F(Screens, AGameByDaysWaitsInTheMenu) {
    Player ben(server);
    ada.click({"Play", "New game", "A friend", "Classic", "By days", "Get an invitation", "Copy the code"});
    ben.click({"Play", "New game", "A friend", "Got a code from a friend?"});
    ben.clipboard = ada.clipboard;
    ben.press(Key::Paste);
    ben.click({"Join", "Accept"});
    ben.sees("Classic · 3 days a move");
    ada.sees("You are X");
    ada.move(1, 1);
    ben.shows(Player::cell(1, 1), "x");
    ben.app().restart();
    ben.click({"Your turn in 1 game"});
    ben.move(0, 0);
    ada.shows(Player::cell(0, 0), "o");
}

TEST_F(Screens, TheQueueShowsWhoWaitsAndOffersOtherWays) {
    Player ben(server);
    ada.click({"Play", "New game", "Online", "Gomoku", "Find an opponent"});
    EXPECT_FALSE(ada.find("Play the computer"));
    ada.now += 5;
    EXPECT_TRUE(ada.find("Play the computer"));
    ben.click(
        {"Play", "New game", "Online", "Classic", "Find an opponent", "Play " + ada.app().session.me().user.name});
    ada.sees("You are ");
    ben.sees("Gomoku · 5 min + 3 s");
    ben.sees("You are ");
}

TEST_F(Screens, TheComputerHintsAndTakesBack) {
    ada.click({"Play", "New game", "The computer", "Classic"});
    EXPECT_FALSE(ada.find("Duck")->enabled);
    ada.click({"Start the game"});
    ada.move(1, 1);
    ada.shows(Player::cell(1, 1), "x");
    ada.until("an answer", [&] { return std::ranges::count(ada.heard, "moveO") == 1; });
    ada.click({"Hint"});
    ada.sees("Hint: try row ");
    ada.click({"Take back"});
    ada.sees("The game becomes practice");
    ada.click({"Take back"});
    ada.shows(Player::cell(1, 1), ". playable");
    EXPECT_EQ(std::ranges::count(ada.heard, "draw"), 0);
}

TEST_F(Screens, ALadderGameIsCarriedOnAndOnceTakenBackIsKeptAsPractice) {
    ada.click({"Play", "New game", "The computer", "Snail", "Start the game"});
    const auto moveOnce = [&] {
        const auto answers = std::ranges::count(ada.heard, "moveO");
        const auto playable = [](const Control& each) { return each.value == ". playable"; };
        ada.until("her turn", [&] { return std::ranges::any_of(ada.look().controls, playable); });
        ada.click({std::string(std::ranges::find_if(ada.look().controls, playable)->label.english())});
        ada.until("an answer", [&] { return std::ranges::count(ada.heard, "moveO") > answers; });
    };
    moveOnce();
    ada.click({"Save", "Save and leave", "New game", "Drop"});
    ada.sees("Or climb the ladder in Drop.");
    ada.shows("Snail", "chosen");
    EXPECT_TRUE(ada.find("Start the game")) << "the saved game is on another ladder";
    ada.click({"Super", "Carry on with your game"});
    moveOnce();
    ada.click({"Take back"});
    ada.sees("The game becomes practice: winning it will not open the next step.");
    ada.click({"Take back"});
    ada.sees("Super · No clock · Practice");
    moveOnce();
    ada.click({"Resign", "Resign"});
    ada.sees("You resigned.");
    ada.click({"Back", "Replays"});
    ada.sees("Super · No clock · Practice");
}

TEST_F(Screens, ANameThatIsRefusedOrRepeatedIsExplainedAtItsField) {
    const auto standsUnder = [&](const std::string& start, const std::string& field) {
        ada.sees(start);
        const Rect box = ada.find(field)->box;
        return std::ranges::any_of(ada.look().items, [&](const Item& item) {
            const auto* text = std::get_if<Caption>(&item.what);
            return text != nullptr && text->text.words.english().starts_with(start) &&
                   std::abs(text->box.y - box.bottom()) < 30;
        });
    };
    ada.click({"Play", "New game", "Two players here"});
    ada.fill("Who plays X?", "Sam");
    ada.fill("Who plays O?", "sam");
    ada.click({"Start the game"});
    EXPECT_TRUE(standsUnder("Sam plays X already.", "Who plays O?"));
    ada.fill("Who plays X?", "<>");
    ada.click({"Start the game"});
    sdk::BlockingClient same(server.options(ada.app().session.me().token));
    const std::string why = same.ask(proto::GameCreate{"classic", {}, {.name = "<>"}}).error().message;
    EXPECT_TRUE(standsUnder(why, "Who plays X?"));
    ada.click({"New players"});
    EXPECT_EQ(ada.find("Who plays O?")->value, "");
}

TEST_F(Screens, MutingSilencesTheMusicAndUnmutingBringsItBack) {
    ada.click({"Settings", "Music", "Mute"});
    EXPECT_FALSE(ada.music);
    ada.click({"Unmute"});
    EXPECT_TRUE(ada.music);
}

TEST_F(Screens, ALessonGoesOnWhereItWasLeftAndEndsAtTheLadder) {
    ada.click({"Play", "Guide", "Super", "Skip", "Skip", "Skip"});
    ada.reopen();
    ada.click({"Play", "Guide", "Super"});
    ada.sees("Super: 4 of ");
    while (ada.find("Skip")) ada.click({"Skip"});
    ada.click({"Climb the ladder"});
    ada.shows("Snail", "chosen");
}

TEST_F(Screens, TheRankedPuzzleHasNoHintsIsResumedAndCanBeLost) {
    ada.click({"Play", "New game", "Puzzle", "Play today’s puzzle"});
    ada.sees("This try is ranked");
    EXPECT_FALSE(ada.find("Hint"));
    ada.click({Player::cell(0, 0)});
    ada.sees("Pick a piece first.");
    ada.click({"Back", "Save and leave", "New game"});
    ada.sees("Your ranked try is waiting.");
    ada.click({"Play today’s puzzle"});
    ada.sees("This try is ranked");

    // The sphere leaves its shields behind, and never takes the top row.
    sdk::BlockingClient same(server.options(ada.app().session.me().token));
    const std::string id = same.ask(proto::GameList{})->games.at(0).game.id;
    for (auto game = same.ask(proto::GameGet{id})->game; !game.result; game = same.ask(proto::GameGet{id})->game) {
        const auto& legal = game.position.legal;
        const Move move = std::ranges::min(legal, {}, [&](const Move& each) {
            return symbolAt(game.position.board, each.cell()) == 'S' && each.to->row > 0 ? each.to->row
                                                                                         : 9 - each.to->row / 5;
        });
        ada.click({cellName(move.cell()), cellName(*move.to)});
        ada.sees(movesInWords(game.position.ply + 1).english());
        ASSERT_LT(game.position.ply, 100);
    }
    ada.sees("The missile hit the sphere.");
    for (const char* sound : {"rise", "fly", "blast", "loss"})
        EXPECT_GT(std::ranges::count(ada.heard, sound), 0) << sound;
    ada.click({"Replay", "Last move"});
    ada.sees("Not solved");
}

TEST_F(Screens, ABadAddressIsExplainedAndAGoodOneRemembered) {
    const test::LiveServer second;
    const std::string authority = second.options().address.authority();
    ada.click({"Server"});
    ada.fill("Or type an address", "ftp://127.0.0.1");
    ada.press(Key::Enter);
    ada.sees(sdk::parseAddress("ftp://127.0.0.1").error());
    ada.fill("Or type an address", " http://" + authority + "/ ");
    ada.press(Key::Enter);
    ada.until("a player there", [&] { return ada.app().session.ready(); });
    ada.reopen();
    ada.click({"Server", authority});
    ada.shows("Server", authority);
}

TEST_F(Screens, TheChooserWaitsForTheGamesOfTheServerThatIsChosen) {
    const test::LiveServer second;
    second.freeze();
    ada.app().session.choose(second.options().address.url());
    ada.click({"Play", "New game"});
    ada.sees("Loading…");
    EXPECT_FALSE(ada.find("Super"));
    second.thaw();
    ada.shows("Super", "chosen");
}

TEST_F(Screens, APresetJoinsItsQueue) {
    ada.click({"Play", "New game", "Online", "4 in a row · 3 min + 2 s"});
    ada.sees("4 in a row on 5×5 · 3 min + 2 s");
}

TEST_F(Screens, SettingsTakeEffectAndLast) {
    ada.click({"Settings", "Dark", "Sounds", "Animation", "4 stars"});
    ada.sees("Unlocked: Ego Booster");
    EXPECT_TRUE(ada.heard.empty());
    ada.reopen();
    EXPECT_TRUE(ada.look().dark);
    EXPECT_TRUE(ada.look().reducedMotion);
    EXPECT_TRUE(ada.find("Unmute"));
}

TEST_F(Screens, TheKeyboardAlonePlaysAGame) {
    // Play, New game, and Start the game have the focus in turn.
    for (int i = 0; i < 3; ++i) ada.press(Key::Enter);
    ada.shows(Player::cell(4, 4), ". playable");
    for (const Key key : {Key::Up, Key::Up, Key::Right, Key::Space}) ada.press(key);
    ada.shows(Player::cell(2, 5), "x");
    ada.press(Key::Tab);
    ada.look();
    EXPECT_EQ(ada.app().ui.focused()->label.english(), "Hint");
}

TEST_F(Screens, EveryLessonCanBeDone) {
    ada.click({"Play", "Guide"});
    for (const Lesson& lesson : lessons(ada.app().session.catalogue())) {
        ada.click({lesson.variant.title});
        for (const Exercise& exercise : lesson.exercises) {
            ada.sees(exercise.ask);
            const Move move = exercise.goals.empty() ? exercise.start.position.legal.back() : exercise.goals.front();
            const bool byColumn = lesson.variant.board.gravity;
            ada.click({byColumn ? "column " + std::to_string(move.col + 1) : cellName(move.cell())});
            if (move.to) ada.click({cellName(*move.to)});
            EXPECT_NE(ada.text(exercise.done.substr(0, exercise.done.find('{'))), "") << exercise.title;
            if (ada.find("Next")) ada.click({"Next"});
        }
        ada.click({lesson.variant.seats == 1 ? "Play a real game" : "Back"});
    }
    ada.sees("Missile puzzle · Easy");
}

}  // namespace
}  // namespace noughts::desktop
