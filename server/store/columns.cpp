#include "server/store/columns.hpp"

namespace noughts::store {

void bindTerms(Query& query, const core::Terms& terms) {
    std::optional<int> seconds;
    std::optional<int> increment;
    if (terms.time) {
        std::visit(Match{[&](proto::Quick quick) { seconds = quick.quickS; },
                         [&](proto::Fischer fischer) {
                             seconds = fischer.initialS;
                             increment = fischer.incrementS;
                         }},
                   *terms.time);
    }
    query.bind(rules::nameOf(terms.variant), seconds, increment);
}

rules::Variant takeVariant(Query& query) {
    const auto variant = rules::parseVariant(query.take<std::string>());
    if (!variant) throwDamaged("it names an unknown variant");
    return *variant;
}

core::Terms takeTerms(Query& query) {
    core::Terms terms{.variant = takeVariant(query)};
    const auto seconds = query.take<std::optional<int>>();
    const auto increment = query.take<std::optional<int>>();
    if (seconds && increment) {
        terms.time = proto::Fischer{*seconds, *increment};
    } else if (seconds) {
        terms.time = proto::Quick{*seconds};
    }
    return terms;
}

void bindProgress(Query& query, const core::Progress& progress) {
    Blob moves;
    for (const Cell move : progress.moves) moves.bytes += {static_cast<char>(move.row), static_cast<char>(move.col)};
    const auto& outcome = progress.outcome;
    query.bind(moves, progress.clocks.x, progress.clocks.o, progress.begun, progress.drawOffer,
               outcome ? outcome->winner : std::nullopt, outcome ? std::optional(outcome->reason) : std::nullopt,
               progress.endedAt, progress.rematch);
    for (const Side side : kSides) {
        if (const auto& ratings = progress.ratings) {
            query.bind((*ratings)[side].rating, (*ratings)[side].provisional, (*ratings)[side].change);
        } else {
            const std::optional<int> null;
            query.bind(null, null, null);
        }
    }
}

core::Progress takeProgress(Query& query) {
    core::Progress progress;
    std::string moves;
    std::optional<Side> winner;
    std::optional<Reason> reason;
    query.read(moves, progress.clocks.x, progress.clocks.o, progress.begun, progress.drawOffer, winner, reason,
               progress.endedAt, progress.rematch);
    for (std::size_t index = 0; index + 1 < moves.size(); index += 2) {
        progress.moves.push_back(
            {static_cast<unsigned char>(moves[index]), static_cast<unsigned char>(moves[index + 1])});
    }
    BySide<proto::SeatRating> ratings;
    for (const Side side : kSides) query.read(ratings[side].rating, ratings[side].provisional, ratings[side].change);
    if (ratings.x.change) progress.ratings = ratings;
    if (reason) progress.outcome = Outcome{winner, *reason};
    return progress;
}

}  // namespace noughts::store
