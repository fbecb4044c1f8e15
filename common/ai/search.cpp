#include "common/ai/search.hpp"

#include <algorithm>
#include <memory>

#include "common/ai/weights.hpp"
#include "common/games/catalogue.hpp"

namespace noughts::ai {

namespace {

/// Address space is reserved at once, so "no limit" must not be taken at its word.
constexpr std::size_t kMostBytes = std::size_t{1} << 30;

/// Loaded at its first use, and shared by all searches.
template <rules::NestedScoring Scoring>
const nested::Network& loadedNetwork() {
    static const auto kNetwork = [] {
        auto network = std::make_unique<nested::Network>();
        loadWeights(rules::nameOf(Scoring), std::as_writable_bytes(std::span(network.get(), 1)));
        return network;
    }();
    return *kNetwork;
}

const nested::Network& networkFor(rules::NestedScoring scoring) {
    using enum rules::NestedScoring;
    switch (scoring) {
        case DrawnCountsForBoth:
            return loadedNetwork<DrawnCountsForBoth>();
        case DrawnCountsForNobody:
            return loadedNetwork<DrawnCountsForNobody>();
        case MostBoardsBreaksTie:
            break;
    }
    return loadedNetwork<MostBoardsBreaksTie>();
}

}  // namespace

Search::Search(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes)
    : kind_(kindFor(variant, seed, std::min(maxBytes, kMostBytes))) {}

Search::Kind Search::kindFor(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes) {
    const auto forGrid = [&](const rules::GridShape& shape) -> Kind {
        if (shape == rules::GridShape{}) return grid::SolvedSearch(seed);
        if (shape.gravity) return drop::Search(shape, seed, maxBytes);
        if (five::Search::suits(shape)) return five::Search(shape, seed, maxBytes);
        return grid::Search(shape, seed, maxBytes);
    };
    const auto forNested = [&](rules::NestedScoring scoring) -> Kind {
        return nested::Search(networkFor(scoring), seed, maxBytes);
    };
    const auto forPuzzle = [](const rules::Puzzle&) -> Kind { brokenInvariant("a puzzle goes to its own solver"); };
    return std::visit(Overloaded{forGrid, forNested, forPuzzle}, variant);
}

Analysis Search::run(const rules::Position& position, const Budget& budget, Barred barred) {
    const Side mover = position.turn().value();
    Meter meter(budget);
    const Overloaded find{
        [&](grid::SolvedSearch& search) { return search.run(position.as<rules::Grid>(), barred); },
        [&](grid::Search& search) { return search.run(position.as<rules::Grid>(), meter, barred); },
        [&](five::Search& search) { return search.run(position.as<rules::Grid>(), meter, barred); },
        [&](drop::Search& search) { return search.run(position.as<rules::Grid>(), meter, barred); },
        [&](nested::Search& search) { return search.run(position.as<rules::Nested>(), meter, barred); }};
    Finding found = std::visit(find, kind_);
    return {found.move, scoreFor(mover, found.score), found.certain, meter.nodes(), std::move(found.continuation)};
}

}  // namespace noughts::ai
