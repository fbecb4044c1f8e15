#include "views/catalogue.hpp"

#include <algorithm>

#include "common/games/grid/custom.hpp"

namespace noughts::views {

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
    return {.title = std::string(wording.title.english()),
            .rules = std::string(wording.plainRules),
            .titlePhrase = proto::Phrase{.key = std::string(wording.title.key())},
            .rulesPhrase = proto::Phrase{.key = std::string(wording.rules.key())}};
}

bool hasLadder(const rules::Variant& variant) {
    return std::ranges::any_of(
        rules::catalogue(), [&](const rules::Descriptor& game) { return game.hasLadder && game.variant == variant; });
}

proto::Error noLadder() {
    std::string games;
    for (const rules::Descriptor& game : rules::catalogue()) {
        if (game.hasLadder) games.append(games.empty() ? "" : ", ").append(game.name);
    }
    return {proto::ErrorCode::BadVariant,
            phrase("no_ladder", "That game has no ladder. These have one: {games}.").with({{"games", games}})};
}

}  // namespace

proto::Catalogue listedGames() {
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

Result<rules::Variant, proto::Error> ladderNamed(std::optional<std::string_view> name) {
    const auto variant = rules::variantNamed(name.value_or(rules::ladderGame().name));
    if (!variant || !hasLadder(*variant)) return tl::unexpected(noLadder());
    return *variant;
}

proto::Ladder ladderOf(const rules::Variant& variant, int climbed) {
    proto::Ladder ladder{.variant = rules::nameOf(variant), .climbed = climbed};
    for (int step = 1; step <= ai::kLadderSteps; ++step) {
        const ai::Level level = ai::ladderLevel(step);
        ladder.steps.push_back({level, std::string(ai::playerName(level))});
    }
    return ladder;
}

std::optional<proto::Error> whyNotOpen(ai::Level level, const rules::Variant& variant, int climbed) {
    const auto step = ai::ladderStep(level);
    if (!step) return std::nullopt;
    if (!hasLadder(variant)) return noLadder();
    const int open = climbed + 1;
    if (*step <= open) return std::nullopt;
    return proto::Error{
        proto::ErrorCode::Forbidden,
        phrase("step_locked", "Beat {level} first.").with({{"level", ai::playerName(ai::ladderLevel(open))}})};
}

}  // namespace noughts::views
