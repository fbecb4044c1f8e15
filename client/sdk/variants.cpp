#include "client/sdk/variants.hpp"

#include <algorithm>
#include <charconv>

namespace noughts::sdk {

namespace {

std::optional<proto::BoardShape> gridSpeltBy(std::string_view name, const proto::CustomGrids& limits) {
    const auto take = [&name](std::string_view prefix, int& number) {
        if (!name.starts_with(prefix)) return false;
        const auto [end, error] = std::from_chars(name.data() + prefix.size(), name.data() + name.size(), number);
        name.remove_prefix(end - name.data());
        return error == std::errc{};
    };
    proto::BoardShape grid;
    const bool spelt = take("grid-", grid.rows) && take("x", grid.cols) && take("-", grid.line) &&
                       (name.empty() || take("-", grid.marks)) && name.empty();
    grid.firstMarks = grid.marks;
    const int longer = std::max(grid.rows, grid.cols);
    const bool allowed = std::min(grid.rows, grid.cols) >= limits.minSide && longer <= limits.maxSide &&
                         grid.line >= limits.minLine && grid.line <= longer && grid.marks >= 1 &&
                         grid.marks < grid.line;
    return spelt && allowed ? std::optional(grid) : std::nullopt;
}

std::string filledIn(std::string text, const proto::BoardShape& grid) {
    using Blank = std::pair<std::string_view, int>;
    for (const auto& [blank, number] :
         {Blank{"{rows}", grid.rows}, {"{cols}", grid.cols}, {"{line}", grid.line}, {"{marks}", grid.marks}}) {
        for (auto at = text.find(blank); at != std::string::npos; at = text.find(blank, at))
            text.replace(at, blank.size(), std::to_string(number));
    }
    return text;
}

std::optional<proto::ListedVariant> firstListed(const proto::Catalogue& catalogue, const auto& matches) {
    const auto found = std::ranges::find_if(catalogue.variants, matches);
    return found == catalogue.variants.end() ? std::nullopt : std::optional(*found);
}

}  // namespace

std::optional<proto::ListedVariant> findVariant(const proto::Catalogue& catalogue, std::string_view name) {
    const proto::CustomGrids& grids = catalogue.customGrids;
    const auto grid = gridSpeltBy(name, grids);
    auto listed = firstListed(catalogue, [&](const auto& each) { return each.name == name || each.board == grid; });
    if (listed || !grid) return listed;

    const proto::GridWording& wording = grid->marks > 1 ? grids.severalMarks : grids.oneMark;
    proto::ListedVariant custom{.name = gridName(*grid),
                                .title = filledIn(wording.title, *grid),
                                .rules = filledIn(wording.rules, *grid),
                                .board = *grid,
                                .custom = true};
    for (const auto& solved : grids.fairness) {
        if (solved.key == custom.name) custom.fairness = solved.value;
    }
    return custom;
}

proto::ListedVariant describeVariant(const proto::Catalogue& catalogue, const std::string& name) {
    return findVariant(catalogue, name).value_or(proto::ListedVariant{.name = name, .title = name});
}

std::optional<proto::ListedVariant> findPuzzle(const proto::Catalogue& catalogue) {
    return firstListed(catalogue, [](const auto& each) { return each.board.kind == proto::KindOfBoard::Missile; });
}

std::string gridName(const proto::BoardShape& grid) {
    using std::to_string;
    return "grid-" + to_string(grid.rows) + 'x' + to_string(grid.cols) + '-' + to_string(grid.line) +
           (grid.marks > 1 ? '-' + to_string(grid.marks) : "");
}

}  // namespace noughts::sdk
