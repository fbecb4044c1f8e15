#include "common/ai/review.hpp"

#include <algorithm>

#include "common/ai/search.hpp"

namespace noughts::ai {

namespace {

constexpr std::uint64_t kSeed = 1;

/// A move that gives away this much of its player's score is clearly worse than the best.
constexpr double kClearLoss = 0.15;

/// A side that can expect this much has a fair position.
constexpr double kFair = 0.4;

/// A ply, seen with hindsight.
struct Judged {
    Standing standing;
    /// The best of the moves that were not played, and how much more it promised the mover.
    std::optional<Cell> rival;
    double loss = 0;
    std::uint64_t nodes = 0;
};

Standing standingOf(const Outcome& outcome) {
    return {.score = outcome.winner ? scoreFor(*outcome.winner, 1) : 0.5, .certain = true};
}

bool isWonBy(Side side, const Standing& standing) {
    return standing.certain && scoreFor(side, standing.score) == 1;
}

/// A position is worth the better of the move played, which has been judged already, and the best other move.
Judged judge(Search& search, const rules::Position& position, Cell played, const Standing& after, const Budget& share) {
    const Side mover = *position.turn();
    if (isWonBy(mover, after) || position.legalMoves().size() == 1) {
        return {.standing = {after.score, after.certain}};
    }
    const Analysis rival = search.run(position, share, {&played, 1});

    const double loss = scoreFor(mover, rival.score) - scoreFor(mover, after.score);
    Standing standing{.score = loss > 0 ? rival.score : after.score};
    standing.certain = (rival.certain && after.certain) || isWonBy(mover, {rival.score, rival.certain});
    if (loss >= kClearLoss) standing.better = rival.best;
    return {standing, rival.best, loss, rival.nodes};
}

/// The loser's costliest move since the last fair position.
std::optional<int> losingPly(std::span<const rules::Position> positions, std::span<const Judged> plies, Side loser) {
    std::optional<int> worst;
    for (int ply = static_cast<int>(plies.size()) - 2; ply >= 0; --ply) {
        if (scoreFor(loser, plies[ply + 1].standing.score) >= kFair) break;
        if (positions[ply].turn() == loser && plies[ply].loss > (worst ? plies[*worst].loss : 0)) worst = ply;
    }
    return worst;
}

}  // namespace

std::optional<Review> review(const rules::Variant& variant, std::span<const Cell> moves, std::optional<Side> winner,
                             const Budget& budget, const ReviewOptions& options) {
    std::vector<rules::Position> positions{rules::Position(variant)};
    for (const Cell move : moves) positions.push_back(positions.back().play(move).value());

    bool stopped = false;
    Budget share{.shouldStop = [&] { return stopped = stopped || (budget.shouldStop && budget.shouldStop()); }};
    std::uint64_t nodesLeft = budget.nodes;
    Search search(variant, kSeed, options.maxBytes);

    // From the end backwards, so that what the game went on to show counts in every earlier position.
    std::vector<Judged> plies(positions.size());
    for (std::size_t ply = plies.size(); ply-- > 0;) {
        share.nodes = nodesLeft / (ply + 1);
        if (ply < moves.size()) {
            plies[ply] = judge(search, positions[ply], moves[ply], plies[ply + 1].standing, share);
        } else if (const auto outcome = positions[ply].outcome()) {
            plies[ply].standing = standingOf(*outcome);
        } else {
            const Analysis last = search.run(positions[ply], share);
            plies[ply] = {.standing = {last.score, last.certain}, .nodes = last.nodes};
        }
        nodesLeft -= plies[ply].nodes;
        if (share.shouldStop()) return std::nullopt;
        if (options.onProgress) options.onProgress(1 - (static_cast<double>(ply) / static_cast<double>(plies.size())));
    }

    Review result;
    for (const Judged& ply : plies) result.standings.push_back(ply.standing);
    if (winner) result.losingPly = losingPly(positions, plies, other(*winner));
    if (result.losingPly) result.standings[*result.losingPly].better = plies[*result.losingPly].rival;
    return result;
}

std::uint64_t reviewNodes(const rules::Variant& variant) {
    const Overloaded ofKind{
        [](const rules::GridShape& shape) { return shape.rows * shape.cols <= 64 ? 4'000'000 : 2'000'000; },
        [](rules::NestedScoring) { return 2'500'000; },
        [](const rules::Puzzle&) -> int { brokenInvariant("only a game for two is reviewed"); }};
    return static_cast<std::uint64_t>(std::visit(ofKind, variant));
}

}  // namespace noughts::ai
