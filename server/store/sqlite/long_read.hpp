// While a read lasts, SQLite cannot reuse the database's log, which then grows with every commit.
#pragma once

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// The log is cut back to this whenever it starts afresh, so a longer one is being held up by a read.
inline constexpr std::uintmax_t kUsualLogSize = std::uintmax_t{32} * 1024 * 1024;

/// 0 if the file is missing.
[[nodiscard]] std::uintmax_t sizeOrZero(const std::filesystem::path& file);
[[nodiscard]] std::uintmax_t logSizeOf(const std::filesystem::path& database);

/// Runs `read` on a read-only connection to a file that no server should be writing. It stops with StoreError
/// if `cancelled` is set and returns true, or if the log grows because a server has started after all.
void runLongRead(const std::filesystem::path& file, const std::function<bool()>& cancelled,
                 const std::function<void(Database&)>& read);

}  // namespace noughts::store
