// The parts of the New game screen.
#pragma once

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

/// Which game, and with what clock.
View gameChoices(Setup& setup);

/// Who sits down at this computer: a typed name, or an account.
class Seats {
public:
    explicit Seats(App& app);

    View view(const Action& start);
    /// Also remembers the typed names.
    [[nodiscard]] proto::Seat take(Side side);
    /// Empties the seats of players whose tokens have ended, and says who they were.
    void check(Requests& requests);

private:
    View choice(Side side, const Action& start);
    void seat(Side side, const local::KnownPlayer& player);

    App& app_;
    BySide<TextField> names_;
    BySide<std::optional<local::KnownPlayer>> accounts_;
};

}  // namespace noughts::desktop
