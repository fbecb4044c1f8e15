#include "common/games/nested/search/playout.hpp"

namespace noughts::ai::nested {

namespace {

/// `wanted`, as far as `choice` allows it.
Nine narrowed(Nine choice, Nine wanted) {
    return (choice & wanted) != 0 ? choice & wanted : choice;
}

struct AtRandom {
    static bool seesAWin(const Board& /*board*/) { return false; }

    static unsigned freeBoard(const Board& board, Random& random) {
        std::array<unsigned, 9> upTo{};
        unsigned total = 0;
#pragma GCC unroll 9
        for (unsigned place = 0; place < 9; ++place) upTo[place] = total += factsOf(board.emptyIn(place)).count;
        const unsigned drawn = random.below(total);
        unsigned chosen = 0;
#pragma GCC unroll 8
        for (unsigned place = 0; place < 8; ++place) chosen += static_cast<unsigned>(upTo[place] <= drawn);
        return chosen;
    }

    static Nine squares(const Board& board, unsigned place) { return board.emptyIn(place); }
};

struct Informed {
    static bool seesAWin(const Board& board) { return (board.decisive(board.turn()) & board.playable()) != 0; }

    static unsigned freeBoard(const Board& board, Random& random) {
        return anyOf(narrowed(board.open(), board.takeable(board.turn())), random);
    }

    static Nine squares(const Board& board, unsigned place) {
        const Side opponent = other(board.turn());
        const Nine closed = ~board.open();
        const Nine decisive = board.decisive(opponent);
        Nine choice = narrowed(board.emptyIn(place), decisive != 0 ? ~(decisive | closed) : kAllNine);
        choice = narrowed(choice, ~closed);
        return narrowed(choice, board.winningSquares(board.turn(), place));
    }
};

template <class Policy>
Fate playout(const Board& start, Random& source) {
    // Copies, which the compiler knows that nothing else can change.
    Board board = start;
    Random random = source;
    Side mover{};
    Fate fate = Fate::Open;
    while (fate == Fate::Open) {
        mover = board.turn();
        if (Policy::seesAWin(board)) {
            fate = Fate::Win;
        } else {
            const unsigned place = board.mustPlayIn() ? board.sentTo() : Policy::freeBoard(board, random);
            fate = board.play(place, anyOf(Policy::squares(board, place), random));
        }
    }
    source = random;
    return mover == start.turn() ? fate : opposite(fate);
}

}  // namespace

Fate randomPlayout(const Board& start, Random& random) {
    return playout<AtRandom>(start, random);
}

Fate informedPlayout(const Board& start, Random& random) {
    return playout<Informed>(start, random);
}

}  // namespace noughts::ai::nested
