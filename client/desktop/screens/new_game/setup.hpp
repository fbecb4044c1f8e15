// What has been chosen for a new game. It is remembered, so that the next game starts from it.
#pragma once

#include <string>

#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

/// Each choice is the number of an option on the screen.
struct Setup {
    static constexpr int kOnline = 0, kFriend = 1, kComputer = 2, kHere = 3, kPuzzle = 4;
    static constexpr int kNoClock = 0, kClock = 1, kQuick = 2;
    /// After the two-sided games of kNamedVariants.
    static constexpr int kAnyGrid = 5;

    int opponent = kComputer;
    int game = 0;
    Grid grid;
    int onlinePace = kClock;  ///< The queue needs a clock, where other games are usually played without.
    int otherPace = kNoClock;
    int minutes = 5;
    int increment = 3;
    int quick = 5;
    int side = 0;   ///< As proto::SideChoice.
    int level = 0;  ///< As ai::Level.
    int rated = 0;
    int bots = 0;

    /// From `written()`. Whatever is missing or out of range is mended.
    [[nodiscard]] static Setup read(const std::string& text);
    [[nodiscard]] std::string written() const;

    /// Brings each choice into its range, the line to fit the board, and the turn to fit the line.
    void fit();
    [[nodiscard]] int& pace() { return opponent == kOnline ? onlinePace : otherPace; }
    [[nodiscard]] bool onLadder() const { return opponent == kComputer && level > static_cast<int>(ai::Level::Hard); }
    [[nodiscard]] std::string variant() const;
    [[nodiscard]] std::optional<proto::TimeControl> time() const;
};

}  // namespace noughts::desktop
