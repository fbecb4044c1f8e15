// Going over a game after it has ended.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/ai/engine.hpp"
#include "common/games/catalogue.hpp"

namespace noughts::ai {

/// How a game stood at one ply.
struct Standing {
    /// What X can expect: 1 is a win, 0.5 a draw, 0 a loss.
    double score = 0.5;
    /// Whether the score is the proven result of best play.
    bool certain = false;
    /// A move that is clearly better than the one played here, if there is one.
    std::optional<Cell> better;
    /// The marks that follow `better` in the same turn, in a game with several a turn.
    std::vector<Cell> betterRest;
};

/// A game, judged.
struct Review {
    /// The start, and then one for each move.
    std::vector<Standing> standings;
    /// The ply of the move at which a fair game turned against the loser, which always has a `better`. None if no move
    /// is to blame: in a draw, in a game that was lost from the start, or in one given up in a fair position.
    std::optional<int> losingPly;
};

/// How a review is worked out.
struct ReviewOptions {
    std::size_t maxBytes = Engine::kDefaultBytes;
    /// If set, it is told after each position which share of them has been judged, up to 1.
    std::function<void(double share)> onProgress;
};

/// Judges legal `moves`, sharing `budget.nodes` among them; the same arguments give the same review. Nothing comes
/// back if `budget.shouldStop` ends it early.
[[nodiscard]] std::optional<Review> review(const rules::Variant& variant, std::span<const Cell> moves,
                                           std::optional<Side> winner, const Budget& budget,
                                           const ReviewOptions& options = {});

/// The nodes that review a game of this variant well, in about two seconds.
[[nodiscard]] std::uint64_t reviewNodes(const rules::Variant& variant);

}  // namespace noughts::ai
