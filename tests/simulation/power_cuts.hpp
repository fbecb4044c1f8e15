// The real writer alone, on a disk that loses power.
#pragma once

#include "server/store/writer.hpp"
#include "tests/simulation/disk.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::simulation {

/// A database in which each batch makes three accounts, and puts them on a leaderboard.
class PoweredStore {
public:
    explicit PoweredStore(std::uint64_t seed) : disk(seed) {}

    void commit(store::Writer& writer);

    /// Makes the database, and goes on through a refused write, the probe's checkpoint, the log's second use, the
    /// checkpoint of a stop, and another start. It ends early if the disk halts.
    void live();

    /// What is wrong after a restart, if anything. The batch under way may be there or not, but only as a whole.
    [[nodiscard]] std::string faultAfter(Loss loss);

    test::ScratchDirectory directory;
    std::filesystem::path file = directory / "noughts.db";
    Disk disk;
    std::int64_t acknowledged = 0;  ///< Batches.

private:
    void commitOnAFullDisk(store::Writer& writer);
};

struct PowerCuts {
    std::vector<std::string> faults;
    Counts counts;
};

/// Lives one life for each `stride`th call that it makes to the disk, with the power cut there.
[[nodiscard]] PowerCuts cutThePower(std::uint64_t seed, int stride, bool ignoresSyncs = false);

}  // namespace noughts::simulation
