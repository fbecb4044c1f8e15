// The catalogue of games, as clients get it.
#include "proto/games/variants.hpp"
#include "common/games/grid/custom.hpp"
#include "server/core/games/games.hpp"

namespace noughts::core {

namespace {

proto::BoardShape boardShapeOf(const rules::GridShape& shape) {
    return {.kind = proto::KindOfBoard::Grid,
            .rows = shape.rows,
            .cols = shape.cols,
            .line = shape.lineLength,
            .marks = shape.marksPerTurn,
            .firstMarks = shape.firstTurnMarks,
            .gravity = shape.gravity};
}

proto::BoardShape boardShapeOf(rules::NestedScoring scoring) {
    return {.kind = proto::KindOfBoard::Nested,
            .rows = rules::Nested::rows(),
            .cols = rules::Nested::cols(),
            .line = 3,
            .drawnCountsForBoth = scoring == rules::NestedScoring::DrawnCountsForBoth,
            .countDecides = scoring == rules::NestedScoring::MostBoardsBreaksTie};
}

proto::BoardShape boardShapeOf(const rules::Puzzle& /*puzzle*/) {
    return {.kind = proto::KindOfBoard::Missile, .rows = rules::Layout::kSide, .cols = rules::Layout::kSide};
}

proto::ListedVariant listedVariant(const rules::Descriptor& game) {
    return {.name = std::string(game.name),
            .title = std::string(game.title),
            .rules = std::string(game.rules),
            .seats = game.seats,
            .board = std::visit([](const auto& kind) { return boardShapeOf(kind); }, game.variant),
            .rated = game.rated,
            .fairness = game.fairness,
            .time = game.time,
            .preset = std::optional<std::string>(game.preset),
            .ladder = game.hasLadder,
            .custom = rules::parseGrid(game.name).has_value()};
}

proto::GridWording wordingOf(const rules::GridWording& wording) {
    return {std::string(wording.title), std::string(wording.rules)};
}

}  // namespace

Response handle(Games& /*games*/, Call& /*call*/, const proto::VariantList& /*request*/) {
    proto::Catalogue listed{.customGrids = {.minSide = rules::GridShape::kMinSide,
                                            .maxSide = rules::GridShape::kMaxSide,
                                            .minLine = rules::kShortestLine,
                                            .oneMark = wordingOf(rules::kOneMarkWording),
                                            .severalMarks = wordingOf(rules::kSeveralMarksWording)}};
    for (const rules::Descriptor& game : rules::catalogue()) listed.variants.push_back(listedVariant(game));
    for (const auto& [shape, fairness] : rules::solvedGrids()) {
        listed.customGrids.fairness.push_back({rules::nameOf(shape), fairness});
    }
    return listed;
}

}  // namespace noughts::core
