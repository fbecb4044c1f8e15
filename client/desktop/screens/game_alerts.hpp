// What waits for the player in a game that is not on the screen.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/link/session.hpp"

namespace noughts::desktop {

/// An online game that has begun, or an offer of a rematch.
struct GameAlert {
    std::string gameId;
    std::string text;
    bool isOffer = false;
    bool hasClock = false;
    std::optional<std::string> tournament;  ///< Its code.
};

/// Each call stands until it is answered, is dismissed or lapses.
class GameAlerts {
public:
    /// `added` is told of each new call.
    GameAlerts(Session& session, std::function<void()> added) : session_(session), added_(std::move(added)) {}

    void hear(const sdk::Event& event);
    /// Starts afresh with a new connection, which is told of the standing offers again.
    void reset(const std::vector<proto::OwnGame>& games);
    /// The player sees this game. One with a clock calls again if they leave it.
    void noteShown(const std::string& gameId);
    void dismiss(const std::string& gameId);
    /// The most pressing one that is not about the game on the screen.
    [[nodiscard]] std::optional<GameAlert> first(const std::string& shownId) const;

private:
    void addGame(const proto::OwnGame& own);
    void addOffer(const proto::OwnGame& own);
    void add(GameAlert alert);

    Session& session_;
    std::function<void()> added_;
    std::vector<GameAlert> alerts_;
};

}  // namespace noughts::desktop
