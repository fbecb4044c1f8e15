// Opening a database, and bringing it up to this release's format.
#pragma once

#include <filesystem>
#include <span>

#include "common/embedded.hpp"
#include "server/store/sqlite/database.hpp"

namespace noughts {

/// The files of migrations/, in order. A database's format version is the number of them that it has had.
std::span<const EmbeddedFile> embeddedMigrations();

}  // namespace noughts

namespace noughts::store {

/// The file's format version, or 0 if it is missing or empty. Throws StoreError if it is no Noughts database or is
/// newer than `newest`. It only reads: closing a writing connection would checkpoint, and so change the file.
[[nodiscard]] std::size_t formatOf(const std::filesystem::path& file, std::size_t newest = embeddedMigrations().size());

/// Runs the migrations that a database of this format lacks, in one transaction.
void migrate(Database& database, std::size_t format, std::span<const EmbeddedFile> migrations = embeddedMigrations());

/// Whether openForWriting() would migrate it. Only the holder of the directory's lock may ask.
[[nodiscard]] bool needsUpgrade(const std::filesystem::path& file);

/// Whether openForWriting() would start an empty database.
[[nodiscard]] bool isYetToBeMade(const std::filesystem::path& file);

/// The one writing connection. A database of an earlier format is first copied to `backups`, or else to backups/ beside
/// it, and then migrated. Throws StoreError, with the file unchanged, if that is damaged or empty, is no Noughts
/// database, is from a newer release or cannot be copied.
[[nodiscard]] Database openForWriting(const std::filesystem::path& file,
                                      std::span<const EmbeddedFile> migrations = embeddedMigrations(),
                                      const std::filesystem::path& backups = {});

}  // namespace noughts::store
