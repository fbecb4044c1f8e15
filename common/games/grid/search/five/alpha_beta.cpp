#include "common/games/grid/search/five/alpha_beta.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "common/games/grid/search/five/threats.hpp"
#include "common/games/grid/search/value.hpp"

namespace noughts::ai::five {

namespace {

using grid::kLikelyWin;
using grid::kWin;

constexpr CellSet kNothingBarred;

/// Depths are in sixteenths of a ply.
constexpr int kPly = 16;
constexpr int kDeepest = 80 * kPly;

/// No estimate is further from 0.
constexpr int kLargestEstimate = 12 * kUnit;

/// The seed adds less than this to each priority, so that games differ.
constexpr unsigned kPriorityNoise = 24;

// The numbers below were tuned by matches of the search against itself.

/// The depth that a move costs if it makes a four, or else answers a fork. The block of a four is free.
constexpr int kCostOfAFour = 12;
constexpr int kCostOfAnAnswer = 8;

/// A position is not searched if its estimate is above the window by this margin, and so much more for each ply.
constexpr int kMarginAbove = 50;
constexpr int kMarginAbovePerPly = 70;
/// The same below the window.
constexpr int kMarginBelow = 150;
constexpr int kMarginBelowPerPly = 150;

/// The moves that are tried in a position, and how many more in sixteenths for each ply.
constexpr int kLeastMoves = 3;
constexpr int kMovesPerPly = 28;
/// The shortfall of priority at which moves are left out, and how much more is allowed for each ply.
constexpr int kLeastShortfall = 500;
constexpr int kShortfallPerPly = 160;
/// The depth that is added before those limits are applied, where the exact value is wanted.
constexpr int kOpenWindowDepth = 32;

/// The depth that a later move loses at first. This is in sixteenths, times the logarithms of its place and of the
/// depth.
constexpr int kReductionByPlace = 52;
/// It loses so much more for each unit of shortfall, and so much less where the exact value is wanted.
constexpr int kReductionByShortfall = 12;
constexpr int kOpenWindowRelief = 12;

/// The most that its history adds to a move's priority, and what a best move gains for each ply.
constexpr int kLargestHistory = 380;
constexpr int kHistoryPerPly = 32;

/// How far the first window of an iteration reaches to each side of the previous value.
constexpr int kFirstWindow = 36;

bool isDecisive(int value) {
    return std::abs(value) >= kLikelyWin;
}

/// Whether a stored value answers a search of this depth and window.
bool answersSearch(const Entry& entry, int depth, int alpha, int beta) {
    if (std::abs(entry.value) >= kWin) return true;
    if (entry.depth < depth || alpha + 1 < beta) return false;
    return entry.value >= beta ? entry.bound != Bound::AtMost : entry.bound != Bound::AtLeast;
}

/// Whether a move is too unlikely for this depth. `sound` counts in quarters the moves that were tried before it.
bool isTooUnlikely(Moves::Next move, int sound, int depth) {
    return sound >= 4 * (kLeastMoves + (kMovesPerPly * depth / (16 * kPly))) ||
           (sound >= 4 && move.shortfall > kLeastShortfall + (kShortfallPerPly * depth / kPly));
}

int logOf(int number) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(number)));
}

}  // namespace

AlphaBeta::AlphaBeta(Board& board, Table& table, Meter& meter, Random& random)
    : board_(board), table_(table), meter_(meter), emptyAtRoot_(board.emptyCells()) {
    for (auto& bonus : history_.x) bonus = static_cast<std::int16_t>(random.below(kPriorityNoise));
    history_.o = history_.x;
}

