#pragma once

#include <filesystem>
#include <span>

#include "server/core/service/records.hpp"
#include "server/store/backup/backup.hpp"

namespace noughts::store {

/// The only connection that writes. A call either makes its change safe from a power cut, or throws StoreError.
class Writer {
public:
    /// Makes or migrates the database, as openForWriting() does.
    explicit Writer(const std::filesystem::path& file, const std::filesystem::path& backups = {});

    /// As store::adoptIfCopied(), for the file that this has opened.
    bool adoptIfCopied(const std::filesystem::path& file);

    /// Passes each record to the write() of its feature, all in one transaction.
    void commit(std::span<const core::Record> batch);

    /// Does a small portion of the work that nobody waits for: erasing deleted accounts' histories, and removing games
    /// that nothing needs. False if there was none.
    bool tidy();

    /// Writes about as much as a large batch, to find out whether the disk takes writes again.
    void probe();

    /// Moves as much of the log into the database as readers allow.
    void checkpoint() { database_.run("PRAGMA wal_checkpoint(PASSIVE)"); }

    /// The copy must not outlive this writer.
    [[nodiscard]] std::unique_ptr<LiveCopy> beginCopy() { return std::make_unique<LiveCopy>(database_); }

private:
    Database database_;
};

}  // namespace noughts::store
