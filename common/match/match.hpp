// The course of one game: seats, turns, clocks, offers and the result. It is given the time, and knows no accounts or
// connections. A step that is refused changes nothing.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "common/ai/levels.hpp"
#include "common/games/position.hpp"
#include "common/match/clock.hpp"
#include "common/match/refusal.hpp"
#include "common/match/state.hpp"

namespace noughts::match {

/// The sides that whoever asks for something moves: none, their own, or at one device both.
using Sides = BySide<bool>;

/// What is fixed at the start of a match.
struct Setup {
    rules::Variant variant;
    std::optional<TimeControl> time;
    int startPly = 0;           ///< How many of its moves were given, which makes it practice.
    int openingPlies = 0;       ///< How many of its moves were drawn at random. It counts all the same.
    bool online = false;        ///< Each side has a device of its own.
    bool mustBePlayed = false;  ///< Its players cannot abort it, as in a tournament.
    bool carriesOn = false;  ///< Its players chose the given moves in the match that it replaces, so it is under way.
    /// How well the program plays each side that it moves: as the computer, or online as a house bot.
    BySide<std::optional<ai::Level>> levels;
};

/// What the timers depend on besides the match. The defaults are those of players who sit at the board.
struct Attendance {
    bool suspended = false;  ///< Nobody can move just now.
    BySide<bool> present{true, true};
    BySide<bool> looking{true, true};
    bool hasLooked = true;                ///< The side to move has looked at the game since play began or resumed.
    std::optional<Instant> awaitedUntil;  ///< After an interruption, the timers wait this long for the side to move.
    bool held = false;                    ///< The side to move cannot have heard of its turn yet.
    Millis credit{};                      ///< By how much its move may be late, as it is still on its way.
};

/// An allowed move is new, or one that its sender has already played at that ply.
enum class Verdict : std::uint8_t { Play, Repeat };

/// What has come of asking for a draw.
enum class DrawStep : std::uint8_t { Offered, StillOffered, Agreed };

/// The state before the first move that is played, with full clocks. `opening` holds the moves that are given.
[[nodiscard]] State startingState(const std::optional<TimeControl>& time, std::span<const Cell> opening = {});

/// One game, from its start to its result. Its timers stand at first and after each move, until retime() is called.
class Match {
public:
    /// A new match from the empty board.
    explicit Match(const Setup& setup = {});

    /// A match as it was stored, or why one of its moves is not allowed.
    [[nodiscard]] static Result<Match, rules::MoveError> restore(const Setup& setup, State state);

    /// Adds a move that was stored apart from the state, with the clocks after it.
    [[nodiscard]] Result<void, rules::MoveError> restoreMove(const Move& move, BySide<Millis> clocks);

    [[nodiscard]] const State& state() const { return state_; }
    [[nodiscard]] const rules::Position& position() const { return position_; }
    [[nodiscard]] const rules::Turns& turns() const { return turns_; }
    [[nodiscard]] int ply() const { return static_cast<int>(state_.moves.size()); }
    [[nodiscard]] bool isOver() const { return state_.outcome.has_value(); }
    [[nodiscard]] bool isOnline() const { return online_; }
    [[nodiscard]] bool isForTwo() const { return turns_.seats == 2; }

    /// Who moves next, or would if the match were not over.
    [[nodiscard]] Side toMove() const { return turns_.sideAt(ply()); }

    /// The side for which a player speaks: their own, or if they hold both the side to move.
    [[nodiscard]] Side sideOf(Sides sender) const { return sender[toMove()] ? toMove() : other(toMove()); }

    /// How well the program plays this side, if it does.
    [[nodiscard]] std::optional<ai::Level> levelAt(Side side) const { return levels_[side]; }

    /// The computer's side in a game against it. A house bot does not count.
    [[nodiscard]] std::optional<Side> computersSide() const;

    // Moves

    /// Whether `sender` may answer the position at `atPly` with this move.
    [[nodiscard]] Result<Verdict, Refusal> judge(Sides sender, int atPly, const Move& move) const;

    /// Plays a legal move, and ends the match if the rules do. Up to `credit` of the move's time is given back. Moving
    /// declines the opponent's offer of a draw, and a person's move ends a pause.
    void play(const Move& move, Instant now, Millis credit = {});

    /// Whether `sender` may have the computer's advice now.
    [[nodiscard]] Result<void, Refusal> checkHint(Sides sender) const;

    /// The opening of the match that replaces this one when `sender` takes back their last move.
    [[nodiscard]] Result<std::vector<Cell>, Refusal> movesAfterTakeBack(Sides sender) const;

