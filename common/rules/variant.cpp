#include "common/rules/variant.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace noughts::rules {

namespace {

struct Named {
    std::string_view name;
    Variant variant;
};

/// The variants with a name of their own, which are also the rated ones.
constexpr std::array kNamed{
    Named{"classic", GridShape{3, 3, 3, 1}},
    Named{"gomoku", GridShape{15, 15, 5, 1}},
    Named{"grid-5x5-4", GridShape{5, 5, 4, 1}},
    Named{"super", NestedScoring::DrawnCountsForBoth},
    Named{"ultimate", NestedScoring::DrawnCountsForNobody},
    Named{"ultimate-count", NestedScoring::MostBoardsBreaksTie},
};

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

Result<Variant, std::string> parseGrid(std::string_view text) {
    const auto rows = takeNumber(text, "grid-");
    const auto cols = takeNumber(text, "x");
    const auto length = takeNumber(text, "-");
    const auto marks = text.empty() ? 1U : takeNumber(text, "-");
    if (!rows || !cols || !length || !marks || !text.empty()) {
        return tl::unexpected<std::string>(
            "Choose classic, gomoku, super, ultimate, ultimate-count, or a grid such as grid-7x7-5 "
            "(rows, columns, line length).");
    }
    if (std::min(*rows, *cols) < GridShape::kMinSide || std::max(*rows, *cols) > GridShape::kMaxSide) {
        return tl::unexpected<std::string>("Give the grid 3 to 20 rows and 3 to 20 columns.");
    }
    if (*length < 3 || *length > std::max(*rows, *cols)) {
        return tl::unexpected<std::string>("Choose a line length from 3 up to the grid's longer side.");
    }
    if (*marks < 1 || *marks >= *length) {
        return tl::unexpected<std::string>("Choose at least one mark a turn, and fewer than the line length.");
    }
    const auto byte = [](unsigned number) { return static_cast<std::uint8_t>(number); };
    return GridShape{byte(*rows), byte(*cols), byte(*length), byte(*marks)};
}

}  // namespace

Result<Variant, std::string> parseVariant(std::string_view name) {
    if (name == kPuzzleName) {
        return tl::unexpected<std::string>("The missile puzzle is played alone. Choose a game for two here.");
    }
    const auto* named = std::ranges::find(kNamed, name, &Named::name);
    return named != kNamed.end() ? named->variant : parseGrid(name);
}

std::string nameOf(const Variant& variant) {
    const auto* named = std::ranges::find(kNamed, variant, &Named::variant);
    if (named != kNamed.end()) return std::string(named->name);
    if (std::holds_alternative<Puzzle>(variant)) return std::string(kPuzzleName);
    const auto shape = std::get<GridShape>(variant);
    std::string name = "grid-" + std::to_string(shape.rows) + 'x' + std::to_string(shape.cols) + '-' +
                       std::to_string(shape.lineLength);
    if (shape.marksPerTurn > 1) name += '-' + std::to_string(shape.marksPerTurn);
    return name;
}

bool hasRatings(const Variant& variant) {
    return std::ranges::find(kNamed, variant, &Named::variant) != kNamed.end();
}

int marksPerTurn(const Variant& variant) {
    const auto* shape = std::get_if<GridShape>(&variant);
    return shape != nullptr ? shape->marksPerTurn : 1;
}

}  // namespace noughts::rules
