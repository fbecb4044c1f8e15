#pragma once

#include "common/rating/glicko2.hpp"
#include "server/core/games/game.hpp"
#include "server/core/runtime/attempt.hpp"

namespace noughts::core {

/// What games announce to the features above them, and ask of those. service/features.cpp says who hears each.
class GameHooks {
public:
    virtual void gameStarted(const Game& game) = 0;
    /// One of a new game's accounts has been told of it.
    virtual void playerSeated(const Game& game, const Account& account) = 0;
    /// Quick mode is about to move for the side to move.
    virtual void movingAutomatically(const Game& game) = 0;
    /// The side to move has made no first move in time, and the game is about to be aborted.
    virtual void firstMoveMissed(const Game& game) = 0;
    /// It has become the turn of the side to move in a game by days, at its start or by the opponent's move.
    virtual void turnByDaysBegan(const Game& game) = 0;
    /// The side to move in a game by days has only this much time left. It comes once for each move.
    virtual void deadlineIsNear(const Game& game, Millis left) = 0;
    /// A player has begun or ceased to look at a game.
    virtual void attentionChanged(const Game& game) = 0;

    // The end of a game, in this order. The first gives the new ratings of a rated game, which are stored with it.
    [[nodiscard]] virtual std::optional<BySide<proto::SeatRating>> gameEnded(const Game& game) = 0;
    virtual void resultSaved(const Game& game) = 0;
    virtual void resultAnnounced(const Game& game) = 0;

    /// For someone who is not in the game.
    [[nodiscard]] virtual Attempt<> checkMaySee(const Game& game) const = 0;
    [[nodiscard]] virtual Attempt<> checkMayHint(const Game& game) const = 0;
    [[nodiscard]] virtual Attempt<> checkMayRematch(const Game& game) const = 0;
    /// Lets the feature that started a game attach what it needs to the rematch.
    virtual void prepareRematch(const Setup& last, Setup& next) = 0;
    /// Whether its players may have been cut off by the last restart or stall, even if it started after that.
    [[nodiscard]] virtual bool inheritsInterruption(const Game& game) const = 0;
    [[nodiscard]] virtual std::optional<std::string> nicknameAt(const Game& game, Side side) const = 0;
    /// Adds what other features show of a game. `viewer` is null for a visitor.
    virtual void completeView(const Game& game, const Account* viewer, proto::Game& view) const = 0;

protected:
    ~GameHooks() = default;
};

/// What the start of a game depends on among its players' earlier results. Standings has the answers.
class PastResults {
public:
    /// Whether a game that these two start now gives points.
    [[nodiscard]] virtual bool givesPoints(const Account& one, const Account& another) const = 0;
    /// A new player's values, if the account has played no rated game of this variant.
    [[nodiscard]] virtual rating::Glicko ratingOf(const Account& account, const rules::Variant& variant) const = 0;
    /// The highest step of a game's ladder that the account has beaten.
    [[nodiscard]] virtual int ladderStepOf(const Account& account, const rules::Variant& variant) const = 0;
    /// Above 0 after more recent online games as X than as O.
    [[nodiscard]] virtual int leanToX(const Account& account) const = 0;

    [[nodiscard]] bool canBeRated(const rules::Variant& variant, const Account& one, const Account& another) const {
        return rules::hasRatings(variant) && givesPoints(one, another);
    }

protected:
    ~PastResults() = default;
};

}  // namespace noughts::core
