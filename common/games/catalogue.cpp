#include "common/games/catalogue.hpp"

#include <algorithm>
#include <array>
#include <set>

#include "common/games/grid/custom.hpp"
#include "common/games/grid/descriptors.hpp"
#include "common/games/missile/descriptors.hpp"
#include "common/games/nested/descriptors.hpp"
#include "common/invariant.hpp"

namespace noughts::rules {

namespace {

auto gatherDescriptors(const auto&... kinds) {
    std::array<Descriptor, (std::tuple_size_v<std::remove_cvref_t<decltype(kinds)>> + ...)> all;
    auto next = all.begin();
    ((next = std::ranges::copy(kinds, next).out), ...);
    invariant(std::ranges::count_if(all, &Descriptor::isDefault) == 1, "one game is the default");
    const auto first = std::ranges::find_if(all, &Descriptor::isDefault);
    std::rotate(all.begin(), first, first + 1);
    invariant(all.front().hasLadder, "the default game has a ladder");
    return all;
}

/// Null for a custom grid.
const Descriptor* descriptorOf(const Variant& variant) {
    const Variant listed = std::visit(Overloaded{[](MarkingVariant auto kind) { return Variant(kind); },
                                                 [](const Puzzle& /*anyLayout*/) { return Variant(Puzzle{}); }},
                                      variant);
    const auto games = catalogue();
    const auto found = std::ranges::find(games, listed, &Descriptor::variant);
    return found == games.end() ? nullptr : &*found;
}

Sentence adviceOnNames() {
    std::set<std::string_view> names;
    for (const Descriptor& game : catalogue()) {
        if (game.seats == 2 && !parseGrid(game.name)) names.insert(game.name);
    }
    std::string games;
    for (const std::string_view name : names) games.append(games.empty() ? "" : ", ").append(name);
    return phrase("no_such_variant", "Choose {games}, or a grid such as grid-7x7-5 (rows, columns, line length).")
        .with({{"games", games}});
}

}  // namespace

std::span<const Descriptor> catalogue() {
    static const auto kAll = gatherDescriptors(kGridGames, kNestedGames, kMissileGames);
    return kAll;
}

const Descriptor& ladderGame() {
    return catalogue().front();
}

Result<Variant, Sentence> variantNamed(std::string_view name) {
    const auto games = catalogue();
    if (const auto found = std::ranges::find(games, name, &Descriptor::name); found != games.end()) {
        return found->variant;
    }
    const auto grid = parseGrid(name);
    if (!grid) return tl::unexpected(adviceOnNames());
    if (!grid->has_value()) return tl::unexpected(Sentence(grid->error()));
    return Variant(**grid);
}

Result<Variant, Sentence> parseVariant(std::string_view name) {
    auto variant = variantNamed(name);
    if (!variant || turnsOf(*variant).seats == 2) return variant;
    return tl::unexpected(phrase("played_alone", "The {variant} puzzle is played alone. Choose a game for two here.")
                              .with({{"variant", name}}));
}

std::string nameOf(const Variant& variant) {
    const Descriptor* listed = descriptorOf(variant);
    return listed != nullptr ? std::string(listed->name) : spellGrid(std::get<GridShape>(variant));
}

bool hasRatings(const Variant& variant) {
    const Descriptor* listed = descriptorOf(variant);
    return listed != nullptr && listed->rated;
}

Turns turnsOf(const Variant& variant) {
    const Overloaded ofKind{
        [](const GridShape& shape) { return Turns{.plies = shape.marksPerTurn, .firstPlies = shape.firstTurnMarks}; },
        [](NestedScoring) { return Turns{}; }, [](const Puzzle&) { return Turns{}; }};
    Turns turns = std::visit(ofKind, variant);
    if (const Descriptor* listed = descriptorOf(variant)) turns.seats = listed->seats;
    return turns;
}

}  // namespace noughts::rules
