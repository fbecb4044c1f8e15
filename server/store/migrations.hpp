// Opening a database, and bringing it up to this release's format.
#pragma once

#include <filesystem>
#include <span>

#include "common/embedded.hpp"
#include "server/store/sqlite.hpp"

namespace noughts {

/// The files of migrations/, in order. A database's format version is the number of them that it has had.
std::span<const EmbeddedFile> embeddedMigrations();

}  // namespace noughts

namespace noughts::store {

/// The one writing connection, after the missing migrations have run in one transaction. Throws StoreError, with the
/// file unchanged, if that is damaged, is no Noughts database or is from a newer release.
[[nodiscard]] Database openForWriting(const std::filesystem::path& file,
                                      std::span<const EmbeddedFile> migrations = embeddedMigrations());

}  // namespace noughts::store
