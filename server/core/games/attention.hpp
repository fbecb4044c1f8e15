#pragma once

#include <deque>
#include <functional>

#include "server/core/accounts/accounts.hpp"
#include "server/core/games/game_table.hpp"

namespace noughts::core {

/// Who looks at which game, and how long their moves take to arrive. An open socket does not show that a person is
/// there: one that shows a timed game and stops answering pings no longer looks.
class Attention {
public:
    /// `changed` is called for each game at which a player has begun or ceased to look.
    Attention(Accounts& accounts, GameTable& table, std::function<void(Game&)> changed)
        : runtime_(accounts.runtime),
          sessions_(accounts.sessions),
          table_(table),
          changed_(std::move(changed)),
          links_(runtime_.connections.slots) {}

    /// Whether any of the account's connections looks, apart from `except`. A house bot always does.
    [[nodiscard]] bool looksAt(const Account& account, GameNumber game, const Connection* except = nullptr) const;
    [[nodiscard]] bool isLookedAt(const Game& game, Side side) const {
        return looksAt(*game.movers[side], game.number());
    }

    /// Whether its player sees any screen of Noughts, with a game or without.
    [[nodiscard]] bool isLooking(const Account& account) const;
    void setVisible(const Connection& connection, bool isVisible) { links_[connection].isVisible = isVisible; }

    /// How much of a move's time is given back for this connection's round trip.
    [[nodiscard]] Millis creditOf(const Connection& connection) const {
        return links_[connection].credit.value_or(Millis::zero());
    }
    [[nodiscard]] bool isMeasured(const Connection& connection) const { return links_[connection].credit.has_value(); }

    /// The most credit among the connections from which the next move may come. Stale ones are measured again.
    [[nodiscard]] Millis creditForNextMove(const Game& game);

    /// From now on the connection shows only this game, or none.
    void show(const Connection& connection, std::optional<GameNumber> game);

    /// The connection has joined or left an account that has other connections.
    void joinedOrLeft(const Connection& connection, const Account& account);

    /// Each shows that the connection is alive.
    void heardFrom(const Connection& connection);
    void measured(const Connection& connection, Millis roundTrip);

    /// A socket may have died in a stall without a word, so each of these must answer before it looks again.
    void doubtConnectionsOf(const Account& account);

    /// Pings the connections that have fallen silent, and gives up on those that do not answer.
    void checkSilentConnections();

private:
    /// What a connection has in front of its user.
    struct Screen {
        bool showsAllGames = true;  ///< Until it sends game.look.
        std::optional<GameNumber> game;
        bool isInDoubt = false;  ///< It has not answered since a long stall or a silence, and may be dead.

        [[nodiscard]] bool shows(GameNumber number) const { return showsAllGames || game == number; }
        [[nodiscard]] bool looksAt(GameNumber number) const { return shows(number) && !isInDoubt; }
    };

    struct Link {
        Screen screen;
        bool isVisible = false;
        bool isChecked = false;  ///< It is among `checks_`.
        Instant heardAt;
        std::optional<Instant> pingedAt;  ///< For its silence.
        std::optional<Millis> credit;     ///< Once it has been measured.
        Instant nextMeasuring;
    };

    /// Reports the games for which it matters that the connection no longer has the screen `before`.
    void reportChanges(const Connection& connection, const Account* account, Screen before);
    void measure(const Connection& connection);
    void checkLater(const Connection& connection);
    void check(const Connection& connection);

    Runtime& runtime_;
    const Sessions& sessions_;
    GameTable& table_;
    std::function<void(Game&)> changed_;
    PerConnection<Link> links_;
    std::deque<std::pair<Instant, ConnectionId>> checks_;  ///< Those that show one game, by their next check.
};

}  // namespace noughts::core
