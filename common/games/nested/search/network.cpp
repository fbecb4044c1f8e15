// Highway compiles this file once for each kind of vector instructions, and picks the best when the program runs.
#include "common/games/nested/search/network.hpp"

// Vectors of unknown length cannot be kept in an array, and those processors have NEON too.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV)
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "common/games/nested/search/network.cpp"
#include <hwy/foreach_target.h>  // This must come before highway.h.

#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace noughts::ai::nested::HWY_NAMESPACE {

namespace {

namespace hn = hwy::HWY_NAMESPACE;

constexpr hn::ScalableTag<std::int16_t> kNarrow;
constexpr hn::ScalableTag<std::int32_t> kWide;
constexpr std::size_t kLanes = hn::MaxLanes(kNarrow);

/// As many sums as stay in registers while the rows are added to them.
constexpr std::size_t kTileVectors = 8;
// The constructor of a std::array would be compiled for other instructions than Arm's vectors need.
using Tile = hn::Vec<decltype(kNarrow)>[kTileVectors];  // NOLINT(*-avoid-c-arrays)

HWY_INLINE void fill(Tile& tile, std::size_t first, const Network& network, const Units& before,
                     const Difference& difference) {
    HWY_UNROLL(8)
    for (std::size_t at = 0; at < kTileVectors; ++at) {
        tile[at] = hn::Load(kNarrow, before.values.data() + first + (at * kLanes));
    }
    for (unsigned index = 0; index < difference.added().count; ++index) {
        const std::int16_t* row = network.rows[difference.added().rows[index]].values.data() + first;
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kTileVectors; ++at)
            tile[at] = hn::Add(tile[at], hn::Load(kNarrow, row + (at * kLanes)));
    }
    for (unsigned index = 0; index < difference.removed().count; ++index) {
        const std::int16_t* row = network.rows[difference.removed().rows[index]].values.data() + first;
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kTileVectors; ++at)
            tile[at] = hn::Sub(tile[at], hn::Load(kNarrow, row + (at * kLanes)));
    }
}

void storeSums(const Network& network, const Units& before, const Difference& difference, Units& after) {
    for (std::size_t first = 0; first < kHidden; first += kTileVectors * kLanes) {
        Tile tile;
        fill(tile, first, network, before, difference);
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kTileVectors; ++at) {
            hn::Store(tile[at], kNarrow, after.values.data() + first + (at * kLanes));
        }
    }
}

std::int32_t output(const Network& network, const Units& before, const Difference& difference, const Units& weights) {
    auto even = hn::Zero(kWide);
    auto odd = hn::Zero(kWide);
    for (std::size_t first = 0; first < kHidden; first += kTileVectors * kLanes) {
        Tile tile;
        fill(tile, first, network, before, difference);
        HWY_UNROLL(8)
        for (std::size_t at = 0; at < kTileVectors; ++at) {
            const auto unit = hn::Min(hn::Max(tile[at], hn::Zero(kNarrow)), hn::Set(kNarrow, kSumScale));
            // A unit times its weight fits 16 bits, which its square would not.
            const auto weighted = hn::Mul(unit, hn::Load(kNarrow, weights.values.data() + first + (at * kLanes)));
            even = hn::ReorderWidenMulAccumulate(kWide, weighted, unit, even, odd);
        }
    }
    return hn::GetLane(hn::SumOfLanes(kWide, hn::Add(even, odd)));
}

}  // namespace

}  // namespace noughts::ai::nested::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace noughts::ai::nested {

HWY_EXPORT(storeSums);
HWY_EXPORT(output);

void sumsAfter(const Network& network, const Units& before, const Difference& difference, Units& after) {
    HWY_DYNAMIC_DISPATCH(storeSums)(network, before, difference, after);
}

int valueAfter(const Network& network, const Units& before, const Difference& difference, unsigned destination) {
    constexpr int kOutputsToAValue = kSumScale * kSumScale * kOutputScale / kValueScale;
    const std::int32_t sum = HWY_DYNAMIC_DISPATCH(output)(network, before, difference, network.outputs[destination]);
    return (sum / kOutputsToAValue) + network.biases[destination];
}

}  // namespace noughts::ai::nested
#endif
