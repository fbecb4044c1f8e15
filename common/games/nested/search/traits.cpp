#include "common/games/nested/search/traits.hpp"

#include <algorithm>

namespace noughts::ai::nested {

namespace {

/// What a line of the large board adds to the worth of each board in it, by the boards that a side has there.
constexpr std::array kLineWorth{0.15F, 0.4F, 1.0F, 1.0F};

/// The other two places of each line through a place. Places in fewer than four lines are padded with 0.
constexpr auto kPartners = [] {
    std::array<std::array<Nine, 4>, 9> partners{};
    for (unsigned place = 0; place < 9; ++place) {
        int count = 0;
        for (const Nine line : kLines) {
            if (has(line, place)) partners[place][count++] = line & ~only(place);
        }
    }
    return partners;
}();

template <class Count>
void add(Traits& traits, Deed deed, Count count, const Stake& stake) {
    const auto times = static_cast<float>(count);
    traits[static_cast<std::size_t>(deed)] = {times, times * stake[1], times * stake[2]};
}

/// The worth of each small board to a side.
std::array<float, 9> worthTo(Side side, const Board& board) {
    const Nine taken = board.taken(side);
    const Nine usable = taken | board.open();
    std::array<float, 9> worth{};
    for (const Nine line : kLines) {
        if ((line & usable) != line) continue;
        const float share = kLineWorth[factsOf(line & taken).count];
        for (int index = 0; index < 3; ++index) worth[factsOf(line).places[index]] += share;
    }
    return worth;
}

}  // namespace

Outlook::Outlook(const Board& board) : board_(board) {
    const auto toMover = worthTo(board.turn(), board);
    const auto toOpponent = worthTo(other(board.turn()), board);
    for (unsigned place = 0; place < 9; ++place) stakes_[place] = {1, toMover[place], toOpponent[place]};
}

Traits Outlook::traitsOf(Move move, const Board& after) const {
    const Side mover = board_.turn();
    const Side opponent = after.turn();
    const Stake& here = stakes_[move.board];
    Traits traits{};
    add(traits, Deed::PlaysIn, 1, here);
    addSending(traits, move, after);
    if (!has(after.open(), move.board)) {
        add(traits, Deed::Takes, has(after.taken(mover), move.board), here);
        return traits;
    }

    add(traits, Deed::Threatens, has(after.takeable(mover) & ~board_.takeable(mover), move.board), here);
    add(traits, Deed::Blocks, has(board_.takeable(opponent) & ~after.takeable(opponent), move.board), here);
    add(traits, Deed::Dawdles, has(board_.takeable(mover), move.board), here);
    const Nine own = board_.marksIn(mover, move.board);
    const Nine opposing = board_.marksIn(opponent, move.board);
    int opened = 0;
    int spoilt = 0;
    for (const Nine others : kPartners[move.square]) {
        const int free = static_cast<int>(others != 0) & static_cast<int>((others & own) == 0);
        const int against = factsOf(others & opposing).count;
        opened += free & static_cast<int>(against == 0);
        spoilt += free & static_cast<int>(against == 1);
    }
    add(traits, Deed::Opens, opened, here);
    add(traits, Deed::Spoils, spoilt, here);
    return traits;
}

void Outlook::addSending(Traits& traits, Move move, const Board& after) const {
    const Side mover = board_.turn();
    const Side opponent = after.turn();
    if (!after.mustPlayIn()) {
        add(traits, Deed::FreesOpponent, 1, stakes_[move.board]);
        Stake most{};
        for (Nine boards = after.takeable(opponent); boards != 0; boards &= boards - 1) {
            const Stake& stake = stakes_[std::countr_zero(boards)];
            if (stake[1] + stake[2] >= most[1] + most[2]) most = stake;
        }
        add(traits, Deed::GivesAway, most[0], most);
        return;
    }

    const Stake& there = stakes_[move.square];
    const bool takeable = has(after.takeable(opponent), move.square);
    add(traits, Deed::Sends, 1, there);
    add(traits, Deed::GivesAway, takeable, there);
    add(traits, Deed::LetsBlock, has(after.takeable(mover), move.square), there);

    const Nine empty = after.emptyIn(move.square);
    const Nine opposing = after.marksIn(opponent, move.square);
    const Nine completable = factsOf(opposing | empty).inLines;
    add(traits, Deed::LetsThreaten, !takeable && (completable & opposing) != 0, there);

    const int waysOut = factsOf(empty & after.open() & ~after.takeable(mover)).count;
    add(traits, Deed::LeavesWaysOut, std::min(waysOut, 4), there);
    add(traits, Deed::LeavesNoWayOut, waysOut == 0, there);
    if (const Nine decisive = after.decisive(mover); decisive != 0) {
        const float losing = factsOf(empty & (decisive | ~after.open())).count;
        add(traits, Deed::Corners, losing / factsOf(empty).count, there);
    }
}

}  // namespace noughts::ai::nested
