// What the searches keep from one move to the next.

#include "common/ai/engine.hpp"
#include "common/ai/table.hpp"
#include "tests/common/ai/games.hpp"

namespace noughts::test {
namespace {

using ai::Engine;

TEST(TreeReuse, AProofServesTheNextMoveToo) {
    int saved = 0;
    for (unsigned seed = 0; seed < 40; ++seed) {
        auto position = nearTheEnd(named("super"), seed, 12);
        Engine engine(named("super"), 1);
        const auto first = engine.analyse(position, {.nodes = 3000});
        if (!first.certain || ai::scoreFor(*position.turn(), first.score) != 1) continue;
        position = position.play(first.best).value();
        if (position.turn()) position = position.play(position.legalMoves().back()).value();
        if (!position.turn()) continue;

        const auto second = engine.analyse(position, {.nodes = 0});
        EXPECT_TRUE(second.certain);
        EXPECT_EQ(second.score, first.score);
        saved += Engine(named("super"), 1).analyse(position, {.nodes = 0}).certain ? 0 : 1;
    }
    EXPECT_GE(saved, 5);
}

TEST(TreeReuse, TheSameMarksWithAnotherBoardToPlayInAreAnotherPosition) {
    // Four moves that lead round in a circle, entered at two places.
    const auto one = after("super", {{0, 1}, {0, 5}, {1, 7}, {3, 3}});
    const auto another = after("super", {{1, 7}, {3, 3}, {0, 1}, {0, 5}});
    Engine engine(named("super"), 1);
    for (const auto& position : {one, another}) EXPECT_TRUE(position.play(engine.analyse(position, {500}).best));
}

TEST(TableReuse, AProofIsNotFoundTwice) {
    Engine engine(named("grid-6x6-4"), 1);
    const auto first = engine.analyse(after("grid-6x6-4", {}), {});
    const auto second = engine.analyse(after("grid-6x6-4", {}), {});
    EXPECT_TRUE(second.certain);
    EXPECT_LT(second.nodes * 10, first.nodes);
}

TEST(Table, FindsEveryEntryWhenItIsFullAndTheirKeysDoNotCollide) {
    constexpr std::uint64_t kEntries = 150'000;
    ai::Table table(kEntries * sizeof(ai::Entry));
    for (std::uint64_t key = 0; key < kEntries; ++key) table.store({.key = key, .bound = ai::Bound::Exact});
    for (std::uint64_t key = 0; key < kEntries; ++key) ASSERT_TRUE(table.find(key)) << key;
}

TEST(Table, KeepsMostEntriesAsItGrowsAndNeverMixesThemUp) {
    constexpr std::int16_t kEntries = 20'000;
    ai::Table table(Engine::kDefaultBytes);
    std::mt19937_64 storing(1);
    for (std::int16_t value = 0; value < kEntries; ++value) {
        table.store({.key = storing(), .value = value, .bound = ai::Bound::Exact});
    }
    std::mt19937_64 finding(1);
    int kept = 0;
    for (std::int16_t value = 0; value < kEntries; ++value) {
        const auto entry = table.find(finding());
        ASSERT_TRUE(!entry || entry->value == value);
        kept += entry ? 1 : 0;
    }
    EXPECT_GT(kept, kEntries / 2);
    EXPECT_FALSE(table.find(0));
}

}  // namespace
}  // namespace noughts::test
