#pragma once

#include "server/core/accounts/accounts.hpp"
#include "server/core/games/game_table.hpp"

namespace noughts::core {

/// Who hears of a game, and what each connection has open in games: those that it watches, and its offers of a rematch.
class Audience {
public:
    Audience(Accounts& accounts, GameTable& table)
        : runtime_(accounts.runtime), sessions_(accounts.sessions), table_(table), open_(runtime_.connections.slots) {}

    /// Sends an event to the game's accounts and watchers, once to each connection.
    void announce(const Game& game, proto::Event&& event);

    /// The same for only the watchers who are not in the game.
    void tellWatchers(const Game& game, proto::Event&& event);

    [[nodiscard]] Attempt<> watch(const Connection& connection, Game& game);
    void unwatch(const Connection& connection, std::string_view gameId);
    void unwatchAll(const Connection& connection);

    /// Asking again from another connection moves the offer there.
    void offerRematch(const Connection& connection, Game& game, Side by);

    /// Each ends the game's offer of a rematch, if it has one. Only the second announces that.
    void dropRematchOffer(Game& game);
    void withdrawRematchOffer(Game& game);
    void withdrawRematchOffers(const Connection& connection);

private:
    struct OpenGames {
        std::vector<Game*> watched;
        std::vector<Game*> offered;
    };

    void sendWithWatchers(const Game& game, std::vector<ConnectionId> to, proto::Event&& event);

    Runtime& runtime_;
    const Sessions& sessions_;
    GameTable& table_;
    PerConnection<OpenGames> open_;
};

}  // namespace noughts::core
