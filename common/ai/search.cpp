#include "common/ai/search.hpp"

#include <algorithm>

namespace noughts::ai {

namespace {

/// Address space is reserved at once, so "no limit" must not be taken at its word.
constexpr std::size_t kMostBytes = std::size_t{1} << 30;

}  // namespace

Search::Search(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes)
    : kind_(kindFor(variant, seed, std::min(maxBytes, kMostBytes))) {}

Search::Kind Search::kindFor(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes) {
    const auto* shape = std::get_if<rules::GridShape>(&variant);
    if (shape == nullptr) return nested::Search(seed, maxBytes);
    if (*shape == rules::GridShape{}) return classic::Search(seed);
    return grid::Search(*shape, seed, maxBytes);
}

Analysis Search::run(const rules::Position& position, const Budget& budget, std::optional<Cell> barred) {
    const Side mover = position.turn().value();
    Meter meter(budget);
    const Finding found = position.visit(Overloaded{
        [&](const rules::Nested& board) { return std::get<nested::Search>(kind_).run(board, meter, barred); },
        [&](const rules::Grid& board) {
            if (auto* exact = std::get_if<classic::Search>(&kind_)) return exact->run(board, barred);
            return std::get<grid::Search>(kind_).run(board, meter, barred);
        },
    });
    return {found.move, scoreFor(mover, found.score), found.certain, meter.nodes()};
}

void Search::forgetTree() {
    if (auto* search = std::get_if<nested::Search>(&kind_)) search->forget();
}

}  // namespace noughts::ai
