// While a read lasts, SQLite cannot reuse the database's log, which then grows with every commit.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>

#include "server/store/sqlite/database.hpp"

namespace noughts::store {

/// The log is cut back to this whenever it starts afresh, so a longer one is being held up by a read.
inline constexpr std::uintmax_t kUsualLogSize = std::uintmax_t{32} * 1024 * 1024;

[[nodiscard]] std::uintmax_t logSizeOf(const std::filesystem::path& database);

/// Runs `read` on a read-only connection to a file that no server should be writing. Throws StoreError once
/// `cancelled` says so, if that is set, or once the file's log has grown after all.
void readAtLength(const std::filesystem::path& file, const std::function<bool()>& cancelled,
                  const std::function<void(Database&)>& read);

}  // namespace noughts::store
