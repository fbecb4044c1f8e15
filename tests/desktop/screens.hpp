// One player at a desktop with no window, and a server of their own.
#pragma once

#include "tests/desktop/player.hpp"

namespace noughts::desktop {

class Screens : public testing::Test {
protected:
    /// It is noon for the players, as some achievements go by their hour.
    static void SetUpTestSuite() {
        const auto hour = std::time(nullptr) / 3600 % 24;
        ::setenv("TZ", ("NOON" + std::to_string(hour - 12)).c_str(), 1);  // NOLINT(concurrency-mt-unsafe)
        ::tzset();
    }

    void playHere(std::initializer_list<std::string> choices) {
        ada.click({"Play", "New game", "Two players here"});
        ada.click(choices);
        ada.click({"Start the game"});
        ada.sees("Player One to play");
    }

    /// Ada invites as X, and the friend pastes the link.
    void meet(Player& friendOfAda) {
        ada.click({"Play", "New game", "A friend", "Classic", "Get an invitation", "Copy the code"});
        const std::string code = ada.clipboard;
        ada.click({"Back", "Get an invitation"});
        ada.sees(code);
        friendOfAda.click({"Play", "New game", "A friend", "Got a code from a friend?"});
        friendOfAda.clipboard = " https://games.example/join/" + ada.clipboard + "?from=chat\n";
        friendOfAda.press(Key::Paste);
        friendOfAda.click({"Join", "Accept"});
        ada.sees("You are X");
        friendOfAda.sees("You are O");
    }

    test::LiveServer server;
    Player ada{server};
};

}  // namespace noughts::desktop
