#include "server/store/columns.hpp"

namespace noughts::store {

void bindTerms(Query& query, const core::Terms& terms) {
    std::optional<int> seconds;
    std::optional<int> increment;
    if (terms.time) {
        std::visit(Overloaded{[&](proto::Quick quick) { seconds = quick.quickS; },
                              [&](proto::Fischer fischer) {
                                  seconds = fischer.initialS;
                                  increment = fischer.incrementS;
                              }},
                   *terms.time);
    }
    query.bind(rules::nameOf(terms.variant), seconds, increment);
}

rules::Variant takeVariant(Query& query) {
    const auto variant = rules::variantNamed(query.take<std::string>());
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

Blob packed(const std::vector<Cell>& moves) {
    Blob blob;
    for (const Cell move : moves) blob.bytes += {static_cast<char>(move.row), static_cast<char>(move.col)};
    return blob;
}

std::vector<Cell> takeMoves(Query& query) {
    const auto bytes = query.take<std::string>();
    std::vector<Cell> moves;
    for (std::size_t index = 0; index + 1 < bytes.size(); index += 2) {
        moves.push_back({static_cast<unsigned char>(bytes[index]), static_cast<unsigned char>(bytes[index + 1])});
    }
    return moves;
}

void bindProgress(Query& query, const core::Progress& progress) {
    const auto& outcome = progress.outcome;
    std::vector<Cell> cells;
    cells.reserve(progress.moves.size());
    for (const Move& move : progress.moves) {
        cells.push_back(move.cell());
        if (move.to) cells.push_back(*move.to);
    }
    query.bind(packed(cells), progress.clocks.x, progress.clocks.o, progress.begun, progress.drawOffer,
               outcome ? outcome->winner : std::nullopt, outcome ? std::optional(outcome->reason) : std::nullopt,
               progress.endedAt);
    for (const Side side : kSides) {
        if (const auto& ratings = progress.ratings) {
            query.bind((*ratings)[side].rating, (*ratings)[side].provisional, (*ratings)[side].change);
        } else {
            const std::optional<int> null;
            query.bind(null, null, null);
        }
    }
    query.bind(progress.movedAt, progress.worth);
}

core::Progress takeProgress(Query& query, const rules::Variant& variant) {
    core::Progress progress;
    const bool paired = std::visit(
        Overloaded{[](rules::MarkingVariant auto) { return false; }, [](const rules::Puzzle&) { return true; }},
        variant);
    for (const Cell cell : takeMoves(query)) {
        if (paired && !progress.moves.empty() && !progress.moves.back().to) {
            progress.moves.back().to = cell;
        } else {
            progress.moves.emplace_back(cell);
        }
    }
    std::optional<Side> winner;
    std::optional<Reason> reason;
    query.read(progress.clocks.x, progress.clocks.o, progress.begun, progress.drawOffer, winner, reason,
               progress.endedAt);
    BySide<proto::SeatRating> ratings;
    for (const Side side : kSides) query.read(ratings[side].rating, ratings[side].provisional, ratings[side].change);
    query.read(progress.movedAt, progress.worth);
    if (ratings.x.change) progress.ratings = ratings;
    if (reason) progress.outcome = Outcome{winner, *reason};
    return progress;
}

}  // namespace noughts::store
