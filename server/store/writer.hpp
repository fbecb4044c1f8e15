#pragma once

#include <filesystem>
#include <span>

#include "server/core/records.hpp"
#include "server/store/sqlite.hpp"

namespace noughts::store {

/// The only connection that writes. Each call throws StoreError unless its change is safe from a power cut.
class Writer {
public:
    /// Makes or migrates the database.
    explicit Writer(const std::filesystem::path& file);

    /// Makes all of the changes or none.
    void commit(std::span<const core::Record> batch);

    /// Does a small portion of the work that nobody waits for: erasing deleted accounts' histories, and removing games
    /// that nobody holds. False if there was none.
    bool tidy();

    /// Writes about as much as a large batch, to find out whether the disk takes writes again.
    void probe();

private:
    Database database_;
};

}  // namespace noughts::store
