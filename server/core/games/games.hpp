// Games: starting them, moves, clocks, offers and results, and who follows them. The rules are in common/match.
#pragma once

#include <unordered_set>

#include "server/core/games/audience.hpp"
#include "server/core/games/clocks.hpp"
#include "server/core/games/deadlines.hpp"
#include "server/core/games/totals.hpp"

namespace noughts::core {

/// How a move came.
struct Delivery {
    bool automatic = false;  ///< Quick mode chose it.
    Millis credit{};         ///< For the round trip to the connection that sent it.
};

/// Stores and announces each step of a game. Callers have checked that the step is allowed.
class Games {
public:
    Games(Accounts& players, GameHooks& listener, const PastResults& results, const GameNumbering& numbering,
          const StoredDeadlines& stored);

    /// Its accounts must be in memory and have room for it. An opening makes it practice, unless the setup has those
    /// moves as its `openingPlies`.
    const Game& start(Setup setup, const std::vector<Cell>& opening = {}, Game* rematchOf = nullptr);

    /// Adds a game that was played on a device, as it stands after the move at its `movedAt`. If it is finished, it is
    /// scored as of then and announced to nobody. Otherwise it starts here, under the `name` that its host gave it, and
    /// its accounts must have room for it. `previous` is null, or a finished game that has no rematch.
    const Game& addFromDevice(GameRow row, const std::string& name, Game* previous);

    /// Plays a legal move, and finishes the game if it is the last.
    void play(Game& game, const Move& move, Delivery delivery = {});

    /// Plays what a job has chosen, unless its game has moved on or left memory.
    void playComputersMove(const ThinkJob& job, Cell move);

    /// Scores, stores and announces the result of a game whose match has just ended.
    void finish(Game& game);

    /// Ends a running game so that it counts for nobody.
    void abort(Game& game) { end(game, {std::nullopt, Reason::Aborted}); }

    /// Stops or starts the clock of a running game at one device. Other games are left as they are.
    void setPaused(Game& game, bool paused);

    /// Acts on every timer that has run out.
    void runTimers();

    /// Reminds the side to move in a game by days, or ends the game, if either is due.
    void meetDeadline(Game& game);

    /// What its clock shows now, if it has one.
    [[nodiscard]] std::optional<proto::Clock> clockOf(const Game& game) const;

    /// Play goes on after a restart or a long stall. Each interrupted move starts again.
    void resumeAll();

    /// Tells everyone in a game who is there, and how its clock stands.
    void announcePresence(const Game& game);

    /// The games that are most worth watching. They are worked out only so often, however many ask.
    [[nodiscard]] const std::vector<proto::Game>& liveGames();

    [[nodiscard]] const Totals& totals() const { return totals_; }

    // What happens to a player, in players.cpp.

    /// The account has come, gone or changed its name.
    void presenceChanged(const Account& account);
    /// Tells a connection that has signed in of the offers of a rematch, as the reply lists only unfinished games.
    void repeatRematchOffers(const Connection& connection, const Account& account);
    /// These accounts could not reach the core for this long, through no fault of theirs. They get that time back, and
    /// after limits::kLongStall their games wait for them as after a restart.
    void cutOff(const std::unordered_set<const Account*>& players, Millis time);
    /// A connection's round trip has been measured.
    void measured(const Connection& connection, Millis roundTrip);
    void wentOffline(const Account& account);
    /// Aborts the games in which a token has seated the account at someone else's device.
    void leaveOtherDevices(const Account& account);
    /// Aborts the account's games with those whom it may no longer meet, and withdraws the offers of their rematches.
    void classesChanged(const Account& account);
    void resignAll(const Account& account);
    void withdrawRematchOffers(const Account& account);

    Runtime& runtime;
    Accounts& accounts;
    GameHooks& hooks;
    const PastResults& pastResults;
    GameTable table;
    Audience audience;
    Attention attention;
    Clocks clocks;
    Deadlines deadlines;

private:
    void announceStart(const Game& game, const Game* rematchOf);
    void storeResult(Game& game, Timestamp endedAt);
    void afterResult(const Game& game);
    void end(Game& game, Outcome outcome);
    void timeIsUp(Game& game);
    void presenceChanged(Game& game);
    void giveBack(Game& game, const Account& account, Millis time);
    void interrupt(Game& game, const Account& account);

    Totals totals_;
    std::vector<proto::Game> liveGames_;
    Instant liveGamesAt_;
};

}  // namespace noughts::core
