// The computer's ladders, hints and reviews.
#include <algorithm>

#include "common/match/fair_play.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/jobs.hpp"
#include "server/core/games/limits.hpp"
#include "views/catalogue.hpp"

namespace noughts::core {

namespace {

bool runsBetweenPeople(const Game& game) {
    const auto isBot = [](const Account* account) { return account->row.kind == proto::Kind::Bot; };
    return !game.isOver() && game.match.isForTwo() && !game.match.computersSide() &&
           std::ranges::none_of(game.accounts, isBot);
}

/// Whether a hint in this game would help the player in one against a person.
bool hintHelpsElsewhere(const Games& games, const Account& player, const Game& game) {
    if (!game.match.isForTwo()) return false;
    const std::vector<Cell> moves = marksOf(game.match.state().moves);
    return std::ranges::any_of(games.table.gamesOf(player), [&](const Game* running) {
        return runsBetweenPeople(*running) &&
               match::helpsWith({game.setup.terms.variant, moves},
                                {running->setup.terms.variant, marksOf(running->match.state().moves)});
    });
}

}  // namespace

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
    if (hintHelpsElsewhere(games, call.sender(), game)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("hint_withheld", "No hint here: it is too like your game against a person."));
    }
    return *TRY(call.await(HintJob{.thinking = thinkingAbout(call.runtime, game, ai::Level::Hard)}));
}

Response handle(Games& games, Call& call, const proto::GameReview& request) {
    // The game may have left memory since the job began.
    if (auto& review = call.resultOf<ReviewJob>()) return std::move(*review);
    const Game& game = *TRY(visibleGame(games, call, request.gameId));
    if (!game.match.isForTwo())
        return refuse(ErrorCode::Forbidden,
                      phrase("no_review_of_puzzle", "A puzzle has no review. Look at its replay."));
    if (!game.isOver())
        return refuse(ErrorCode::GameNotOver, phrase("review_too_early", "A game can be reviewed once it is over."));
    TRY(call.limitOnce(limits::kReviews));
    const match::State& state = game.match.state();
    return *TRY(call.await(
        ReviewJob{{}, game.number(), game.setup.terms.variant, marksOf(state.moves), state.outcome->winner}));
}

}  // namespace noughts::core
