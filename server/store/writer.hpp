#pragma once

#include <filesystem>
#include <map>
#include <span>

#include "server/core/service/records.hpp"
#include "server/store/backup/backup.hpp"
#include "server/store/replication/replica.hpp"

namespace noughts::store {

/// Names a copy that is being taken of the database.
enum class CopyId : std::uint64_t {};

/// Chooses the constructor of a node's Writer.
struct InCluster {};

/// The only connection that writes. A call either makes its change safe from a power cut, or throws StoreError.
class Writer {
public:
    /// Makes or migrates the database, as openForWriting() does.
    explicit Writer(const std::filesystem::path& file, const std::filesystem::path& backups = {});

    /// Opens a node's copy as it is. It takes changes only while replica() leads, and the log then keeps them safe.
    Writer(const std::filesystem::path& file, InCluster /*tag*/);

    /// Only for a node's Writer.
    [[nodiscard]] Replica& replica() { return replica_.value(); }

    /// As store::renewLooks(). A lone server's Writer does it on opening, and a node when it begins to lead.
    void renewLooks();

    /// As store::adoptIfCopied(), for the file that this has opened.
    bool adoptIfCopied(const std::filesystem::path& file);

    /// Passes each record to the write() of its feature, all in one transaction.
    void commit(std::span<const core::Record> batch);

    /// Does a small portion of the work that nobody waits for: erasing deleted accounts' histories, and removing games
    /// that nothing needs. False if there was none. It also empties the log once a real name has been erased.
    bool tidy();

    /// Writes about as much as a large batch, to find out whether the disk takes writes again.
    void probe();

    /// Moves as much of the log into the database as readers allow.
    void checkpoint() { database_.run("PRAGMA wal_checkpoint(PASSIVE)"); }

    /// As LiveCopy::next(). An id that this has not seen begins a copy.
    [[nodiscard]] Pages nextPortion(CopyId copy) { return copies_.try_emplace(copy, database_).first->second.next(); }
    void endCopy(CopyId copy) { copies_.erase(copy); }

private:
    Database database_;
    std::optional<Replica> replica_;
    std::map<CopyId, LiveCopy> copies_;
    std::optional<bool> logMayHoldErasedNames_;  ///< Empty until it is known.
};

}  // namespace noughts::store
