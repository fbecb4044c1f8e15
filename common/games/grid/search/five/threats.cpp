#include "common/games/grid/search/five/threats.hpp"

namespace noughts::ai::five {

namespace {

/// The fours that one search for a series may try.
constexpr int kMostFours = 40;

bool canMakeAFour(const Board& board, Side side) {
    return board.count(side, Threat::Four) + board.count(side, Threat::FourAndThree) +
               board.count(side, Threat::FourAndOpenThree) + board.count(side, Threat::Fork) >
           0;
}

/// Searches the fours that prepare another four or an open three, each in line with the one before.
class FourSeries {
public:
    FourSeries(Board& board, Meter& meter) : board_(board), meter_(meter), attacker_(board.turn()) {}

    /// Whether there is any four to start with.
    [[nodiscard]] bool canStart() const {
        return board_.count(attacker_, Threat::FourAndThree) + board_.count(attacker_, Threat::FourAndOpenThree) > 0;
    }

    /// A win that starts on one of these cells.
    std::optional<Win> startingIn(const CellSet& cells) {
        CellSet fours = board_.cellsWith(attacker_, Threat::FourAndThree, Threat::FourAndOpenThree) & cells;
        for (int cell = fours.first(); cell != kNoCell; fours.remove(cell), cell = fours.first()) {
            if (const auto win = startingOn(cell)) return win;
        }
        return std::nullopt;
    }

private:
    std::optional<Win> startingOn(int cell) {
        if (++tried_ > kMostFours || !meter_.spend()) return std::nullopt;
        const Board::Trial four(board_, cell);
        const Board::Trial block(board_, board_.cellsWith(attacker_, Threat::Five).first());
        const auto rest = afterBlocking(cell);
        return rest ? std::optional(Win{cell, rest->plies + 2}) : std::nullopt;
    }

    std::optional<Win> afterBlocking(int four) {
        const int fives = board_.count(other(attacker_), Threat::Five);
        if (fives == 0) {
            if (const auto win = plainWin(board_)) return win;
            return canStart() ? startingIn(board_.inLineWith(four)) : std::nullopt;
        }
        // The block made a four, so the series goes on only if blocking that makes one too.
        const int cell = board_.cellsWith(other(attacker_), Threat::Five).first();
        const Threat made = board_.threat(attacker_, cell);
        if (fives > 1 || made < Threat::Four) return std::nullopt;
        return made >= Threat::Fork ? Win{cell, 3} : startingOn(cell);
    }

    Board& board_;
    Meter& meter_;
    Side attacker_;
    int tried_ = 0;
};

/// The cells that would give a side five, together with a mark on `cell`.
CellSet completionsOf(const Board& board, Side side, int cell) {
    CellSet cells;
    for (int direction = 0; direction < kDirections; ++direction) {
        if (patternOf(board.star(side, cell), direction) >= Pattern::Four) {
            cells = cells | board.completions(side, cell, direction);
        }
    }
    return cells;
}

/// A fork is stopped on its own cell, or on one of the cells that would complete it if there are only two.
CellSet stopsOfFork(const Board& board, int fork) {
    const CellSet ends = completionsOf(board, other(board.turn()), fork);
    return ends.size() == 2 ? ends | CellSet::of(fork) : CellSet::of(fork);
}

/// A four with an open three is stopped by spoiling either, or by a mark with which the block of the four is a four.
CellSet stopsOfFourAndOpenThree(const Board& board, int cell) {
    const Side defender = board.turn();
    const int block = completionsOf(board, other(defender), cell).first();
    if (board.threat(defender, block) >= Threat::Four) return board.empty();
    CellSet stops = CellSet::of(cell) | CellSet::of(block);
    for (int direction = 0; direction < kDirections; ++direction) {
        const Pattern pattern = patternOf(board.star(other(defender), cell), direction);
        if (pattern >= Pattern::OpenThree && pattern < Pattern::Four) {
            stops = stops | board.neighboursWith(other(defender), cell, direction, Pattern::Three);
        }
        if (patternOf(board.star(defender, block), direction) >= Pattern::Three) {
            stops = stops | board.neighboursWith(defender, block, direction, Pattern::Three);
        }
    }
    return stops;
}

}  // namespace

std::optional<Win> plainWin(const Board& board, const CellSet& barred) {
    const Side mover = board.turn();
    const auto by = [&](Threat threat, int plies) -> std::optional<Win> {
        if (board.count(mover, threat) == 0) return std::nullopt;
        const int cell = (board.cellsWith(mover, threat) - barred).first();
        return cell == kNoCell ? std::nullopt : std::optional(Win{cell, plies});
    };
    if (const auto win = by(Threat::Five, 1)) return win;
    if (board.count(other(mover), Threat::Five) > 0) return std::nullopt;
    if (const auto win = by(Threat::Fork, 3)) return win;
    // An open three is too slow if the other side can gain time with a four.
    if (canMakeAFour(board, other(mover))) return std::nullopt;
    if (const auto win = by(Threat::FourAndOpenThree, 5)) return win;
    return by(Threat::TwoThrees, 5);
}

std::optional<Win> winByFours(Board& board, Meter& meter, const CellSet& barred) {
    FourSeries series(board, meter);
    if (!series.canStart() || board.count(other(board.turn()), Threat::Five) > 0) return std::nullopt;
    return series.startingIn(board.empty() - barred);
}

Danger dangerOn(const Board& board) {
    const Side attacker = other(board.turn());
    if (board.count(attacker, Threat::Five) + board.count(attacker, Threat::Fork) > 0) return Danger::Fork;
    if (board.count(attacker, Threat::FourAndOpenThree) > 0) return Danger::FourAndOpenThree;
    return board.count(attacker, Threat::TwoThrees) > 0 ? Danger::TwoThrees : Danger::None;
}

std::optional<CellSet> defences(const Board& board) {
    const Side defender = board.turn();
    if (board.count(other(defender), Threat::Five) > 0) return board.cellsWith(other(defender), Threat::Five);
    const Danger danger = dangerOn(board);
    // A side has a five to move only if that move is barred. The other side must then block it, whatever is played.
    if (danger < Danger::FourAndOpenThree || board.count(defender, Threat::Five) > 0) return std::nullopt;

    const bool fork = danger == Danger::Fork;
    CellSet stops = board.empty();
    board.cellsWith(other(defender), fork ? Threat::Fork : Threat::FourAndOpenThree).forEach([&](int cell) {
        stops = stops & (fork ? stopsOfFork(board, cell) : stopsOfFourAndOpenThree(board, cell));
    });
    if (stops == board.empty()) return std::nullopt;
    return stops | board.cellsWith(defender, Threat::Four, Threat::Fork);
}

}  // namespace noughts::ai::five
