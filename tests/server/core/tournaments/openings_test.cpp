#include "server/core/tournaments/openings.hpp"

#include <set>

#include <gtest/gtest.h>

#include "common/ai/engine.hpp"

namespace noughts::core {
namespace {

rules::Position positionOfOpening(const rules::Variant& variant, const std::vector<Cell>& opening) {
    return rules::positionAfter(variant, std::vector<Move>(opening.begin(), opening.end())).value();
}

TEST(EvenOpening, OfClassicIsADrawWithBestPlayAndVaries) {
    const rules::Variant classic;
    for (int plies = 1; plies <= longestOpening(classic); ++plies) {
        std::set<std::vector<Cell>> seen;
        for (std::uint64_t seed = 0; seed < 100; ++seed) {
            const auto opening = *seen.insert(evenOpening(classic, plies, seed)).first;
            EXPECT_EQ(ai::Engine(classic, 0).analyse(positionOfOpening(classic, opening), {}).score, 0.5);
        }
        EXPECT_GE(seen.size(), plies == 1 ? 9U : 20U);
    }
}

TEST(EvenOpening, HasItsLengthInEveryGameLeavesItUnfinishedAndFollowsFromItsSeed) {
    std::vector<rules::Variant> variants;
    for (const rules::Descriptor& each : rules::catalogue()) {
        if (each.seats == 2) variants.push_back(each.variant);
    }
    for (const rules::Variant& variant : variants) {
        for (const int plies : {usualOpening(variant), std::min(20, longestOpening(variant))}) {
            const auto opening = evenOpening(variant, plies, 7);
            EXPECT_EQ(std::ssize(opening), plies) << rules::nameOf(variant);
            EXPECT_TRUE(positionOfOpening(variant, opening).turn()) << rules::nameOf(variant);
            EXPECT_EQ(evenOpening(variant, plies, 7), opening) << rules::nameOf(variant);
        }
    }
}

TEST(EvenOpening, OfAGridThatIsSoonWonLeavesItUnfinished) {
    for (const char* name : {"grid-20x20-3", "grid-3x20-3-2", "grid-4x4-3"}) {
        const rules::Variant variant = rules::parseVariant(name).value();
        const auto opening = evenOpening(variant, std::min(20, longestOpening(variant)), 7);
        EXPECT_GE(opening.size(), 4U) << name;
        EXPECT_TRUE(positionOfOpening(variant, opening).turn()) << name;
    }
}

}  // namespace
}  // namespace noughts::core
