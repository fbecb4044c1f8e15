// The computer's ladder, hints and reviews.
#include "server/core/games/checks.hpp"
#include "server/core/games/jobs.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/games/views.hpp"

namespace noughts::core {

proto::Review reviewOf(const ReviewJob& job, const ai::Review& found) {
    proto::Review review{.losingPly = found.losingPly};
    rules::Position position(job.variant);
    for (const ai::Standing& standing : found.standings) {
        proto::Position shown = boardOf(position);
        const std::size_t ply = review.plies.size();
        review.plies.push_back({standing.score, standing.certain, standing.better,
                                ply < job.moves.size() ? position.turn() : std::nullopt, std::move(shown.board),
                                std::move(shown.boards)});
        if (ply < job.moves.size()) position = position.play(job.moves[ply]).value();
    }
    return review;
}

Response handle(Games& games, Call& call, const proto::LadderGet& /*request*/) {
    proto::Ladder ladder{.variant = std::string(rules::ladderGame().name)};
    for (int step = 1; step <= ai::kLadderSteps; ++step) {
        const ai::Level level = ai::ladderLevel(step);
        ladder.steps.push_back({level, std::string(ai::playerName(level))});
    }
    if (const Account* account = call.signedIn()) ladder.climbed = games.pastResults.ladderStepOf(*account);
    return ladder;
}

Response handle(Games& games, Call& call, const proto::GameHint& request) {
    const Game& game = *TRY(runningGame(games, call, request.gameId));
    TRY(games.hooks.checkMayHint(game));
    if (const auto allowed = game.match.checkHint(game.sidesOf(&call.sender())); !allowed)
        return refuse(allowed.error());
    return *TRY(call.await(HintJob{.thinking = thinkingAbout(call.runtime, game, ai::Level::Hard)}));
}

Response handle(Games& games, Call& call, const proto::GameReview& request) {
    // The game may have left memory since the job began.
    if (auto& review = call.resultOf<ReviewJob>()) return std::move(*review);
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    if (!game.match.isForTwo()) return refuse(ErrorCode::Forbidden, "A puzzle has no review. Look at its replay.");
    if (!game.isOver()) return refuse(ErrorCode::GameNotOver, "A game can be reviewed once it is over.");
    TRY(call.limitOnce(limits::kReviews));
    const match::State& state = game.match.state();
    return *TRY(call.await(
        ReviewJob{{}, game.number(), game.setup.terms.variant, marksOf(state.moves), state.outcome->winner}));
}

}  // namespace noughts::core
