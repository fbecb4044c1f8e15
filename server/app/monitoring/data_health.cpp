#include "server/app/monitoring/data_health.hpp"

#include <utility>

#include <spdlog/spdlog.h>

#include "server/store/sqlite/long_read.hpp"

namespace noughts::app {

namespace {

constexpr std::uintmax_t kHeldLogSize = 2 * store::kUsualLogSize;

Sentence heldLog(std::uintmax_t size) {
    return phrase("health_log_held",
                  "Another program, such as the sqlite3 shell, is in the middle of reading noughts.db. Until it ends, "
                  "noughts.db-wal grows, and it has {size} MiB by now. End that program, and let it read a backup.")
        .with({{"size", size / 1024 / 1024}});
}

}  // namespace

std::vector<Sentence> DataHealth::Report::problems() const {
    std::vector<Sentence> sentences;
    if (damaged) {
        sentences.emplace_back(phrase(
            "health_damaged",
            "The database is damaged. Requests that need the damaged part fail, and the earlier backups are kept. "
            "On the server, run the command check, and restore a backup."));
    }
    if (backupFailure) {
        sentences.push_back(phrase("health_backup_failed", "The last scheduled backup failed: {reason}.")
                                .with({{"reason", *backupFailure}}));
    }
    if (logSize > kHeldLogSize) sentences.push_back(heldLog(logSize));
    return sentences;
}

void DataHealth::foundDamage(const std::string& reason) {
    const std::scoped_lock lock(mutex_);
    const Moment moment = Moment::clock::now();
    if (damageLoggedAt_ && moment - *damageLoggedAt_ < std::chrono::minutes(1)) return;
    damageLoggedAt_ = moment;
    spdlog::error("play goes on, but what needs a part of the data fails: " + reason);
}

void DataHealth::sawNewestBackup(std::optional<std::chrono::sys_seconds> made) {
    const std::scoped_lock lock(mutex_);
    newestBackup_ = made;
}

void DataHealth::backupFailed(std::string reason, bool forDamage) {
    const std::scoped_lock lock(mutex_);
    backupFailure_ = std::move(reason);
    copyWasDamaged_ = copyWasDamaged_ || forDamage;
}

void DataHealth::backupWorked() {
    const std::scoped_lock lock(mutex_);
    backupFailure_.reset();
    copyWasDamaged_ = false;
}

void DataHealth::watchLog() {
    const std::scoped_lock lock(mutex_);
    const Moment moment = Moment::clock::now();
    if (moment < nextLookAtLog_) return;
    nextLookAtLog_ = moment + std::chrono::seconds(1);
    const std::uintmax_t size = store::logSizeOf(database_);
    const bool wasHeld = std::exchange(logIsHeld_, size > kHeldLogSize);
    if (logIsHeld_ && !wasHeld) spdlog::warn(heldLog(size).english);
}

DataHealth::Report DataHealth::report() const {
    Report found{.logSize = store::logSizeOf(database_)};
    const std::scoped_lock lock(mutex_);
    if (newestBackup_) {
        const auto age = floor<std::chrono::seconds>(std::chrono::system_clock::now()) - *newestBackup_;
        found.backupAge = std::max(age, std::chrono::seconds::zero());
    }
    found.backupFailure = backupFailure_;
    found.damaged = damageLoggedAt_ || copyWasDamaged_;
    return found;
}

}  // namespace noughts::app
