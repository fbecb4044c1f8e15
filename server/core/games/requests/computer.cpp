// The computer's ladders, hints and reviews.
#include "server/core/games/checks.hpp"
#include "server/core/games/jobs.hpp"
#include "server/core/games/limits.hpp"
#include "views/catalogue.hpp"

namespace noughts::core {

Response handle(Games& games, Call& call, const proto::LadderGet& request) {
    const auto variant = views::ladderNamed(request.variant);
    if (!variant) return refuse(variant.error());
    const Account* account = call.signedIn();
    return views::ladderOf(*variant, account != nullptr ? games.pastResults.ladderStepOf(*account, *variant) : 0);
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
