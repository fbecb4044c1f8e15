// The rules alone, as the WebAssembly module of the JavaScript library. It works on one position at a time, whose bytes
// the library copies out to keep it and back in to use it. client/javascript/src/position.ts is the other half.

#include <algorithm>
#include <array>
#include <string>
#include <type_traits>

#include "common/games/position.hpp"

namespace {

using noughts::Cell;
using noughts::Overloaded;
using noughts::Side;
namespace rules = noughts::rules;

constexpr std::size_t kMostCells = std::size_t{rules::GridShape::kMaxSide} * rules::GridShape::kMaxSide;
constexpr int kRowStride = 32;

static_assert(std::is_trivially_copyable_v<rules::Position> && sizeof(rules::Position) % 4 == 0);

rules::Position current;
std::array<char, 2 * kMostCells> text;
std::array<std::uint16_t, kMostCells> cells;

int give(std::string_view words) {
    words = words.substr(0, text.size());
    std::ranges::copy(words, text.begin());
    return static_cast<int>(words.size());
}

/// Rows of letters, with a slash between them.
int draw(int rows, int cols, const auto& letterAt) {
    std::string drawn;
    for (int row = 0; row < rows; ++row) {
        if (row > 0) drawn += '/';
        for (int col = 0; col < cols; ++col) drawn += letterAt(Cell{row, col});
    }
    return give(drawn);
}

int numberOf(std::optional<Side> side) {
    return side ? 1 + static_cast<int>(*side) : 0;
}

}  // namespace

extern "C" {

void* positionBytes() {
    return &current;
}

std::size_t positionSize() {
    return sizeof current;
}

char* textBytes() {
    return text.data();
}

std::uint16_t* cellBytes() {
    return cells.data();
}

/// Starts the game that the text names, and gives the size of its one name, which is now the text. A negative size is
/// that of a sentence which says what is wrong with the name.
int startGame(std::size_t size) {
    const auto variant = rules::parseVariant({text.data(), std::min(size, text.size())});
    if (!variant) return -give(variant.error().english);
    current = rules::Position(*variant);
    return give(rules::nameOf(*variant));
}

/// Whose turn it is, 1 for X and 2 for O. Once the game is over, -1 - (4 * the reason + the winner in the same way).
int standing() {
    const auto outcome = current.outcome();
    return outcome ? -1 - ((4 * static_cast<int>(outcome->reason)) + numberOf(outcome->winner))
                   : numberOf(current.turn());
}

/// The new standing, or 0 if the move is not legal and nothing has changed.
int playMove(int row, int col) {
    return current.advance({row, col}) ? standing() : 0;
}

/// Puts each legal move among the cells as 32 * row + column, and gives their number.
int listLegal() {
    std::size_t count = 0;
    const auto add = [&](Cell cell) {
        cells.at(count++) = static_cast<std::uint16_t>((kRowStride * cell.row) + cell.col);
    };
    current.visit(Overloaded{[&](const rules::MarkingBoard auto& board) { board.forEachLegal(add); },
                             [](const rules::Missile&) {}});
    return static_cast<int>(count);
}

/// Draws the board as the text, and gives its size.
int drawBoard() {
    const auto marks = [](const rules::MarkingBoard auto& board) {
        return draw(board.rows(), board.cols(), [&](Cell cell) {
            const auto mark = board.at(cell);
            return mark ? noughts::letter(*mark) : '.';
        });
    };
    return current.visit(Overloaded{marks, [](const rules::Missile&) { return 0; }});
}

/// The same for the small boards of a 9x9 game. Other games give 0.
int drawBoards() {
    const auto states = [](const rules::Nested& board) {
        constexpr std::string_view kLetters = ".xo=";
        return draw(3, 3, [&](Cell place) { return kLetters[static_cast<std::size_t>(board.smallBoard(place))]; });
    };
    return current.visit(Overloaded{states, [](const auto& /*other*/) { return 0; }});
}

}  // extern "C"
