#include "server/core/uploads/replay.hpp"

#include <fmt/core.h>

#include "common/games/grid/search/solved.hpp"
#include "common/match/match.hpp"

namespace noughts::core {

namespace {

/// No time passes in a replay, so its clocks end at the most that the time control allows.
constexpr Instant kReplayTime{};

match::Sides peopleIn(const match::Match& match) {
    return {!match.levelAt(Side::X), match.isForTwo() && !match.levelAt(Side::O)};
}

Attempt<> playMoves(match::Match& match, const std::vector<Move>& moves, int startPly) {
    for (const Move& move : moves) {
        const int ply = match.ply();
        if (!match.judge({true, match.isForTwo()}, ply, move)) {
            return refuse(
                ErrorCode::IllegalMove,
                proto::malformed(fmt::format("Move {} of \"moves\" {}. Send the game as it was played.", ply + 1,
                                             match.isOver() ? "comes after the end of the game" : "is not legal"),
                                 "moves"));
        }
        if (ply >= startPly) {
            match.play(move, kReplayTime);
        } else if (!match.restoreMove(move, match.state().clocks) || match.position().outcome()) {
            return refuse(
                ErrorCode::IllegalMove,
                proto::malformed(R"(The given moves end the game. Have "start_ply" name an unfinished position.)",
                                 "start_ply"));
        }
    }
    return {};
}

Attempt<BySide<Millis>> checkUploadedClock(const proto::UploadedClock& clock, BySide<Millis> most) {
    const BySide<Millis> left{Millis(clock.xMs), Millis(clock.oMs)};
    for (const Side side : kSides) {
        if (left[side] <= most[side]) continue;
        return refuse(ErrorCode::BadRequest,
                      proto::badField(fmt::format("clock.{}_ms", letter(side)),
                                      fmt::format("at most {} after these moves", most[side].count())));
    }
    return left;
}

/// Ends a running match in the way that `reason` names, if its players could have. Otherwise it goes on running.
void tryEnding(match::Match& match, Reason reason) {
    if (reason == Reason::Resign) std::ignore = match.resign(peopleIn(match), kReplayTime);
    if (reason == Reason::Agreed) std::ignore = match.askForDraw(peopleIn(match), kReplayTime);
    if (reason != Reason::Timeout || match.levelAt(match.toMove())) return;
    match.retime({}, kReplayTime);
    const auto due = match.deadline();
    if (due && due->timer == match::Timer::OwnTime && due->at <= kReplayTime) match.timeOut(kReplayTime);
}

Attempt<> checkUploadedResult(match::Match& match, const std::optional<proto::UploadedResult>& result) {
    std::optional<Outcome> claimed;
    if (result) claimed = Outcome{result->winner, result->reason};
    if (claimed && !match.isOver()) tryEnding(match, claimed->reason);
    const std::optional<Outcome>& outcome = match.state().outcome;
    if (outcome == claimed) return {};
    if (outcome) {
        const std::string winner = outcome->winner ? fmt::format("\"{}\"", letter(*outcome->winner)) : "null";
        return refuse(ErrorCode::BadRequest,
                      proto::badField("result", fmt::format(R"({{"winner":{},"reason":"{}"}} after these moves)",
                                                            winner, proto::nameOf(outcome->reason))));
    }
    return refuse(
        ErrorCode::BadRequest,
        proto::malformed(fmt::format(R"(These moves, seats and clocks cannot give a "result" with the reason "{}".)",
                                     proto::nameOf(claimed->reason)),
                         "result"));
}

/// Whether the computer at its best has lost a game of classic from the start, or is bound to. It never does.
bool hasOutplayedPerfectPlay(const Setup& setup, const match::Match& match) {
    const auto computer = match.computersSide();
    const bool isClassic = setup.terms.variant == rules::Variant();
    if (!computer || match.levelAt(*computer) != ai::Level::Hard || !isClassic || setup.startPly > 0) return false;
    if (const auto outcome = match.position().outcome()) return outcome->winner == other(*computer);
    const ai::Finding best = ai::grid::SolvedSearch(0).run(match.position().as<rules::Grid>(), {});
    return match.toMove() == computer ? best.score < 0.5 : best.score > 0.5;
}

}  // namespace

Attempt<match::State> replayUpload(const Setup& setup, const proto::GameUpload& upload) {
    const match::Setup terms{.variant = setup.terms.variant,
                             .time = setup.terms.time,
                             .startPly = setup.startPly,
                             .levels = {setup.seats.x.computer, setup.seats.o.computer}};
    match::Match match(terms);
    TRY(playMoves(match, upload.moves, setup.startPly));
    if (upload.clock) {
        match::State state = match.state();
        state.clocks = TRY(checkUploadedClock(*upload.clock, state.clocks));
        match = match::Match::restore(terms, std::move(state)).value();
    }
    TRY(checkUploadedResult(match, upload.result));
    if (hasOutplayedPerfectPlay(setup, match)) {
        return refuse(
            ErrorCode::BadRequest,
            proto::malformed(R"(The computer cannot be beaten at classic on hard, so these "moves" are not its own.)",
                             "moves"));
    }
    return match.state();
}

}  // namespace noughts::core