    /// How long the program may think about the next move, if a whole turn may take `most` and the clock allows it.
    [[nodiscard]] Millis thinkingTime(Instant now, Millis most = Millis{500}) const;

    // Endings

    /// Whether it has a result that adds to the series, and in a game for two to stats and achievements.
    [[nodiscard]] bool counts() const { return state_.counts(startPly_); }

    /// The step of the ladder that its result has beaten, or 0.
    [[nodiscard]] int ladderStepBeaten() const;

    [[nodiscard]] bool canAbort() const { return !isOver() && !mustBePlayed_ && !haveBothMoved(); }
    [[nodiscard]] Result<void, Refusal> abort(Sides sender, Instant now);
    [[nodiscard]] Result<void, Refusal> resign(Sides sender, Instant now);

    /// Offers a draw, or accepts the opponent's offer. At one device it is agreed at once.
    [[nodiscard]] Result<DrawStep, Refusal> askForDraw(Sides sender, Instant now);

    /// Declines or withdraws the offer of a draw.
    void dropDrawOffer() { state_.drawOffer.reset(); }

    /// Ends a running match by a decision from outside it, such as an admin's.
    void end(Outcome outcome, Instant now);

    /// Whether the players of a finished match change sides for a rematch: the loser takes X, after a draw they swap,
    /// and after an abort they stay.
    [[nodiscard]] bool swapsSidesForRematch() const;

    // Time

    /// False in a game by days too: its deadline outlasts the match in memory, so the server keeps that.
    [[nodiscard]] bool isTimed() const { return clock_.has_value(); }
    [[nodiscard]] bool hasStrictLimit() const { return clock_ && clock_->isStrict(); }
    [[nodiscard]] bool isPaused() const { return !online_ && !isOver() && !state_.begun; }

    /// Whether a timer runs, or will run without anyone doing anything.
    [[nodiscard]] bool hasLiveClock() const { return clock_ && clock_->isLive(); }

    [[nodiscard]] std::optional<ClockReading> clockAt(Instant now) const;

    /// How long the present move has taken, without `credit` and the time in which its side could not play.
    [[nodiscard]] Millis timeOfMove(Instant now, Millis credit) const;

    /// The first timer to run out, if any runs.
    [[nodiscard]] std::optional<Deadline> deadline() const { return clock_ ? clock_->deadline() : std::nullopt; }

    /// Whether retime() would let the timers count for these players.
    [[nodiscard]] bool timersRun(const Attendance& attendance) const { return clock_ && !standstill(attendance); }

    /// Charges the time up to `now`, and decides which timers run from then on. True if it has changed state(), which
    /// it does when the clock of a game at one device stops.
    bool retime(const Attendance& attendance, Instant now);

    /// Ends a match whose deadline has passed. That must not be a QuickMove or a Comeback, after which play goes on.
    void timeOut(Instant now);

    /// Both players of an online match that waited for them have looked at it.
    void begin() { state_.begun = true; }

    /// Pauses or resumes a timed game at one device. False if that changes nothing.
    bool setPaused(bool paused);

    /// Gives back up to `time` of what the present move has taken.
    void giveBack(Millis time, Instant now);

    /// After an interruption, gives back all that a live clock has charged since the last move.
    void startMoveAgain();

private:
    /// The ply at which so many turns have ended, not counting those that were given in full.
    [[nodiscard]] int endOfTurns(int count) const { return turns_.startOf(turns_.turnAt(givenPlies_) + count); }
    [[nodiscard]] bool haveBothMoved() const { return ply() > endOfTurns(1); }

    /// Refuses a sender who does not play here, and then anyone once the match is over.
    [[nodiscard]] Result<void, Refusal> checkPlaying(Sides sender) const;

    /// What the timers wait for, if they all stand.
    [[nodiscard]] std::optional<Running> standstill(const Attendance& attendance) const;
    [[nodiscard]] Running runningTimers(const Attendance& attendance) const;

    [[nodiscard]] Result<void, rules::MoveError> append(const Move& move);
    [[nodiscard]] std::optional<Worth> worthOf(Reason reason) const;

    rules::Turns turns_;
    int startPly_;
    int givenPlies_;  ///< Those that no player has chosen in this match.
    bool online_;
    bool mustBePlayed_;
    BySide<std::optional<ai::Level>> levels_;

    State state_;
    rules::Position position_;
    std::optional<Clock> clock_;
    BySide<int> drawOfferedAtPly_{-1, -1};
};

}  // namespace noughts::match
