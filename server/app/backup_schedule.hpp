// Backups that a running server makes by itself.
#pragma once

#include <chrono>
#include <filesystem>
#include <thread>

#include "server/app/engine/database_writer.hpp"

namespace noughts::app {

struct BackupPlan {
    std::chrono::seconds every{};  ///< Zero makes none.
    int keep = 1;
    std::filesystem::path directory;
};

/// A thread of low priority that makes a backup whenever the newest is older than the plan allows, and reports to
/// DataHealth. Destroying this abandons one that is being made.
[[nodiscard]] std::jthread scheduleBackups(DatabaseWriter& writer, const std::filesystem::path& database,
                                           BackupPlan plan);

}  // namespace noughts::app
