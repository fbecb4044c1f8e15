// Notifications: what a player who is not looking is told by Web Push.
#pragma once

#include "server/core/games/games.hpp"

namespace noughts::core {

class Notifications {
public:
    Notifications(Games& games, const Digest& databaseKey)
        : runtime_(games.runtime), attention_(games.attention), databaseKey_(databaseKey) {}

    /// In base64url.
    [[nodiscard]] const std::string& publicKey();

    /// Each is for the side to move in a game by days.
    void turnBegan(const Game& game);
    void deadlineIsNear(const Game& game, Millis left);

    void challengeCame(const Account& recipient, const Account& creator, const std::string& code, Timestamp expiresAt);
    void invitationTaken(const Account& creator, const Account& taker, const Game& game);

private:
    struct Notification;

    [[nodiscard]] bool isToBeTold(const Account& account) const;
    [[nodiscard]] bool takeChallenge(const Account& recipient, const Account& creator);
    void send(const Account& account, const Notification& notification);

    Runtime& runtime_;
    const Attention& attention_;
    Digest databaseKey_;
    std::string publicKey_;  ///< Empty until it is asked for.
};

}  // namespace noughts::core
