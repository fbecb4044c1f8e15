// A database's format is the number of migrations that it has had.
#pragma once

#include <span>

#include "common/embedded.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts {

/// The files of migrations/, in order.
std::span<const EmbeddedFile> embeddedMigrations();

}  // namespace noughts

namespace noughts::store {

/// The file's format, or 0 if it is missing or empty. Throws StoreError if it is no Noughts database or is newer than
/// `newest`. It opens the file read-only, because closing a writing connection would checkpoint and so change it.
[[nodiscard]] std::size_t formatOf(const std::filesystem::path& file, std::size_t newest = embeddedMigrations().size());

/// Runs the migrations that a database of this format lacks, in one transaction.
void migrate(Database& database, std::size_t format, std::span<const EmbeddedFile> migrations = embeddedMigrations());

}  // namespace noughts::store
