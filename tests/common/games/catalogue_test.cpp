#include "common/games/catalogue.hpp"

#include <gmock/gmock.h>

namespace noughts::rules {
namespace {

using testing::HasSubstr;

TEST(Catalogue, EveryDescriptorIsComplete) {
    for (const Descriptor& game : catalogue()) {
        SCOPED_TRACE(game.name);
        EXPECT_FALSE(game.title.empty());
        EXPECT_TRUE(game.rules.ends_with('.'));
        EXPECT_EQ(game.time.has_value(), game.seats == 2);
        EXPECT_TRUE(game.seats == 2 || !(game.rated || game.preset));
        const Turns turns = turnsOf(game.variant);
        EXPECT_TRUE(turns.firstPlies >= 1 && turns.firstPlies <= turns.plies);
    }
}

TEST(Catalogue, EveryPuzzleIsTheOneGameWithOneSeat) {
    const Variant another = Puzzle{{.holes = 64}, 7};
    EXPECT_EQ(nameOf(another), "missile");
    EXPECT_FALSE(turnsOf(another).hasSeat(Side::O));
    EXPECT_EQ(turnsOf(another).sideAt(1), Side::X);
    EXPECT_THAT(parseVariant("missile").error().english, HasSubstr("played alone"));
}

TEST(Variant, HasOneName) {
    EXPECT_EQ(nameOf(parseVariant("grid-3x3-3-1").value()), "classic");
    EXPECT_EQ(nameOf(parseVariant("grid-15x15-5").value()), "gomoku");
    EXPECT_EQ(nameOf(parseVariant("grid-4x6-4-1").value()), "grid-4x6-4");
    EXPECT_EQ(nameOf(parseVariant("grid-20x3-20-19").value()), "grid-20x3-20-19");
}

TEST(Variant, IsRatedOnlyIfListed) {
    for (const auto* name :
         {"classic", "gomoku", "grid-5x5-4", "drop", "connect6", "super", "ultimate", "ultimate-count"}) {
        EXPECT_TRUE(hasRatings(parseVariant(name).value())) << name;
    }
    for (const auto* name : {"grid-4x4-4", "grid-5x5-4-2"}) EXPECT_FALSE(hasRatings(parseVariant(name).value()));
}

TEST(Variant, RefusalNamesTheCause) {
    for (const auto* name : {"", "chess", "grid-4x4", "grid-4x4-3-", "grid-4x4-3-1-1", "grid-4294967299x3-3"}) {
        EXPECT_THAT(parseVariant(name).error().english, HasSubstr("Choose classic")) << name;
    }
    EXPECT_THAT(parseVariant("grid-259x3-3").error().english, HasSubstr("3 to 20 rows"));
    EXPECT_THAT(parseVariant("grid-3x5-6").error().english, HasSubstr("line length from 3"));
    EXPECT_THAT(parseVariant("grid-4x4-3-3").error().english, HasSubstr("mark a turn"));
}

}  // namespace
}  // namespace noughts::rules
