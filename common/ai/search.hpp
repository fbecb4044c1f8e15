// The right search for each variant.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <variant>

#include "common/ai/engine.hpp"
#include "common/games/grid/search/drop/search.hpp"
#include "common/games/grid/search/five/search.hpp"
#include "common/games/grid/search/search.hpp"
#include "common/games/grid/search/solved.hpp"
#include "common/games/nested/search/search.hpp"

namespace noughts::ai {

/// Searches the positions of one game for two, and remembers what it can between them.
class Search {
public:
    /// Takes memory as it needs it, up to about `maxBytes`.
    Search(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes);

    /// Judges an unfinished position. The result is that of the best move that is not `barred`.
    [[nodiscard]] Analysis run(const rules::Position& position, const Budget& budget, Barred barred = {});

private:
    using Kind = std::variant<grid::SolvedSearch, grid::Search, five::Search, drop::Search, nested::Search>;

    static Kind kindFor(const rules::Variant& variant, std::uint64_t seed, std::size_t maxBytes);

    Kind kind_;
};

}  // namespace noughts::ai
