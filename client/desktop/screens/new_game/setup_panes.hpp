// The parts of the New game screen.
#pragma once

#include "client/desktop/screens/screens.hpp"

namespace noughts::desktop {

/// Which game, and with what clock.
View gameChoices(Setup& setup, const proto::Catalogue& catalogue);

/// Who sits down at this computer: a typed name, or an account.
class Seats {
public:
    explicit Seats(App& app);

    View view(const Action& start);
    /// Nothing if both have one name, which is then said at its field.
    [[nodiscard]] std::optional<BySide<proto::Seat>> take();
    /// The accounts that are seated.
    [[nodiscard]] std::vector<local::KnownPlayer> seated() const;
    /// Shows `why` at that side's field, until a name is changed.
    void refuse(Side side, const Words& why);
    /// Has the typed names offered for the next game.
    void rememberNames();
    /// Empties the seats of players whose tokens have ended, and says who they were.
    void check(Requests& requests);

private:
    View choice(Side side, const Action& start);
    [[nodiscard]] std::string nameAt(Side side) const;
    void seat(Side side, const local::KnownPlayer& player);

    struct Refusal {
        BySide<std::string> names;
        Side side = Side::X;
        Words why;
    };

    App& app_;
    Refusal refusal_;
    BySide<TextField> names_;
    BySide<std::optional<local::KnownPlayer>> accounts_;
};

}  // namespace noughts::desktop
