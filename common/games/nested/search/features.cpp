#include "common/games/nested/search/features.hpp"

namespace noughts::ai::nested {

namespace {

/// From 0 to 2 for one to three marks, and 3 if the side cannot win the board.
unsigned marksNeeded(Nine own, Nine rival) {
    const unsigned openLines = kEveryLine & ~factsOf(rival).touched;
    if ((factsOf(own).completing & ~rival) != 0) return 0;
    if ((openLines & factsOf(own).touched) != 0) return 1;
    return openLines != 0 ? 2 : 3;
}

constexpr std::uint64_t bitIf(bool isSet, unsigned place) {
    return static_cast<std::uint64_t>(isSet) << place;
}

}  // namespace

const FeatureTable& FeatureTable::get() {
    static const FeatureTable kTable;
    return kTable;
}

FeatureTable::FeatureTable() {
    for (Nine set = 1; set <= kAllNine; ++set) inBaseThree_[set] = (3 * inBaseThree_[set / 2]) + (set % 2);
    for (std::uint64_t own = 0; own <= kAllNine; ++own) {
        for (std::uint64_t rival = 0; rival <= kAllNine; ++rival) {
            if ((own & rival) != 0) continue;
            ofMarks_[inBaseThree_[own] + (2 * inBaseThree_[rival])] =
                (own << feature::kOwnMarks) | (rival << feature::kOtherMarks) |
                ((factsOf(own).completing & ~rival) << feature::kOwnWinningSquares) |
                ((factsOf(rival).completing & ~own) << feature::kOtherWinningSquares) |
                bitIf(true, feature::kMarksNeeded + (4 * marksNeeded(own, rival)) + marksNeeded(rival, own));
        }
    }
}

Features FeatureTable::ofAll(const Board& board, Side own) const {
    const Nine ownBoards = board.taken(own);
    const Nine otherBoards = board.taken(other(own));
    const unsigned ownLines = ~factsOf(kAllNine & ~(board.open() | ownBoards)).touched;
    const unsigned otherLines = ~factsOf(kAllNine & ~(board.open() | otherBoards)).touched;
    Features all{};
    for (unsigned place = 0; place < 9; ++place) {
        const unsigned lines = factsOf(only(place)).touched;
        const std::uint64_t inLines = bitIf(has(factsOf(ownBoards).completing, place), feature::kDecides) |
                                      bitIf(has(factsOf(otherBoards).completing, place), feature::kDecides + 1) |
                                      bitIf((lines & ownLines) == 0, feature::kUseless) |
                                      bitIf((lines & otherLines) == 0, feature::kUseless + 1);
        const std::uint64_t ifClosed = bitIf(has(ownBoards & ~otherBoards, place), feature::kOwnBoard) |
                                       bitIf(has(otherBoards & ~ownBoards, place), feature::kOtherBoard) |
                                       bitIf(!has(ownBoards ^ otherBoards, place), feature::kDrawnBoard);
        const std::uint64_t ifOpen = updated(inLines, board, place, own);
        all[place] = has(board.open(), place) ? ifOpen : ifClosed;
    }
    return all;
}

}  // namespace noughts::ai::nested
