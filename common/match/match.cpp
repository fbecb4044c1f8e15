#include "common/match/match.hpp"

#include <algorithm>
#include <utility>

#include "common/invariant.hpp"

namespace noughts::match {

namespace {

/// Only a puzzle can get this far, as its pieces can go to and fro.
constexpr int kMostMoves = 500;

/// A draw that is agreed up to here gives no points.
constexpr int kPliesOfAnEarlyDraw = 10;

/// The program thinks about a whole turn for at most one such share of the time that it has left.
constexpr int kSharesOfAClock = 25;
constexpr int kSharesOfAMove = 4;

/// Under a strict limit, the program must not lose by waiting for a busy server's threads.
constexpr Millis kProgramsCredit = std::chrono::seconds(30);

Awaited awaiting(Side side) {
    return side == Side::X ? Awaited::X : Awaited::O;
}

}  // namespace

State startingState(const std::optional<TimeControl>& time, std::span<const Cell> opening) {
    return {.moves = {opening.begin(), opening.end()}, .clocks = time ? fullTime(*time) : BySide<Millis>{}};
}

Match::Match(const Setup& setup)
    : turns_(rules::turnsOf(setup.variant)),
      startPly_(setup.startPly),
      givenPlies_(setup.carriesOn ? 0 : setup.startPly + setup.openingPlies),
      online_(setup.online),
      mustBePlayed_(setup.mustBePlayed),
      levels_(setup.levels),
      state_(startingState(setup.time)),
      position_(setup.variant) {
    invariant(isForTwo() || (!online_ && !levels_.x && !levels_.o), "a game with one seat has no opponent");
    if (isRealTime(setup.time)) clock_.emplace(*setup.time, state_.clocks);
}

Result<Match, rules::MoveError> Match::restore(const Setup& setup, State state) {
    const auto position = rules::positionAfter(setup.variant, state.moves);
    if (!position) return tl::unexpected(position.error());
    Match match(setup);
    match.position_ = *position;
    match.state_ = std::move(state);
    if (match.clock_) match.clock_->restart(match.state_.clocks);
    return match;
}

Result<void, rules::MoveError> Match::restoreMove(const Move& move, BySide<Millis> clocks) {
    if (auto added = append(move); !added) return added;
    state_.clocks = clocks;
    if (clock_) clock_->restart(clocks);
    return {};
}

Result<void, rules::MoveError> Match::append(const Move& move) {
    if (auto played = position_.advance(move); !played) return played;
    if (state_.drawOffer != toMove()) state_.drawOffer.reset();
    state_.moves.push_back(move);
    invariant(position_.ply() == ply(), "the position follows from the moves");
    invariant(position_.turn().value_or(toMove()) == toMove(), "the rules and the order of turns agree");
    return {};
}

std::optional<Side> Match::computersSide() const {
    for (const Side side : kSides) {
        if (!online_ && levels_[side]) return side;
    }
    return std::nullopt;
}

Result<void, Refusal> Match::checkPlaying(Sides sender) const {
    invariant(!sender.o || isForTwo(), "nobody moves for a seat that the game lacks");
    if (!sender.x && !sender.o) return tl::unexpected(kNotAPlayer);
    if (isOver()) return tl::unexpected(kGameOver);
    return {};
}

Result<Verdict, Refusal> Match::judge(Sides sender, int atPly, const Move& move) const {
    if (atPly >= givenPlies_ && atPly < ply() && sender[turns_.sideAt(atPly)] && state_.moves[atPly] == move) {
        return Verdict::Repeat;
    }
    if (const auto playing = checkPlaying(sender); !playing) return tl::unexpected(playing.error());
    if (atPly != ply()) return tl::unexpected(kStalePly);
    if (!sender[toMove()]) return tl::unexpected(kNotYourTurn);
    if (const auto error = position_.errorOf(move)) return tl::unexpected(refusalOf(*error));
    if (ply() >= kMostMoves) return tl::unexpected(kTooManyMoves);
    return Verdict::Play;
}

void Match::play(const Move& move, Instant now, Millis credit) {
    invariant(!isOver(), "a move is played only in a running match");
    const Side mover = toMove();
    const int turn = turns_.turnAt(ply());
    const bool isLegal = append(move).has_value();
    invariant(isLegal, "a move is judged before it is played");
    if (!online_ && !levels_[mover]) state_.begun = true;
    if (clock_) {
        clock_->moved(mover, turns_.turnAt(ply()) != turn, credit, now);
        state_.clocks = clock_->shown(now).left;
    }
    if (const auto outcome = position_.outcome()) end(*outcome, now);
}

Result<void, Refusal> Match::checkHint(Sides sender) const {
    if (auto playing = checkPlaying(sender); !playing) return playing;
    if (isForTwo() && !computersSide()) return tl::unexpected(kNotAgainstComputer);
    if (!sender[toMove()]) return tl::unexpected(kComputerToMove);
    return {};
}

Result<std::vector<Cell>, Refusal> Match::movesAfterTakeBack(Sides sender) const {
    if (const auto playing = checkPlaying(sender); !playing) return tl::unexpected(playing.error());
    if (!computersSide()) return tl::unexpected(kNotAgainstComputer);
    std::vector<Cell> kept = marksOf(state_.moves);
    while (!kept.empty()) {
        kept.pop_back();
        if (sender[turns_.sideAt(static_cast<int>(kept.size()))]) return kept;
    }
    return tl::unexpected(kNothingToTakeBack);
}

Millis Match::thinkingTime(Instant now, Millis most) const {
    Millis time = most;
    if (clock_) {
        const Millis left = clock_->shown(now).left[toMove()];
        const bool isForThisMove = clock_->isQuick() || clock_->isStrict();
        time = std::min(time, left / (isForThisMove ? kSharesOfAMove : kSharesOfAClock));
    }
    return time / turns_.lengthOf(turns_.turnAt(ply()));
}

int Match::ladderStepBeaten() const {
    const auto side = computersSide();
    if (!side || !counts() || state_.outcome->winner != other(*side)) return 0;
    return ai::ladderStep(*levels_[*side]).value_or(0);
}

Result<void, Refusal> Match::abort(Sides sender, Instant now) {
    if (auto playing = checkPlaying(sender); !playing) return playing;
    if (mustBePlayed_) return tl::unexpected(kMustBePlayed);
    if (!canAbort()) return tl::unexpected(isForTwo() ? kBothHaveMoved : kPuzzleUnderWay);
    end({std::nullopt, Reason::Aborted}, now);
    return {};
}

Result<void, Refusal> Match::resign(Sides sender, Instant now) {
    if (auto playing = checkPlaying(sender); !playing) return playing;
    end({other(sideOf(sender)), Reason::Resign}, now);
    return {};
}

Result<DrawStep, Refusal> Match::askForDraw(Sides sender, Instant now) {
    if (const auto playing = checkPlaying(sender); !playing) return tl::unexpected(playing.error());
    if (!isForTwo()) return tl::unexpected(kNoDrawAlone);
    const Side side = sideOf(sender);
    if (levels_[other(side)]) return tl::unexpected(kTakesNoDraws);
    if (!online_ || state_.drawOffer == other(side)) {
        end({std::nullopt, Reason::Agreed}, now);
        return DrawStep::Agreed;
    }
    if (state_.drawOffer == side) return DrawStep::StillOffered;
    if (drawOfferedAtPly_[side] == ply()) return tl::unexpected(kJustOffered);
    drawOfferedAtPly_[side] = ply();
    state_.drawOffer = side;
    return DrawStep::Offered;
}

std::optional<Worth> Match::worthOf(Reason reason) const {
    if (reason != Reason::Resign && reason != Reason::Agreed) return std::nullopt;
    if (online_ && !haveBothMoved()) return Worth::Nothing;
    const bool early = ply() - givenPlies_ <= kPliesOfAnEarlyDraw;
    return reason == Reason::Agreed && early ? std::optional(Worth::NoPoints) : std::nullopt;
}

void Match::end(Outcome outcome, Instant now) {
    invariant(!isOver(), "a match ends once");
    state_.outcome = outcome;
    state_.worth = worthOf(outcome.reason);
    state_.drawOffer.reset();
    if (!clock_) return;
    clock_->run({.side = toMove()}, now);
    state_.clocks = clock_->shown(now).left;
}

bool Match::swapsSidesForRematch() const {
    invariant(isOver(), "a rematch follows a finished match");
    return isForTwo() && state_.outcome->winner != Side::O && state_.outcome->reason != Reason::Aborted;
}

std::optional<ClockReading> Match::clockAt(Instant now) const {
    return clock_ ? std::optional(clock_->shown(now)) : std::nullopt;
}

Millis Match::timeOfMove(Instant now, Millis credit) const {
    return clock_ ? std::max(clock_->spent(now) - credit, Millis::zero()) : Millis::zero();
}

std::optional<Running> Match::standstill(const Attendance& attendance) const {
    const Side side = toMove();
    const auto [x, o] = attendance.looking;
    if (isOver() || attendance.suspended || isPaused()) return Running{.side = side};
    if (!online_) {
        if (!attendance.looking[side]) return Running{.side = side, .waitsFor = awaiting(side)};
    } else if (!state_.begun) {
        return Running{.side = side, .waitsFor = x == o ? Awaited::Both : awaiting(x ? Side::O : Side::X)};
    } else if (attendance.awaitedUntil) {
        return Running{.side = side, .waitsFor = awaiting(side), .waitsUntil = attendance.awaitedUntil};
    }
    return std::nullopt;
}

Running Match::runningTimers(const Attendance& attendance) const {
    // A side's own time runs from its second turn. In quick mode it runs as soon as the side has looked, and
    // under a strict limit from the start.
    const bool opening = ply() < endOfTurns(2) && !clock_->isStrict() && !(clock_->isQuick() && attendance.hasLooked);
    return {.side = toMove(),
            .ownTime = !opening,
            .firstMove = opening && online_,
            .absence = !attendance.present[toMove()],
            .held = attendance.held,
            .credit = clock_->isStrict() && levels_[toMove()] ? kProgramsCredit : attendance.credit};
}

bool Match::retime(const Attendance& attendance, Instant now) {
    if (!clock_) return false;
    const bool wasLive = clock_->isLive();
    const auto standing = standstill(attendance);
    clock_->run(standing ? *standing : runningTimers(attendance), now);
    for (const Side side : kSides) {
        if (attendance.present[side]) clock_->returned(side);
    }
    const bool hasStopped = wasLive && !clock_->isLive() && !online_;
    // Such a game may be put away now, and must come back with the time that it had.
    if (hasStopped) state_.clocks = clock_->shown(now).left;
    return hasStopped;
}

void Match::timeOut(Instant now) {
    const auto due = deadline();
    invariant(due && due->at <= now, "a match times out only when its deadline has passed");
    switch (due->timer) {
        case Timer::Absence:
            return end({other(toMove()), Reason::Abandoned}, now);
        case Timer::FirstMove:
            return end({std::nullopt, Reason::Aborted}, now);
        case Timer::OwnTime:
            return end({other(toMove()), Reason::Timeout}, now);
        case Timer::QuickMove:
        case Timer::Comeback:
            break;
    }
    brokenInvariant("only a timer that ends the match times it out");
}

bool Match::setPaused(bool paused) {
    if (!clock_ || online_ || isOver() || isPaused() == paused) return false;
    state_.begun = !paused;
    return true;
}

void Match::giveBack(Millis time, Instant now) {
    if (clock_) clock_->giveBack(time, now);
}

void Match::startMoveAgain() {
    if (hasLiveClock()) clock_->startMoveAgain();
}

}  // namespace noughts::match