AlphaBeta::Choice AlphaBeta::choose(const CellSet& barred) {
    auto win = plainWin(board_, barred);
    if (!win) win = winByFours(board_, meter_, barred);
    if (win) return {win->cell, winIn(win->plies)};

    barred_ = barred;
    best_ = {firstGuess(barred), estimate()};
    if (const auto forced = defences(board_); forced && forced->size() == 1 && barred == kNothingBarred) meter_.hurry();

    std::optional<int> previous;
    int smoothed = 0;
    for (int depth = kPly; depth <= kDeepest; depth += kPly) {
        const int value = searchRoot(depth, previous.value_or(kWin));
        if (meter_.ended()) break;
        if (std::abs(value) >= kWin) return {best_.cell, value};
        // Each depth flatters the side that moves last in it, so the result is the mean of two.
        smoothed = (value + previous.value_or(value)) / 2;
        previous = value;
    }
    return {best_.cell, previous ? smoothed : std::clamp(best_.value, -kLikelyWin, kLikelyWin)};
}

std::optional<int> AlphaBeta::expectedCell() {
    const Budget unlimited;
    Meter uncounted(unlimited);
    auto win = plainWin(board_);
    if (!win) win = winByFours(board_, uncounted);
    if (win) return win->cell;
    if (!table_.find(board_.key()) && !defences(board_)) return std::nullopt;
    return firstGuess(kNothingBarred);
}

/// The move to play if there is no time to think.
int AlphaBeta::firstGuess(const CellSet& barred) const {
    const auto known = table_.find(board_.key());
    Moves moves(board_, history_[board_.turn()], barred, known ? known->move : kNoCell);
    if (const auto move = moves.take()) return move->cell;
    // The game is lost, but a block leaves the other side a chance to go wrong.
    const int block = (board_.cellsWith(other(board_.turn()), Threat::FourAndOpenThree, Threat::Five) - barred).first();
    return block != kNoCell ? block : (board_.empty() - barred).first();
}

/// Starts with a narrow window around the expected value, and widens it until the value lies inside or is a proof.
int AlphaBeta::searchRoot(int depth, int expected) {
    Window window{-kWin, kWin};
    if (!isDecisive(expected) && depth > 2 * kPly) window = {expected - kFirstWindow, expected + kFirstWindow};
    for (int reach = 2 * kFirstWindow;; reach *= 2) {
        const int value = searchMoves(depth, window, best_.cell);
        if (meter_.ended() || std::abs(value) >= kWin || (value > window.alpha && value < window.beta)) return value;
        if (value <= window.alpha) {
            window.alpha = value - reach < -kLargestEstimate ? -kWin : value - reach;
        } else {
            window.beta = value + reach > kLargestEstimate ? kWin : value + reach;
        }
    }
}

int AlphaBeta::search(int depth, Window window) {
    if (!meter_.spend() || board_.emptyCells() == 0) return 0;
    if (const auto win = plainWin(board_)) return winIn(win->plies);
    const Side waiting = other(board_.turn());
    if (const int fives = board_.count(waiting, Threat::Five); fives > 0) {
        if (fives > 1) return -winIn(2);
        const Board::Trial block(board_, board_.cellsWith(waiting, Threat::Five).first());
        return -search(depth, {-window.beta, -window.alpha});
    }
    if (depth > 0) return searchDeeper(depth, window);
    const int value = estimate();
    const auto win = value < window.beta ? winByFours(board_, meter_) : std::nullopt;
    return win ? winIn(win->plies) : value;
}

int AlphaBeta::searchDeeper(int depth, Window window) {
    // An estimate says nothing about a window that asks for a proof.
    const bool mayGuess = !window.isOpen() && !isDecisive(window.alpha) && !isDecisive(window.beta);
    const auto known = table_.find(board_.key());
    if (known && answersSearch(*known, depth, window.alpha, window.beta)) return known->value;
    const int value = mayGuess ? estimate() : 0;
    if (mayGuess && value - kMarginAbove - (kMarginAbovePerPly * depth / kPly) >= window.beta) return value;

    if (const auto win = known ? std::nullopt : winByFours(board_, meter_)) {
        remember({win->cell, winIn(win->plies)}, depth, window);
        return winIn(win->plies);
    }
    if (mayGuess && value + kMarginBelow + (kMarginBelowPerPly * depth / kPly) <= window.alpha) return value;
    return searchMoves(depth, window, known ? known->move : kNoCell);
}

