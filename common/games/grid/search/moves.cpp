#include "common/games/grid/search/moves.hpp"

#include <algorithm>
#include <bitset>
#include <span>

namespace noughts::ai::grid {

namespace {

constexpr int kCellBits = 9;
constexpr int kCellMask = (1 << kCellBits) - 1;
constexpr int kTieBits = 6;
constexpr int kPreferred = 1 << 30;

/// The marks that parryingCell may try. Two or three marks a turn never need as many.
constexpr int kParryTries = 100;

/// The threat of a side that lacks the fewest marks.
std::optional<int> nearestThreat(const Board& board, Side side) {
    std::optional<int> nearest;
    board.threats(side).forEach([&](int line) {
        if (!nearest || board.missing(side, line) < board.missing(side, *nearest)) nearest = line;
    });
    return nearest;
}

/// Calls `visit(cell, first, second)` where a mark on `cell` would let `side` win on either of the other two.
template <class Visit>
void forEachFork(const Board& board, Side side, Visit visit) {
    if (board.shape().marksPerTurn > 1 || board.nearThreats(side).empty()) return;
    std::bitset<kMaxCells> seen;
    std::array<std::uint16_t, kMaxCells> partner;  // NOLINT(*-member-init): read only where `seen`.
    const auto pair = [&](int cell, int with) {
        if (seen[cell] && partner[cell] != with) visit(cell, partner[cell], with);
        seen[cell] = true;
        partner[cell] = with;
    };
    board.nearThreats(side).forEach([&](int line) {
        int first = -1;
        board.forEachEmpty(line, [&](int cell) {
            if (first >= 0) {
                pair(first, cell);
                pair(cell, first);
            }
            first = cell;
        });
    });
}

std::optional<int> parry(Board& board, Side attacker, int& tries) {
    Moves blocks(board, 0);
    blocks.addAnswers();
    while (blocks.size() > 0 && tries-- > 0) {
        const int cell = blocks.take();
        board.place(cell);
        const bool holds =
            board.threats(attacker).empty() || (board.turn() != attacker && parry(board, attacker, tries));
        board.takeBack(cell);
        if (holds) return cell;
    }
    return std::nullopt;
}

}  // namespace

std::optional<int> winningCell(const Board& board, Barred barred) {
    std::optional<int> found;
    int fewest = board.marksLeft() + 1;
    board.threats(board.turn()).forEach([&](int line) {
        const int missing = board.missing(board.turn(), line);
        if (missing >= fewest) return;
        board.forEachEmpty(line, [&](int cell) {
            if (isAmong(barred, board.cellAt(cell))) return;
            found = cell;
            fewest = missing;
        });
    });
    return found;
}

std::optional<int> forkingCell(const Board& board) {
    std::optional<int> found;
    forEachFork(board, board.turn(), [&](int cell, int, int) { found = cell; });
    return found;
}

std::optional<int> parryingCell(Board& board) {
    const Side attacker = other(board.turn());
    int tries = kParryTries;
    return board.threats(attacker).empty() ? std::nullopt : parry(board, attacker, tries);
}

Moves::Need Moves::addAnswers() {
    const Side attacker = other(board_.turn());
    // Some mark of this turn must go into that line, and it may as well be the next.
    if (const auto line = nearestThreat(board_, attacker)) {
        board_.forEachEmpty(*line, [&](int cell) { ranks_[size_++] = rankOf(cell); });
        return Need::Block;
    }

    // A quiet move must take one of the three cells of every fork.
    std::optional<std::array<int, 3>> stops;
    forEachFork(board_, attacker, [&](int cell, int first, int second) {
        if (!stops) stops = {cell, first, second};
        for (int& stop : *stops) {
            if (stop != cell && stop != first && stop != second) stop = -1;
        }
    });
    if (!stops) return Need::None;
    for (const int stop : *stops) {
        if (stop >= 0) addOnce(stop);
    }
    addThreats();
    return Need::StopAFork;
}

void Moves::addThreats() {
    board_.nearThreats(board_.turn()).forEach([&](int line) {
        board_.forEachEmpty(line, [&](int cell) { addOnce(cell); });
    });
}

void Moves::addAll(int leastHeat) {
    int size = 0;
    for (int cell = 0, cells = board_.cells(); cell < cells; ++cell) {
        ranks_[size] = rankOf(cell);
        size += static_cast<int>(board_.heat(cell) >= leastHeat);
    }
    size_ = size;
}

void Moves::prefer(int cell) {
    const auto ranks = std::span(ranks_).first(size_);
    const auto found = std::ranges::find(ranks, rankOf(cell));
    if (found != ranks.end()) *found |= kPreferred;
}

int Moves::take() {
    const auto hottest = std::ranges::max_element(std::span(ranks_).first(size_));
    const int cell = *hottest & kCellMask;
    *hottest = ranks_[--size_];
    return cell;
}

int Moves::rankOf(int cell) const {
    const unsigned tie = ((cell + 1) * salt_) >> (32 - kTieBits);
    return static_cast<int>((((static_cast<unsigned>(board_.heat(cell)) << kTieBits) | tie) << kCellBits) | cell);
}

void Moves::addOnce(int cell) {
    const auto ranks = std::span(ranks_).first(size_);
    if (std::ranges::find(ranks, rankOf(cell)) == ranks.end()) ranks_[size_++] = rankOf(cell);
}

}  // namespace noughts::ai::grid
