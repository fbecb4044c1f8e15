#include "common/games/grid/custom.hpp"

#include <algorithm>
#include <charconv>

#include "common/invariant.hpp"

namespace noughts::rules {

namespace {

/// Takes `prefix` and the number after it off the front of `text`.
std::optional<unsigned> takeNumber(std::string_view& text, std::string_view prefix) {
    if (!text.starts_with(prefix)) return std::nullopt;
    text.remove_prefix(prefix.size());
    unsigned number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{}) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

}  // namespace

std::optional<Result<GridShape, Wording>> parseGrid(std::string_view name) {
    const auto rows = takeNumber(name, "grid-");
    const auto cols = takeNumber(name, "x");
    const auto length = takeNumber(name, "-");
    const auto marks = name.empty() ? 1U : takeNumber(name, "-");
    if (!rows || !cols || !length || !marks || !name.empty()) return std::nullopt;

    using Parsed = Result<GridShape, Wording>;
    if (std::min(*rows, *cols) < GridShape::kMinSide || std::max(*rows, *cols) > GridShape::kMaxSide) {
        return Parsed(tl::unexpect, phrase("bad_grid_size", "Give the grid 3 to 20 rows and 3 to 20 columns."));
    }
    if (*length < kShortestLine || *length > std::max(*rows, *cols)) {
        return Parsed(tl::unexpect,
                      phrase("bad_line_length", "Choose a line length from 3 up to the grid's longer side."));
    }
    if (*marks < 1 || *marks >= *length) {
        return Parsed(tl::unexpect,
                      phrase("bad_marks_a_turn", "Choose at least one mark a turn, and fewer than the line length."));
    }
    const auto byte = [](unsigned number) { return static_cast<std::uint8_t>(number); };
    return Parsed(GridShape{byte(*rows), byte(*cols), byte(*length), byte(*marks)});
}

std::string spellGrid(const GridShape& shape) {
    invariant(shape.isCustom(), "a grid that cannot be spelt has a descriptor");
    std::string name = "grid-" + std::to_string(shape.rows) + 'x' + std::to_string(shape.cols) + '-' +
                       std::to_string(shape.lineLength);
    if (shape.marksPerTurn > 1) name += '-' + std::to_string(shape.marksPerTurn);
    return name;
}

std::vector<std::pair<GridShape, Fairness>> solvedGrids() {
    std::vector<std::pair<GridShape, Fairness>> solved;
    for (const GridShape shape : {GridShape{4, 4, 4}, GridShape{5, 5, 5}, GridShape{6, 6, 5}, GridShape{6, 6, 6}}) {
        solved.emplace_back(shape, Fairness::Draw);
    }
    solved.emplace_back(GridShape{6, 6, 4}, Fairness::FirstPlayerWins);
    for (std::uint8_t side = 4; side <= GridShape::kMaxSide; ++side) {
        solved.emplace_back(GridShape{side, side, 3}, Fairness::FirstPlayerWins);
    }
    return solved;
}

}  // namespace noughts::rules
