#pragma once

#include <deque>
#include <set>

#include "server/core/games/attention.hpp"
#include "server/core/games/hooks.hpp"

namespace noughts::core {

struct ReachJob;
struct ThinkJob;

/// Tells each match who is there to play, as its timers run only while its player can, and knows which runs out first.
class Clocks {
public:
    Clocks(Runtime& runtime, const GameHooks& hooks, GameTable& table, Attention& attention)
        : runtime_(runtime), hooks_(hooks), table_(table), attention_(attention) {}

    /// Sets the game's timers, and has the computer think if the move is the server's. To be called whenever the turn
    /// may have changed, or who is connected or looks.
    void retime(Game& game);

    /// The same for a turn that has just been stored. Its timers count from the commit, when its player can hear of it.
    void timeNewTurn(Game& game);

    /// The side to move is about to move by its own choice, which shows that it looks at the game.
    void noteMover(Game& game);

    /// A batch has committed: starts the timers of the turns in it.
    void startCommittedTurns();

    /// After an interruption, a side's timers wait until it looks at its game, or the server has been reachable for
    /// limits::kComeback. This starts that time.
    void awaitPlayers();

    /// Puts off a strict limit that ran out while the server was busy, once for each move, as the move may be waiting
    /// to be read. False if the time is up.
    [[nodiscard]] bool reprieve(Game& game);

    /// Whether a timer that has run out may take effect. If not, it is put off until reached().
    [[nodiscard]] bool confirmTimeIsUp(Game& game);
    void reached(const ReachJob& job);

    /// A game whose timer has run out, or null.
    [[nodiscard]] Game* expired() {
        return nextDue() <= runtime_.now() ? &table_.at(timers_.begin()->second) : nullptr;
    }

    [[nodiscard]] Instant nextDue() const { return timers_.empty() ? kNever : timers_.begin()->first; }
    [[nodiscard]] bool anyRuns() const { return !timers_.empty() || !uncommittedTurns_.empty(); }

private:
    void promptComputer(Game& game);
    void awaitCommit(Game& game);
    void noteLooks(Game& game, BySide<bool> looks);
    [[nodiscard]] match::Attendance attendanceOf(const Game& game, BySide<bool> looks);

    Runtime& runtime_;
    const GameHooks& hooks_;
    GameTable& table_;
    Attention& attention_;
    std::set<std::pair<Instant, GameNumber>> timers_;
    std::deque<std::pair<BatchNumber, GameNumber>> uncommittedTurns_;  ///< In order.
    Instant comebackEnds_;
};

/// The job of choosing the game's next move.
[[nodiscard]] ThinkJob thinkingAbout(Runtime& runtime, const Game& game, ai::Level level);

}  // namespace noughts::core
