// Ending an online game without a clock that the opponent has left.
#include "proto/games/playing.hpp"
#include "server/core/games/checks.hpp"

namespace noughts::core {

Response handle(Games& games, Call& call, const proto::GameClaim& request) {
    Game& game = *TRY(runningGame(games, call, request.gameId));
    const auto claimAt = claimTimeOf(call.runtime, game);
    if (!claimAt)
        return refuse(ErrorCode::Forbidden,
                      phrase("cannot_be_claimed", "Only an online game without a clock can be claimed."));
    const Side side = game.sideOf(call.sender());
    if (side == game.match.toMove())
        return refuse(ErrorCode::Forbidden,
                      phrase("claim_on_own_turn", "It is your turn, so there is nothing to claim."));
    if (call.runtime.date() < *claimAt) {
        return refuse(ErrorCode::Forbidden,
                      phrase("claim_too_early",
                             "You can claim this game once your opponent has not moved for 14 days. "
                             "Days on which the server was off do not count."));
    }
    const bool counts = !game.match.canAbort();
    game.match.end(counts ? Outcome{side, Reason::Abandoned} : Outcome{std::nullopt, Reason::Aborted},
                   call.runtime.now());
    games.finish(game);
    return proto::Done{};
}

}  // namespace noughts::core
