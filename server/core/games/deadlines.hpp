#pragma once

#include "server/core/games/game.hpp"
#include "server/core/runtime/runtime.hpp"

namespace noughts::core {

/// The time of games by days. Their deadlines are on disk, so memory holds only when to look there next.
class Deadlines {
public:
    Deadlines(Runtime& runtime, const StoredDeadlines& stored)
        : runtime_(runtime),
          counted_(stored.uptime),
          nextLook_(stored.firstDue ? std::optional(stored.uptime) : std::nullopt) {}

    [[nodiscard]] Uptime uptime() const;

    /// After an interruption the uptime stands for limits::kComeback, and for as long as nobody can play.
    void resume();

    /// Gives the side to move its full time, or drops the deadline of a game that is over.
    void renew(Game& game);

    /// The side to move has been reminded, so the game is next due when its time ends.
    void noteReminder(Game& game);

    [[nodiscard]] proto::Clock clockOf(const Game& game) const;

    /// The games to load now, if it is time to look for them. Games::meetDeadline() is for each that is found.
    [[nodiscard]] std::optional<DueGames> tick();

    /// The disk has a game that is due then.
    void lookBy(Uptime due);

private:
    void store(Game& game);

    Runtime& runtime_;
    Uptime counted_;
    Instant countsFrom_ = kNever;
    std::optional<Uptime> nextLook_;  ///< Empty until there is a game by days.
};

/// When the player who waits in an online game without a clock can claim it, at the earliest. Empty for other games.
[[nodiscard]] std::optional<Timestamp> claimTimeOf(const Runtime& runtime, const Game& game);

}  // namespace noughts::core
