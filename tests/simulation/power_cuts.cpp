#include "tests/simulation/power_cuts.hpp"

#include "server/store/backup/restore.hpp"

namespace noughts::simulation {

namespace {

constexpr std::int64_t kAccountsOfABatch = 3;

}  // namespace

void PoweredStore::commit(store::Writer& writer) {
    std::vector<core::Record> batch;
    for (std::int64_t index = 1; index <= kAccountsOfABatch; ++index) {
        const std::int64_t number = (acknowledged * kAccountsOfABatch) + index;
        const core::AccountId id{number};
        const std::string name = std::to_string(number);
        // Long rows make the table split its pages.
        batch.emplace_back(
            core::AccountRow{.id = id, .name = name, .nameKey = name, .passwordHash = std::string(700, 'h')});
        batch.emplace_back(core::AddToLeaderboard{id, {"points"}, {.wins = 1}, 2});
    }
    writer.commit(batch);
    ++acknowledged;
}

void PoweredStore::commitOnAFullDisk(store::Writer& writer) {
    disk.fillAfter(5);
    try {
        commit(writer);
        require(false, "a full disk took a batch");
    } catch (const store::StoreError& error) {
        if (!error.isRefusedWrite()) throw;
    }
    disk.makeRoom();
}

void PoweredStore::live() {
    try {
        {
            store::Writer writer(file);
            commit(writer);
            commit(writer);
            commitOnAFullDisk(writer);
            writer.probe();
            commit(writer);
        }
        store::Writer writer(file);
        commit(writer);
    } catch (const store::StoreError&) {
        if (!disk.hasHalted()) throw;
    }
}

std::string PoweredStore::faultAfter(Loss loss) {
    disk.makeRoom();
    disk.restart(loss);
    try {
        store::Writer writer(file);
        const store::Checked checked = store::check(file);
        if (!checked.faults.empty()) return checked.faults.front();
        const auto points =
            store::Database(file, store::Access::ReadOnly).value<int>("SELECT total(score) FROM entries");
        if (checked.accounts % kAccountsOfABatch != 0 || points != 2 * checked.accounts) return "half a batch";
        const std::int64_t stored = checked.accounts / kAccountsOfABatch;
        if (stored < acknowledged) return "an acknowledged batch is lost";
        if (stored > acknowledged + 1) return "a batch too many";
        acknowledged = stored;
        commit(writer);
        return "";
    } catch (const store::StoreError& error) {
        return error.what();
    }
}

PowerCuts cutThePower(std::uint64_t seed, int stride, bool ignoresSyncs) {
    PowerCuts cuts;
    Dice dice(seed);
    for (int calls = 0;; calls += stride) {
        PoweredStore store(dice.bits());
        store.disk.ignoresSyncs = ignoresSyncs;
        store.disk.haltAfter(calls);
        store.live();
        if (!store.disk.hasHalted()) return cuts;
        const std::string fault = store.faultAfter(dice.oneIn(3) ? Loss::All : Loss::Some);
        if (!fault.empty()) cuts.faults.push_back(fmt::format("seed {}, cut after {} calls: {}", seed, calls, fault));
        for (const auto& [what, times] : store.disk.counts) cuts.counts[what] += times;
    }
}

}  // namespace noughts::simulation
