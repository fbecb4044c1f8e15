// What a mark on an empty cell would make: in each direction, and in all four together.
#pragma once

#include <array>
#include <cstdint>

#include "common/games/grid/search/five/cells.hpp"

namespace noughts::ai::five {

/// The most marks that one side would have in an open run of five cells through the cell, in one direction. The numbers
/// between those named here are the same marks with more room to grow.
enum class Pattern : std::uint8_t {
    Dead = 0,  ///< No run is open.
    One = 1,
    Two = 6,
    Three = 10,
    OpenThree = 11,  ///< One more mark can make an open four.
    Four = 13,
    OpenFour = 14,  ///< Either of two cells would complete a line.
    Five = 15,
};

inline constexpr int kPatterns = 16;

/// A cell's patterns for one side, in four bits for each direction.
using Star = std::uint16_t;

/// The pattern of one direction.
[[nodiscard]] constexpr Pattern patternOf(Star star, int direction) {
    return static_cast<Pattern>((star >> (4 * direction)) & 15U);
}

/// Numbers the stars that differ in more than the order of their directions.
using StarKind = std::uint16_t;
inline constexpr int kStarKinds = kPatterns * (kPatterns + 1) * (kPatterns + 2) * (kPatterns + 3) / 24;

/// How a mark would force the other side to answer, from the least urgent to the most.
enum class Threat : std::uint8_t {
    None,
    TwoThrees,     ///< Open threes in two directions.
    Four,          ///< A four, which has one block.
    FourAndThree,  ///< A four, and a closed three from which another four can follow.
    FourAndOpenThree,
    Fork,  ///< An open four or two fours, which no one mark blocks.
    Five,
};

inline constexpr int kThreats = static_cast<int>(Threat::Five) + 1;

/// The ways in which two cells can lie to each other, apart from turning and mirroring. The last is "out of reach".
inline constexpr int kOffsets = ((kReach + 1) * (kReach + 2) / 2) + 1;

/// Tables that depend on the rules alone.
struct PatternTables {
    /// The only instance, which is computed on first use.
    [[nodiscard]] static const PatternTables& get();

    /// X's pattern in the low four bits and O's in the high ones. The index has two bits for each of the four cells
    /// before the empty one and the four after it: 0 if it is empty, 1 for X, 2 for O, and 3 if it is off the board.
    std::array<std::uint8_t, 1 << 16> ofNeighbours{};
    std::array<StarKind, 1 << 16> kindOf{};
    /// One star of each kind.
    std::array<Star, kStarKinds> example{};
    std::array<Threat, kStarKinds> threatOf{};
    /// The cells that can be in a line of five with each cell.
    std::array<CellSet, kCells> inLine{};
    /// The cells within two steps of each cell, or three along a line.
    std::array<CellSet, kCells> around{};
    /// The offset between two cells. Every cell is out of reach of kNoCell.
    std::array<std::array<std::uint8_t, kCells>, kCells + 1> offsets{};

private:
    PatternTables();
    void fillNeighbours();
    void fillKinds();
    void fillSurroundings();
};

}  // namespace noughts::ai::five
