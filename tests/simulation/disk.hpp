// A disk that can fill up and lose power, as an SQLite VFS.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "tests/simulation/basics.hpp"

struct sqlite3_vfs;  // NOLINT(readability-identifier-naming)

namespace noughts::simulation {

/// What becomes of the writes that were not synced.
enum class Loss : std::uint8_t {
    None,  ///< Only the process has ended. They can be read, and are still not safe.
    All,
    Some,  ///< Each is kept, dropped, or torn between sectors.
};

/// While it exists, every database that is opened lies on it, and SQLite's randomness follows from its seed.
/// The files are real and must be new, but a sync only marks what a power cut spares. Deleting one is safe at once.
class Disk {
public:
    explicit Disk(std::uint64_t seed);
    ~Disk();
    Disk(const Disk&) = delete;
    Disk& operator=(const Disk&) = delete;

    /// After so many more writes, syncs, truncations and deletions, the process is as good as gone: all others fail.
    void haltAfter(std::int64_t calls) { haltAt_ = calls_ + calls; }
    void haltAtNextSync() { haltsAtSync_ = true; }
    void haltNever();
    void halt() { halted_ = true; }
    [[nodiscard]] bool hasHalted() const { return halted_; }

    /// Ends a halt. Every connection must have been closed.
    void restart(Loss loss);

    /// After so many more writes, all others are refused, the first of them half way.
    void fillAfter(int writes) { room_ = writes; }
    void makeRoom() { room_.reset(); }

    bool ignoresSyncs = false;
    Counts counts;

private:
    struct Hooks;

    /// With no bytes, it cuts the file at `offset`.
    struct Change {
        std::size_t offset = 0;
        std::string bytes;
    };

    struct File {
        std::string safe;
        std::vector<Change> unsynced;

        void keep(const Change& change);
    };

    /// Counts a call, and says whether it takes place.
    bool admits(bool isToDatabase);
    void keepSome(File& file);

    Dice dice_;
    sqlite3_vfs* real_;
    std::unique_ptr<sqlite3_vfs> vfs_;
    std::map<std::string, File> files_;
    std::int64_t calls_ = 0;
    std::optional<std::int64_t> haltAt_;
    std::optional<int> room_;
    bool haltsAtSync_ = false;
    bool halted_ = false;
};

}  // namespace noughts::simulation
