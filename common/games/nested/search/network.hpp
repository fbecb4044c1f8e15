// The network that judges 9x9 positions. Its arithmetic is in integers, so every processor gives the same results.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "common/games/nested/search/features.hpp"

namespace noughts::ai::nested {

/// The units of the one hidden layer.
inline constexpr unsigned kHidden = 256;

/// A unit's sum is held to the range from 0 to this, which stands for 1, and is then squared.
inline constexpr int kSumScale = 255;

/// An output weight of this much stands for 1. None exceeds kMostOutputWeight, so the output cannot overflow.
inline constexpr int kOutputScale = 64;
inline constexpr int kMostOutputWeight = 127;

/// A value is the natural logarithm of the odds of winning, times this.
inline constexpr int kValueScale = 256;

/// One number for each hidden unit.
struct alignas(64) Units {
    std::array<std::int16_t, kHidden> values;
};

/// The weights. A file of weights holds exactly these bytes.
struct Network {
    std::array<Units, kRows> rows;
    /// Each destination has an output of its own.
    std::array<Units, kDestinations> outputs;
    std::array<std::int32_t, 16> biases;
};
static_assert(std::endian::native == std::endian::little);

/// The rows by which one position's features differ from another's.
class Difference {
public:
    /// Adds the difference in one small board.
    void note(unsigned place, std::uint64_t before, std::uint64_t after) {
        added_.append(place, after & ~before);
        removed_.append(place, before & ~after);
    }

    /// Adds one row.
    void add(unsigned row) { added_.rows[added_.count++] = static_cast<std::uint16_t>(row); }

    /// Rows by their numbers. A small board has at most 16 features at once.
    struct List {
        std::array<std::uint16_t, (9 * 16) + 1> rows;
        unsigned count = 0;

        List() {}  // NOLINT(*-member-init, *-equals-default): filled as far as it is read.

        void append(unsigned place, std::uint64_t bits) {
            for (; bits != 0; bits &= bits - 1) {
                rows[count++] = static_cast<std::uint16_t>((place * feature::kOfABoard) + std::countr_zero(bits));
            }
        }
    };

    [[nodiscard]] const List& added() const { return added_; }
    [[nodiscard]] const List& removed() const { return removed_; }

private:
    List added_;
    List removed_;
};

/// Sets `after` to the sums of the position that differs so from that of `before`.
void sumsAfter(const Network& network, const Units& before, const Difference& difference, Units& after);

/// What that position is worth to its side to move, who is sent to `destination`.
[[nodiscard]] int valueAfter(const Network& network, const Units& before, const Difference& difference,
                             unsigned destination);

}  // namespace noughts::ai::nested
