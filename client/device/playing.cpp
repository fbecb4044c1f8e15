#include "client/device/playing.hpp"

#include "common/ai/random.hpp"
#include "views/catalogue.hpp"
#include "views/games.hpp"
#include "views/puzzles.hpp"

namespace noughts::device {

namespace {

template <class Value>
Checked<void> unlessRefused(const Result<Value, match::Refusal>& result) {
    if (result) return {};
    return tl::unexpected(views::errorOf(result.error()));
}

Checked<void> create(Game& game, Fields& fields) {
    const int climbed = fields.number("climbed").value_or(0);
    for (const Side side : kSides) {
        const auto level = game.setup.levels[side];
        const auto closed = level ? views::whyNotOpen(*level, game.setup.variant, climbed) : std::nullopt;
        if (closed) return tl::unexpected(*closed);
    }
    game = restarted(game, marksOf(game.match.state().moves));
    return {};
}

Checked<void> playMove(Game& game, match::Sides sender, Fields& fields) {
    const std::vector<Move> moves = fields.moves("move");
    if (moves.size() != 1) fields.blame("move");
    const int ply = fields.number("ply").value_or(game.match.ply());
    if (fields.fault()) return tl::unexpected(*fields.fault());
    const auto verdict = game.match.judge(sender, ply, moves.front());
    if (verdict == match::Verdict::Play) game.match.play(moves.front(), game.now);
    return unlessRefused(verdict);
}

std::optional<match::Deadline> deadlineOf(const Game& game) {
    return game.isComputersTurn() ? std::nullopt : game.match.deadline();
}

void runTimer(Game& game, Fields& fields) {
    const auto deadline = deadlineOf(game);
    if (!deadline || deadline->at > game.now) return;
    if (deadline->timer != match::Timer::QuickMove) return game.match.timeOut(game.now);
    const auto legal = game.match.position().legalMoves();
    ai::Random random(fields.number("random").value_or(0));
    game.match.play(legal[random.below(legal.size())], game.now);
}

Checked<void> discard(Game& game) {
    if (game.match.isOver()) return tl::unexpected(views::errorOf(match::kGameOver));
    game.match.end({std::nullopt, Reason::Aborted}, game.now);
    return {};
}

Checked<void> takeBack(Game& game) {
    const auto opening = game.match.movesAfterTakeBack(game.people());
    if (opening) game = restarted(game, *opening);
    return unlessRefused(opening);
}

Checked<void> rematch(Game& game) {
    if (!game.match.isOver()) {
        return tl::unexpected(
            proto::Error{proto::ErrorCode::GameNotOver,
                         phrase("rematch_too_early", "Finish this game before asking for a rematch.")});
    }
    if (game.match.swapsSidesForRematch()) {
        game.setup.levels.swapSides();
        game.series.wins.swapSides();
    }
    game = restarted(game, {});
    return {};
}

Checked<void> perform(Action action, Game& game, Fields& fields) {
    const match::Sides people = game.people();
    switch (action) {
        case Action::Show:
            return {};
        case Action::Create:
            return create(game, fields);
        case Action::Move:
            return playMove(game, people, fields);
        case Action::ComputersMove:
            return playMove(game, {game.setup.levels.x.has_value(), game.setup.levels.o.has_value()}, fields);
        case Action::Timer:
            runTimer(game, fields);
            return {};
        case Action::Resign:
            return unlessRefused(game.match.resign(people, game.now));
        case Action::Abort:
            return unlessRefused(game.match.abort(people, game.now));
        case Action::Draw:
            return unlessRefused(game.match.askForDraw(people, game.now));
        case Action::Discard:
            return discard(game);
        case Action::Pause:
        case Action::Resume:
            game.match.setPaused(action == Action::Pause);
            return {};
        case Action::TakeBack:
            return takeBack(game);
        case Action::Rematch:
            return rematch(game);
    }
    brokenInvariant("every action is handled");
}

proto::Game shown(const Game& game) {
    const match::Match& played = game.match;
    proto::Game view{.variant = rules::nameOf(game.setup.variant),
                     .time = game.setup.time,
                     .moves = played.state().moves,
                     .position = views::positionOf(played),
                     .clock = played.clockAt(game.now),
                     .result = views::resultOf(played),
                     .series = game.series,
                     .canAbort = played.canAbort(),
                     .startPly = game.setup.startPly,
                     .paused = played.isPaused()};
    for (const Side side : kSides) {
        const auto level = played.levelAt(side);
        if (!level) continue;
        view.players[side].user = {std::string(ai::playerName(*level)), proto::Kind::Computer};
        view.players[side].level = level;
    }
    if (const auto* puzzle = std::get_if<rules::Puzzle>(&game.setup.variant)) {
        view.puzzle = views::puzzleOf(*puzzle, game.par, played.state().moves);
    }
    return view;
}

}  // namespace

Checked<Step> act(Action action, Game game, Fields& fields) {
    const bool wasOver = game.match.isOver();
    const int plyBefore = game.match.ply();
    if (const auto done = perform(action, game, fields); !done) return tl::unexpected(done.error());

    const match::Match& played = game.match;
    const bool looking = fields.number("looking") == 1;
    game.match.retime({.looking = {looking, looking}}, game.now);
    if (!wasOver) game.series = views::seriesAfter(game.series, played);

    Step step{.game = shown(game),
              .computerToMove = game.isComputersTurn(),
              .swapsSides = played.isOver() && played.swapsSidesForRematch(),
              .stepBeaten = played.ladderStepBeaten()};
    if (played.ply() > plyBefore) step.moved = views::lastMoveOf("", played, game.now, action == Action::Timer);
    if (const auto deadline = deadlineOf(game)) step.dueIn = deadline->at - game.now;
    if (played.counts()) step.round = views::roundOf("", played.state(), played.turns());
    return step;
}

}  // namespace noughts::device
