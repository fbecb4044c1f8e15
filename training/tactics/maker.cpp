#include "training/tactics/maker.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>

#include "training/tactics/casual_player.hpp"
#include "training/tactics/rating.hpp"
#include "training/tactics/symmetry.hpp"

namespace noughts::tactics {

namespace {

/// The percentage of a collection that has each length, from 1. The last share is for all greater lengths too.
constexpr std::array kShares{10, 18, 20, 17, 13, 10, 12};

/// Most positions are no tactics, and a proof that a person could follow is small. So the first look is a short one.
constexpr std::uint64_t kExactFirstLook = 25'000;
constexpr std::uint64_t kGomokuFirstLook = 10'000;

std::size_t shareOf(int length) {
    return std::min<std::size_t>(length, kShares.size()) - 1;
}

bool losesAtOnce(const rules::Position& position, const Move& move) {
    const Side opponent = other(position.turn().value());
    const auto isLost = [&](const rules::Position& later) {
        return later.outcome() && later.outcome()->winner == opponent;
    };
    const rules::Position next = position.play(move).value();
    return isLost(next) ||
           std::ranges::any_of(next.legalMoves(), [&](const Move& reply) { return isLost(next.play(reply).value()); });
}

/// It is no puzzle to choose between two moves, or to find the only one that does not lose at once.
bool offersAChoice(const rules::Position& position, Win win) {
    const std::vector<Move> legal = position.legalMoves();
    const auto isAnotherWay = [&](const Move& move) { return move.cell() != win.move && !losesAtOnce(position, move); };
    return legal.size() > 2 && (win.moves == 1 || std::ranges::any_of(legal, isAnotherWay));
}

/// Tries the few other moves that look best, which is the quickest way to find that a win is not the only one.
bool likeliestOthersFail(const rules::Position& position, Cell win, Prover& prover) {
    constexpr std::size_t kTried = 10;
    std::vector<Appeal> appeals = glanceAt(position);
    std::ranges::sort(appeals, std::greater(), [](Appeal each) { return std::pair(each.score, each.move); });
    appeals.resize(std::min(appeals.size(), kTried));
    return std::ranges::all_of(
        appeals, [&](Appeal each) { return each.move == win || prover.judge(position, each.move) == Verdict::Fails; });
}

class Maker {
public:
    Maker(const rules::Variant& variant, int count) : variant_(variant) {
        for (std::size_t share = 0; share < kShares.size(); ++share)
            room_[share] = ((count * kShares[share]) + 99) / 100;
    }

    /// Counts a tactic as part of the collection.
    void note(const Tactic& tactic) {
        --room_[shareOf(tactic.length)];
        shapes_.insert(shapeOf(rules::positionAfter(variant_, tactic.moves).value()));
    }

    /// The longest tactic of this seed's game for which the collection has room.
    [[nodiscard]] std::optional<Tactic> findIn(int seed) const {
        std::optional<Tactic> found = longestIn(casualGame(variant_, seed));
        if (!found) return std::nullopt;
        // What was proved about later positions has helped so far, but the proof must fit its nodes without that.
        const rules::Position position = rules::positionAfter(variant_, found->moves).value();
        Prover prover(variant_, kProofNodes);
        const auto win = prover.onlyWin(position);
        if (!win || win->moves != found->length) return std::nullopt;
        found->seed = seed;
        found->rating = ratingOf(position, *win, prover);
        return found;
    }

private:
    [[nodiscard]] int longestWanted() const {
        int length = kLongestTactic;
        while (length > 1 && room_[shareOf(length)] <= 0) --length;
        return length;
    }

    [[nodiscard]] std::optional<Tactic> longestIn(std::span<const Move> moves) const {
        Prover prover(variant_, 0);
        std::optional<Tactic> longest;
        // Proofs grow with each step back from the end of a game.
        for (std::size_t ply = moves.size() - 1; ply > 0 && !(prover.isExact() && prover.ranOut()); --ply) {
            const rules::Position position = rules::positionAfter(variant_, moves.first(ply)).value();
            prover.allow(prover.isExact() ? kExactFirstLook : kGomokuFirstLook);
            if (!prover.isExact() && !isLostIfIdle(position, prover)) continue;
            const auto win = prover.quickestWin(position, longestWanted());
            if (!win || room_[shareOf(win->moves)] <= 0 || (longest && longest->length >= win->moves)) continue;
            if (!likeliestOthersFail(position, win->move, prover) || !offersAChoice(position, *win)) continue;
            if (!prover.isExact()) prover.allow(kProofNodes);
            if (prover.allOthersFail(position, win->move) && !shapes_.contains(shapeOf(position))) {
                longest = Tactic{.length = win->moves, .moves = {moves.begin(), moves.begin() + position.ply()}};
            }
        }
        return longest;
    }

    /// In Gomoku every wrong move has to lose. Trying the one that looks worst rules most positions out quickly.
    [[nodiscard]] static bool isLostIfIdle(const rules::Position& position, Prover& prover) {
        constexpr int kMostMoves = 2;
        const Cell idle = std::ranges::min(glanceAt(position), {}, &Appeal::score).move;
        const rules::Position next = position.play(idle).value();
        return next.turn() && prover.quickestWin(next, kMostMoves);
    }

    rules::Variant variant_;
    std::array<int, kShares.size()> room_{};
    std::set<std::string> shapes_;
};

}  // namespace

void extend(Collection& collection, const rules::Variant& variant, int count, const std::function<void()>& added) {
    Maker maker(variant, count);
    for (const Tactic& tactic : collection) maker.note(tactic);
    for (int seed = collection.empty() ? 1 : collection.back().seed + 1; std::ssize(collection) < count; ++seed) {
        const auto found = maker.findIn(seed);
        if (!found) continue;
        maker.note(*found);
        collection.push_back(*found);
        added();
    }
}

}  // namespace noughts::tactics
