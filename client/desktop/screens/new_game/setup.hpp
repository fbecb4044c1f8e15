// What has been chosen for a new game. It is remembered, so that the next game starts from it.
#pragma once

#include <string>

#include "client/desktop/play/wording.hpp"
#include "client/sdk/variants.hpp"

namespace noughts::desktop {

/// The preference under which the last Setup is kept.
inline constexpr const char* kSetupKey = "new-game";

/// A choice that is a number is the index of an option on the screen.
struct Setup {
    static constexpr int kOnline = 0, kFriend = 1, kComputer = 2, kHere = 3, kPuzzle = 4;
    static constexpr int kNoClock = 0, kClock = 1, kQuick = 2, kByDays = 3;

    int opponent = kComputer;
    std::string game;  ///< The name of a listed game, which counts while `anyGrid` is 0.
    int anyGrid = 0;
    proto::BoardShape grid{.rows = 5, .cols = 5, .line = 4};
    int onlinePace = kClock;  ///< The queue needs a clock, where other games are usually played without.
    int otherPace = kNoClock;
    int minutes = 5;
    int increment = 3;
    int quick = 5;
    int days = 3;
    int side = 0;   ///< As proto::SideChoice.
    int level = 0;  ///< As ai::Level.
    int rated = 0;
    int bots = 0;

    /// Reads `written()`. Call `fit` before using the result.
    [[nodiscard]] static Setup read(const std::string& text);
    [[nodiscard]] std::string written() const;

    /// Brings each choice into its range. A game that the server lacks becomes its default, so it must have one.
    void fit(const proto::Catalogue& catalogue);
    /// Picks a listed game. For the queue it also picks that game's usual clock, which others are likeliest to want.
    void choose(const proto::ListedVariant& variant);
    [[nodiscard]] int& pace() { return opponent == kOnline ? onlinePace : otherPace; }
    [[nodiscard]] bool onLadder() const { return opponent == kComputer && level > static_cast<int>(ai::Level::Hard); }
    [[nodiscard]] std::string variantName() const { return anyGrid != 0 ? sdk::gridName(grid) : game; }
    [[nodiscard]] std::optional<proto::TimeControl> time() const;
};

}  // namespace noughts::desktop
