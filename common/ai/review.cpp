#include "common/ai/review.hpp"

#include <algorithm>

#include "common/ai/lines.hpp"
#include "common/ai/search.hpp"

namespace noughts::ai {

namespace {

constexpr std::uint64_t kSeed = 1;

/// A move that gives away this much of its player's score is clearly worse than the best.
constexpr double kClearLoss = 0.15;

/// A side that can expect this much has a fair position.
constexpr double kFair = 0.4;

/// A position that is this much short of fair can still be held.
constexpr double kSlack = 0.05;

/// A move is blamed only once a deeper search agrees that another would have held. Each such search gets a tenth of the
/// nodes, and there are at most this many.
constexpr std::uint64_t kSecondLooks = 3;

/// A ply, seen with hindsight.
struct Judged {
    Standing standing;
    /// The best of the moves that were not played, and how much more it promised the mover.
    std::optional<Analysis> rival;
    double loss = 0;
    bool hadSecondLook = false;
};

bool isWonBy(Side side, const Standing& standing) {
    return standing.certain && scoreFor(side, standing.score) == 1;
}

/// Judges the plies of one game.
class Reviewer {
public:
    Reviewer(const rules::Variant& variant, std::span<const Cell> moves, std::size_t maxBytes)
        : moves_(moves),
          positions_{rules::Position(variant)},
          plies_(moves.size() + 1),
          search_(variant, kSeed, maxBytes) {
        for (const Cell move : moves) positions_.push_back(positions_.back().play(move).value());
    }

    /// Judges a ply after all later ones, and returns the nodes that this took.
    std::uint64_t judge(std::size_t ply, const Budget& budget) {
        const rules::Position& position = positions_[ply];
        if (ply == moves_.size()) return judgeTheEnd(budget);
        Judged& judged = plies_[ply];
        if (!isWonBy(*position.turn(), plies_[ply + 1].standing) && position.legalMoves().size() > 1) {
            judged.rival = search_.run(position, budget, moves_.subspan(ply, 1));
        }
        settle(ply);
        return judged.rival ? judged.rival->nodes : 0;
    }

    /// Searches again at the ply that would be blamed. False if there is none, or its verdict stands.
    bool takeSecondLook(Side loser, const Budget& budget) {
        const auto ply = losingPly(loser);
        if (!ply || plies_[*ply].hadSecondLook || plies_[*ply].rival->certain) return false;
        plies_[*ply].hadSecondLook = true;
        judge(*ply, budget);
        for (std::size_t earlier = *ply; earlier-- > 0;) settle(earlier);
        return true;
    }

    Review conclude(std::optional<Side> winner) {
        Review result;
        if (winner) result.losingPly = losingPly(other(*winner));
        for (int ply = 0; ply < std::ssize(plies_); ++ply) {
            Judged& judged = plies_[ply];
            if (judged.loss >= kClearLoss || ply == result.losingPly) {
                judged.standing.better = judged.rival->best;
                judged.standing.betterRest = finishTurn(search_, positions_[ply], *judged.rival);
            }
            result.standings.push_back(judged.standing);
        }
        return result;
    }

private:
    std::uint64_t judgeTheEnd(const Budget& budget) {
        Standing& standing = plies_.back().standing;
        if (const auto outcome = positions_.back().outcome()) {
            standing = {.score = outcome->winner ? scoreFor(*outcome->winner, 1) : 0.5, .certain = true};
            return 0;
        }
        const Analysis last = search_.run(positions_.back(), budget);
        standing = {.score = last.score, .certain = last.certain};
        return last.nodes;
    }

    /// A position is worth the better of the move played, which has been judged already, and its rival.
    void settle(std::size_t ply) {
        Judged& judged = plies_[ply];
        const Standing& after = plies_[ply + 1].standing;
        judged.standing = after;
        if (!judged.rival) return;
        const Side mover = *positions_[ply].turn();
        const Standing rival{.score = judged.rival->score, .certain = judged.rival->certain};
        judged.loss = scoreFor(mover, rival.score) - scoreFor(mover, after.score);
        if (judged.loss > 0) judged.standing.score = rival.score;
        judged.standing.certain = (rival.certain && after.certain) || isWonBy(mover, rival) || isWonBy(mover, after);
    }

    /// The loser's costliest move since their last fair position, among those made while the game could be held.
    [[nodiscard]] std::optional<int> losingPly(Side loser) const {
        const auto chanceAt = [&](int ply) { return scoreFor(loser, plies_[ply].standing.score); };
        // In a game that is unfair from the start, the loser's best position stands in for a fair one.
        double fair = 0;
        for (int ply = 0; ply < std::ssize(plies_); ++ply) fair = std::clamp(chanceAt(ply), fair, kFair);

        std::optional<int> worst;
        for (int ply = static_cast<int>(moves_.size()) - 1; ply >= 0 && chanceAt(ply + 1) < fair; --ply) {
            const bool couldHold = positions_[ply].turn() == loser && chanceAt(ply) >= fair - kSlack;
            if (couldHold && plies_[ply].loss > (worst ? plies_[*worst].loss : 0)) worst = ply;
        }
        return worst;
    }

    std::span<const Cell> moves_;
    std::vector<rules::Position> positions_;
    std::vector<Judged> plies_;
    Search search_;
};

}  // namespace

std::optional<Review> review(const rules::Variant& variant, std::span<const Cell> moves, std::optional<Side> winner,
                             const Budget& budget, const ReviewOptions& options) {
    bool stopped = false;
    Budget share{.shouldStop = [&] { return stopped = stopped || (budget.shouldStop && budget.shouldStop()); }};
    const std::uint64_t secondLooks = winner ? kSecondLooks : 0;
    const std::uint64_t tenth = budget.nodes / 10;
    const double firstPass = 1 - (static_cast<double>(secondLooks) / 10);
    const auto report = [&](double done) {
        if (options.onProgress) options.onProgress(done);
    };
    Reviewer reviewer(variant, moves, options.maxBytes);

    // From the end backwards, so that what the game went on to show counts in every earlier position.
    const std::size_t plies = moves.size() + 1;
    std::uint64_t nodesLeft = budget.nodes - (secondLooks * tenth);
    for (std::size_t ply = plies; ply-- > 0;) {
        share.nodes = nodesLeft / (ply + 1);
        nodesLeft -= reviewer.judge(ply, share);
        if (share.shouldStop()) return std::nullopt;
        report(firstPass * static_cast<double>(plies - ply) / static_cast<double>(plies));
    }

    share.nodes = tenth;
    for (std::uint64_t look = 0; look < secondLooks && reviewer.takeSecondLook(other(*winner), share); ++look) {
        if (share.shouldStop()) return std::nullopt;
    }
    report(1);
    return reviewer.conclude(winner);
}

std::uint64_t reviewNodes(const rules::Variant& variant) {
    const Overloaded ofKind{
        [](const rules::GridShape& shape) { return shape.rows * shape.cols <= 64 ? 4'000'000 : 2'000'000; },
        [](rules::NestedScoring) { return 1'500'000; },
        [](const rules::Puzzle&) -> int { brokenInvariant("only a game for two is reviewed"); }};
    return static_cast<std::uint64_t>(std::visit(ofKind, variant));
}

}  // namespace noughts::ai
