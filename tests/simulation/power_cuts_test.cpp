#include "tests/simulation/power_cuts.hpp"

#include <gmock/gmock.h>

#include "server/store/reader.hpp"

namespace noughts::simulation {
namespace {

TEST(PowerCut, LosesNothingAcknowledgedAndLeavesTheDatabaseWhole) {
    PowerCuts cuts = cutThePower(1, 11);
    EXPECT_THAT(cuts.faults, testing::IsEmpty());
    EXPECT_GT(cuts.counts["halts in the log"], 20);
    EXPECT_GT(cuts.counts["halts in a checkpoint"], 5);
    EXPECT_GT(cuts.counts["torn writes"], 20);
}

TEST(PowerCut, IsNoticedOnADiskThatIgnoresSyncs) {
    EXPECT_THAT(cutThePower(1, 80, true).faults, testing::Contains(testing::HasSubstr("holds nothing")));

    PoweredStore store(0);
    {
        store::Writer writer(store.file);
        store.disk.ignoresSyncs = true;
        store.commit(writer);
        store.disk.halt();
    }
    EXPECT_EQ(store.faultAfter(Loss::All), "an acknowledged batch is lost");
}

TEST(PowerCut, WhileTheDatabaseIsMadeDoesNotStopTheNextStart) {
    for (int calls = 0; calls < 10; ++calls) {
        PoweredStore store(calls);
        store.disk.haltAfter(calls);
        store.live();
        EXPECT_EQ(store.faultAfter(Loss::Some), "") << calls;
    }
}

TEST(PowerCut, SparesWhatAKilledProcessLeftUnsyncedOnceTheNextCanShowIt) {
    for (const bool isFull : {false, true}) {
        PoweredStore store(0);
        {
            store::Writer writer(store.file);
            store.disk.ignoresSyncs = true;
            store.commit(writer);
            store.disk.ignoresSyncs = false;
            store.disk.halt();
        }
        store.disk.restart(Loss::None);
        if (isFull) store.disk.fillAfter(0);
        {
            const store::Writer writer(store.file);
            EXPECT_EQ(store::Reader(store.file).startup().accounts.next, core::AccountId{4});
            store.disk.halt();
        }
        EXPECT_EQ(store.faultAfter(Loss::All), "") << isFull;
    }
}

}  // namespace
}  // namespace noughts::simulation
