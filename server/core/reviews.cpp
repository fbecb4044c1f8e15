#include "server/core/reviews.hpp"

#include "server/core/call.hpp"
#include "server/core/views.hpp"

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

Handled handle(Call& call, const proto::GameReview& request) {
    if (call.findings.answer) return std::move(*call.findings.answer);
    const auto found = call.game(request.gameId);
    if (!found) return found.error();
    const Game& game = **found;
    if (!game.match.isForTwo()) return refusal(ErrorCode::Forbidden, "A puzzle has no review. Look at its replay.");
    if (!game.isOver()) return refusal(ErrorCode::GameNotOver, "A game can be reviewed once it is over.");
    if (auto counted = call.countReview(); !counted) return counted.error();
    return call.answerFrom(ReviewJob{call.connection.id, game.setup.number, game.setup.terms.variant,
                                     marksOf(game.match.state().moves), game.match.state().outcome.value().winner});
}

}  // namespace noughts::core
