#pragma once

#include <filesystem>

#include "server/core/service/records.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// A read-only connection. Each call is one transaction, and throws StoreError if the database cannot be read.
class Reader {
public:
    /// A Writer must have opened the file first.
    explicit Reader(const std::filesystem::path& file) : database_(file, Access::ReadOnly) {}

    /// What the core starts from. Its time grows with what is in play, not with history.
    [[nodiscard]] core::Startup startup();

    /// The accounts and games that the core needs in memory for this key.
    [[nodiscard]] core::Loaded load(const core::Key& key);

    /// Calls the answerTo() of the query's feature.
    [[nodiscard]] proto::Answer answer(const core::ReadQuery& query);

private:
    Database database_;
};

}  // namespace noughts::store
