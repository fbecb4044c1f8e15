#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "common/words.hpp"

namespace noughts::app {

/// What the admin must know about the database and its backups: for the log, the figures and the metrics. Any thread
/// may use it.
class DataHealth {
public:
    struct Report {
        std::optional<std::chrono::seconds> backupAge;
        std::optional<std::string> backupFailure;
        bool damaged = false;
        std::uintmax_t logSize = 0;

        /// A sentence for each thing that is wrong.
        [[nodiscard]] std::vector<Sentence> problems() const;
    };

    explicit DataHealth(std::filesystem::path database) : database_(std::move(database)) {}

    /// A read or a write has met damage. It is logged at most once a minute, and holds until the server stops.
    void foundDamage(const std::string& reason);

    void sawNewestBackup(std::optional<std::chrono::sys_seconds> made);
    void backupFailed(std::string reason, bool forDamage);
    void backupWorked();

    /// Warns when a read keeps the database's log from being reused. It looks at most once a second.
    void watchLog();

    [[nodiscard]] Report report() const;

private:
    using Moment = std::chrono::steady_clock::time_point;

    std::filesystem::path database_;
    mutable std::mutex mutex_;
    std::optional<std::chrono::sys_seconds> newestBackup_;
    std::optional<std::string> backupFailure_;
    bool copyWasDamaged_ = false;
    std::optional<Moment> damageLoggedAt_;
    Moment nextLookAtLog_;
    bool logIsHeld_ = false;
};

}  // namespace noughts::app
