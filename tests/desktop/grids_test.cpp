// The grids with gravity, and with a shorter first turn.

#include "tests/desktop/player.hpp"

namespace noughts::desktop {
namespace {

class Grids : public testing::Test {
protected:
    test::LiveServer server;
    Player ada{server};
};

TEST_F(Grids, AClickAnywhereInAColumnOfDropPlaysThereUntilItIsFull) {
    ada.click({"Play", "New game", "Two players here", "Drop", "Start the game"});
    for (const char* before : {"......", ".....x", "....ox", "...xox", "..oxox", ".xoxox"}) {
        ada.shows("column 2", std::string(before) + " playable");
        ada.click({"column 2"});
    }
    ada.shows("column 1", "...... playable");
    ada.click({"column 2"});
    ada.sees("That column is full.");
}

TEST_F(Grids, TheKeyboardChoosesAColumnOfDrop) {
    ada.click({"Play", "New game", "Two players here", "Drop", "Start the game"});
    ada.shows("column 4", "...... playable");
    // The first arrow only shows the focus.
    for (const Key key : {Key::Left, Key::Left, Key::Enter}) ada.press(key);
    ada.shows("column 3", ".....x playable");
}

TEST_F(Grids, Connect6CountsTheMarksThatAreLeft) {
    ada.click({"Play", "New game", "Two players here", "Connect6", "Start the game"});
    for (int col = 0; const auto& [mover, left] :
                      {std::pair("One", "1 mark"), {"Two", "2 marks"}, {"Two", "1 mark"}, {"One", "2 marks"}}) {
        ada.sees(std::string(left) + " left this turn.");
        EXPECT_NE(ada.text("Player " + std::string(mover) + " to play"), "");
        ada.move(0, col++);
    }
}

}  // namespace
}  // namespace noughts::desktop
