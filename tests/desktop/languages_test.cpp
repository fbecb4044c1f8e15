// The screens in each language of assets/languages/.

#include "client/desktop/language/languages.hpp"

#include "tests/desktop/player.hpp"
#include "tests/sdk/next_event.hpp"

namespace noughts::desktop {
namespace {

class InALanguage : public testing::Test {
protected:
    void TearDown() override { useLanguage(languages().front()); }

    test::LiveServer server;
};

class EachLanguage : public InALanguage, public testing::WithParamInterface<std::size_t> {
protected:
    /// Checks the smallest window, 640 by 480, and the narrowest upright one.
    void stop(std::initializer_list<std::string> clicks, const std::string& text) {
        ada.click(clicks);
        ada.sees(text);
        for (const Size size : {Size{888, 666}, Size{840, 1040}}) {
            for (const Item& item : ada.app().frame(size).items) {
                if (const auto* caption = std::get_if<Caption>(&item.what)) check(*caption, size, text);
            }
        }
    }

    static void check(const Caption& caption, Size window, const std::string& where) {
        const Words& said = caption.text.words;
        if (caption.text.typed) return;
        EXPECT_FALSE(isCutOff(caption.text, caption.box.w)) << where << ": " << said.shown();
        EXPECT_TRUE(caption.box.x >= 0 && caption.box.right() <= window.w + 1) << where << ": " << said.shown();
        EXPECT_TRUE(said.isTranslated() || said.isVerbatim()) << where << ": " << said.shown() << " is in English";
    }

    const Language& wanted = languages().at(GetParam());
    Player ada{server, {wanted.tag}};
};

TEST_P(EachLanguage, NothingIsCutOffOrLeftInEnglish) {
    ASSERT_EQ(language().tag, wanted.tag);
    ada.size = {1040, 1600};  // So that no control has to be scrolled to.
    stop({}, "Quit");
    stop({"Language"}, "As the system");
    stop({"Back", "Server"}, "Where to play");
    stop({"Back", "Player"}, "Who is playing?");
    stop({"Sign up"}, "Password");
    stop({"Cancel", "Back", "Settings"}, "Music");
    stop({"Back", "Achievements"}, "Stalemate");
    stop({"Looks"}, "Meadow");
    stop({"Back", "Play"}, "Load game");
    stop({"Guide"}, "Start here");
    stop({"Super"}, "Nine small boards");
    stop({"Back", "Back", "New game", "The computer"}, "Snail");
    stop({"Online"}, "Meet someone new");
    stop({"Puzzle"}, "A new puzzle");
    stop({"A friend", "By days"}, "Days a move");
    stop({"Get an invitation"}, "Invite a friend");
    stop({"Back", "Two players here", "Any grid", "Clock"}, "Who plays X?");
    stop({"Classic", "Start the game"}, "Abort");
    stop({"Back"}, "Save this game?");
    stop({"Save and leave", "Load game"}, "Last move");
    ada.press(Key::Enter);
    ada.winAsX();
    stop({}, "Next round");
    stop({"End match"}, "Quickest win");
    stop({"Main menu", "Play", "Replays"}, "Classic");

    sdk::BlockingClient teacher(server.options());
    ASSERT_TRUE(teacher.ask(proto::AuthRegister{"Teacher", "plum-kettle-orbit-47"}));
    const proto::TournamentCreate swiss{
        .name = "Cup", .format = proto::TournamentFormat::Swiss, .variant = "classic", .rounds = 3, .isPublic = true};
    ASSERT_TRUE(teacher.ask(proto::TournamentJoin{teacher.ask(swiss).value().code}));
    stop({"Back", "Tournaments"}, "Cup");
    stop({"Cup"}, "Tie-break");
    stop({"Back", "Back", "Back", "Leaderboard"}, "Nobody is listed yet");
    stop({"Rating"}, "Nobody is rated");
}

INSTANTIATE_TEST_SUITE_P(Desktop, EachLanguage, testing::Range<std::size_t>(0, languages().size()),
                         [](const auto& each) {
                             std::string name = languages().at(each.param).tag;
                             std::erase(name, '-');
                             return name;
                         });

TEST_F(InALanguage, RightToLeftMirrorsTheLayoutButNotTheBoard) {
    Player ada(server);
    ada.click({"Play", "New game", "Two players here", "Classic", "Start the game"});
    ada.shows(Player::cell(0, 0), ". playable");
    const auto isLeftOf = [&](const std::string& one, const std::string& another) {
        return ada.find(one).value().box.x < ada.find(another).value().box.x;
    };
    const Language arabic{"ar", "العربية", true};
    for (const Language* each : {&languages().front(), &arabic}) {
        useLanguage(*each);
        EXPECT_EQ(isLeftOf("Mute", "Back"), each->rightToLeft);
        EXPECT_EQ(isLeftOf("Save", Player::cell(0, 0)), each->rightToLeft);
        EXPECT_TRUE(isLeftOf(Player::cell(0, 0), Player::cell(0, 2)));
    }
    useLanguage(languages().front());
}

TEST_F(InALanguage, AChoiceIsRememberedAndKeptWithTheAccountWhichOtherDevicesCanChange) {
    const Language& another = languages().back();
    Player ada(server, {another.tag});
    const auto chosen = [&] { return ada.app().session.chosenLanguage(); };
    sdk::BlockingClient phone(server.options(ada.app().session.me().token));
    ASSERT_EQ(phone.ask(proto::AuthResume{ada.app().session.me().token})->settings.language, "");
    ada.shows("Language", another.tag);

    ada.click({"Language", "English"});
    ada.shows("Language", "en");
    EXPECT_EQ(sdk::next<proto::SettingsChanged>(phone).settings.language, "en");
    ada.reopen();
    ada.shows("Language", "en");

    ASSERT_TRUE(phone.ask(proto::SettingsSet{.language = ""}));
    ada.until("no choice", [&] { return chosen().empty(); });
    ada.shows("Language", another.tag);
}

TEST_F(InALanguage, AChoiceThatIsMadeWithNoServerReachesTheAccountLater) {
    Player ada(server);
    const std::string token = ada.app().session.me().token;
    server.crash();
    ada.until("trouble", [&] { return !ada.app().session.trouble().empty(); });
    ada.click({"Language", "English"});
    server.start();
    ada.click({"Achievements"});
    ada.sees("0 of 29 unlocked");
    EXPECT_EQ(sdk::BlockingClient(server.options()).ask(proto::AuthResume{token})->settings.language, "en");
}

}  // namespace
}  // namespace noughts::desktop
