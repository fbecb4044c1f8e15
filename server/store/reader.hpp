#pragma once

#include <filesystem>

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A read-only connection. Each call sees one moment of the database, and throws StoreError if it cannot read it.
class Reader {
public:
    /// A Writer must have opened the file first.
    explicit Reader(const std::filesystem::path& file) : database_(file, Access::ReadOnly) {}

    /// Its time grows with what is in play, not with history.
    [[nodiscard]] core::Startup startup();

    [[nodiscard]] core::Loaded load(const core::Key& key);

private:
    Database database_;
};

}  // namespace noughts::store
