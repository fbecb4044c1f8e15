// Signing in, signing up and being signed out, on the desktop.

#include "client/sdk/blocking_client.hpp"
#include "tests/desktop/screens.hpp"

namespace noughts::desktop {
namespace {

TEST_F(Screens, AWrongPasswordChangesNothingAndANameIsPickedWithOneClick) {
    const std::string guest = ada.app().session.me().user.name;
    ASSERT_TRUE(sdk::BlockingClient(server.options()).ask(proto::AuthRegister{"Zoë", "open sesame"}));
    ada.click({"Player", "Sign in"});
    ada.signIn("I have an account", "zoë", "open barley");
    ada.until("the refusal", [&] { return ada.find("Sign in")->enabled; });
    ada.click({"Cancel", "Back", "Achievements"});
    ada.sees("0 of 29 unlocked");
    ada.click({"Player", "Sign in"});
    ada.signIn("I have an account", " zoë ", "open sesame");
    ada.shows("Zoë", "chosen");
    ada.click({guest});
    ada.shows("Player", guest);
    ada.reopen();
    ada.shows("Player", guest);
    ada.click({"Player", "Zoë"});
    ada.shows("Player", "Zoë");
}

TEST_F(Screens, AGuestWhoSignsUpIsNoLongerListed) {
    const std::string guest = ada.app().session.me().user.name;
    ada.click({"Player", "Sign up"});
    ada.signIn("I am new", "Ada", "open sesame");
    ada.click({"I have saved it"});
    ada.shows("Ada", "chosen");
    EXPECT_FALSE(ada.find(guest));
}

TEST_F(Screens, APlayerWhosePasswordWasResetIsPointedToTheBrowser) {
    ASSERT_TRUE(sdk::BlockingClient(server.options()).ask(proto::AuthRegister{"Zoë", "open barley"}));
    sdk::BlockingClient admin(server.options());
    ASSERT_TRUE(admin.ask(proto::AuthRegister{"Root", "open barley"}));
    ASSERT_TRUE(admin.ask(proto::AdminClaim{server.setupCode()}));
    ASSERT_TRUE(admin.ask(proto::AdminResetPassword{"Zoë", "open sesame"}));
    ada.click({"Player", "Sign in"});
    ada.signIn("I have an account", "Zoë", "open sesame");
    ada.sees("Choose your own password");
    ada.click({"Carry on"});
    ada.shows("Zoë", "chosen");
}

TEST_F(Screens, APlayerWhoseTokenHasEndedIsToldAndBecomesAGuest) {
    ada.click({"Player", "Sign up"});
    ada.signIn("I am new", "Ada", "open sesame");
    ada.click({"I have saved it"});
    ada.shows("Ada", "chosen");
    ASSERT_TRUE(sdk::BlockingClient(server.options(ada.app().session.me().token)).ask(proto::AuthLogout{}));
    ada.until("a guest", [&] { return ada.app().session.me().user.kind == proto::Kind::Guest; });
    ada.now += 10;
    ada.sees("Ada was signed out");
    EXPECT_FALSE(ada.find("Ada"));
}

TEST_F(Screens, ARematchAsksForThePasswordOfAPlayerWhoHasLeft) {
    ASSERT_TRUE(sdk::BlockingClient(server.options()).ask(proto::AuthRegister{"Bo", "open sesame"}));
    ada.click({"Play", "New game", "Two players here", "Classic", "Sign in to play O"});
    ada.signIn("I have an account", "Bo", "open sesame");
    ada.sees("Signed in, and plays O");
    ada.click({"Start the game"});
    ada.winAsX();
    ada.sees("Player One won!");
    ada.click({"Next round"});
    ada.sees("Bo to play");
    ada.winAsX();
    ada.sees("Bo won!");
    ada.now += 3600;
    ada.click({"Next round"});
    ada.sees("Bo has to sign in again.");
    ada.fill("Password", "open sesame");
    ada.press(Key::Enter);
    ada.sees("Player One to play");
}

TEST_F(Screens, ASavedGameWaitsForThePasswordOfAPlayerWhoHasLeft) {
    ASSERT_TRUE(sdk::BlockingClient(server.options()).ask(proto::AuthRegister{"Bo", "open sesame"}));
    ada.click({"Play", "New game", "Two players here", "Classic", "Sign in to play O"});
    ada.signIn("I have an account", "Bo", "open sesame");
    ada.sees("Signed in, and plays O");
    ada.click({"Start the game"});
    ada.move(1, 1);
    ada.sees("Bo to play");
    ada.reopen();
    ada.click({"Play", "Load game", "Play Player One and Bo"});
    ada.sees("It counts for Bo");
    EXPECT_FALSE(ada.find(Player::cell(0, 0)));
    EXPECT_FALSE(ada.find("Resign"));
    EXPECT_FALSE(ada.app().session.lookedAt());

    ada.click({"Not now", "Load game", "Play Player One and Bo", "Sign in to play on"});
    ada.fill("Password", "open sesame");
    ada.press(Key::Enter);
    ada.move(0, 0);
    ada.sees("Player One to play");
    EXPECT_TRUE(ada.app().session.lookedAt());
}

TEST_F(Screens, ARenamedPlayerIsToldUntilTheyConfirmIt) {
    ada.click({"Player", "Sign up"});
    ada.signIn("I am new", "Ada", "open sesame");
    ada.click({"I have saved it", "Back"});
    server.rename("Ada", "Grace");
    ada.sees("An admin has changed your name from Ada to Grace.");
    EXPECT_EQ(ada.app().session.players().front().name, "Grace");
    ada.reopen();
    ada.sees("An admin has changed your name from Ada to Grace.");
    ada.click({"Got it"});
    ada.until("the confirmation", [&] { return !ada.app().session.me().renamedFrom; });
    ada.shows("Player", "Grace");
}

}  // namespace
}  // namespace noughts::desktop