int AlphaBeta::searchMoves(int depth, Window window, int first) {
    Moves moves(board_, history_[board_.turn()], atRoot() ? barred_ : kNothingBarred, first);
    const int breadth = depth + (window.isOpen() ? kOpenWindowDepth : 0);
    Choice best{kNoCell, -winIn(2)};
    int sound = 0;
    for (int tried = 0; best.value < window.beta; ++tried) {
        const auto move = moves.take();
        if (!move) break;
        const int alpha = std::max(window.alpha, best.value);
        if (alpha > -kLikelyWin && isTooUnlikely(*move, sound, breadth)) {
            best.value = std::max(best.value, -kLikelyWin);
            break;
        }
        const int value = tryMove(*move, tried, depth, {alpha, window.beta});
        if (meter_.ended()) return 0;
        // Where the likeliest moves lose, the defence is often an unlikely one.
        sound += value <= -kLikelyWin ? 1 : 4;
        if (value <= alpha) reward(move->cell, -kHistoryPerPly * depth / (4 * kPly));
        if (value <= best.value) continue;
        // A move that stays below the window is known to be better only than one that loses.
        if (value > alpha || best.value <= -kLikelyWin) best.cell = move->cell;
        best.value = value;
        if (atRoot()) best_ = best;
    }
    if (best.value > window.alpha) reward(best.cell, kHistoryPerPly * depth / kPly);
    if (!atRoot() || barred_ == kNothingBarred) remember(best, depth, window);
    return best.value;
}

/// A later move must first show, in a narrower and shallower search, that it beats the earlier ones.
int AlphaBeta::tryMove(Moves::Next move, int tried, int depth, Window window) {
    const int quietCost = dangerOn(board_) == Danger::Fork ? kCostOfAnAnswer : kPly;
    const int left = depth - (board_.threat(board_.turn(), move.cell) >= Threat::Four ? kCostOfAFour : quietCost);
    const Board::Trial trial(board_, move.cell);
    const Window full{-window.beta, -window.alpha};
    if (tried == 0) return -search(left, full);

    const Window narrow{-window.alpha - 1, -window.alpha};
    const int reduction = (kReductionByPlace * logOf(tried) * logOf(depth / kPly) / 16) +
                          (kReductionByShortfall * move.shortfall / kUnit) - (window.isOpen() ? kOpenWindowRelief : 0);
    if (left > 0 && reduction >= kPly / 2) {
        const int value = -search(left - reduction, narrow);
        if (value <= window.alpha || value >= kWin) return value;
    }
    const int value = -search(left, narrow);
    return value > window.alpha && value < window.beta ? -search(left, full) : value;
}

void AlphaBeta::remember(Choice best, int depth, Window window) {
    const Bound unlessHigh = best.value <= window.alpha ? Bound::AtMost : Bound::Exact;
    table_.store({.key = board_.key(),
                  .value = static_cast<std::int16_t>(best.value),
                  .move = static_cast<std::int16_t>(best.cell),
                  .depth = static_cast<std::int16_t>(depth),
                  .bound = best.value >= window.beta ? Bound::AtLeast : unlessHigh});
}

/// Changes a cell's history by less, the nearer that is to its limit.
void AlphaBeta::reward(int cell, int change) {
    const int limited = std::clamp(change, -kLargestHistory, kLargestHistory);
    std::int16_t& bonus = history_[board_.turn()][cell];
    bonus = static_cast<std::int16_t>(bonus + limited - (bonus * std::abs(limited) / kLargestHistory));
}

int AlphaBeta::estimate() const {
    return std::clamp(board_.estimate(), -kLargestEstimate, kLargestEstimate);
}

int AlphaBeta::winIn(int plies) const {
    return kWin + std::max(0, board_.emptyCells() - plies);
}

}  // namespace noughts::ai::five
