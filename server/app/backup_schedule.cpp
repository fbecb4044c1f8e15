#include "server/app/backup_schedule.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/operator/terminal.hpp"
#include "server/store/backup/backup.hpp"

namespace noughts::app {

namespace {

using namespace std::chrono_literals;

/// Timers stand while a laptop sleeps, so the date is looked at this often.
constexpr std::chrono::seconds kBetweenLooks = 1min;
constexpr std::chrono::seconds kFirstRetry = 1s;
constexpr std::chrono::seconds kSlowestRetry = 15min;

/// A backup that is this overdue may be due only by a wrong date.
constexpr std::chrono::days kSuspectGap{30};

void makeRoomOn(const store::ScheduledBackups& backups, const BackupPlan& plan) {
    if (const std::size_t count = backups.makeRoom(); count > 0) {
        spdlog::warn(fmt::format("removed {} to make room; the disk of {} is too small for backup-keep",
                                 ops::counted(static_cast<std::int64_t>(count), "old backup"),
                                 plan.directory.string()));
    }
}

void backUpIfDue(DatabaseWriter& writer, const std::filesystem::path& database, const BackupPlan& plan,
                 const std::stop_token& stop) {
    DataHealth& health = writer.health();
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    const store::ScheduledBackups backups(database, plan.directory, now);
    const auto newest = backups.newest();
    health.sawNewestBackup(newest);
    // A backup without players is skipped, as it would delay the first useful one by a day.
    if (plan.every == 0s || (newest && now - *newest < plan.every) || !store::hasPlayers(database)) return;

    backups.removeUnfinished();
    if (!health.report().damaged) makeRoomOn(backups, plan);
    const auto file =
        backups.add({store::kReservedSpace, [&] { return stop.stop_requested(); }, writer.blockingCopy()});
    health.sawNewestBackup(now);
    health.backupWorked();
    if (!health.report().damaged) {
        backups.keepNewest(plan.keep + (newest && now - *newest > plan.every + kSuspectGap ? 1 : 0));
        // Making room only after a good backup never trades an old backup for a damaged one. `check` can use it too.
        makeRoomOn(backups, plan);
    }
    spdlog::info("backup made: " + file.string());
}

void keepBackingUp(const std::stop_token& stop, DatabaseWriter* writer, const std::filesystem::path& database,
                   const BackupPlan& plan) {
    ::pthread_setname_np(::pthread_self(), "backup");
    std::ignore = ::nice(10);  // On Linux, of this thread alone.
    std::mutex mutex;
    std::condition_variable_any stopped;
    for (auto retry = kFirstRetry; !stop.stop_requested();) {
        auto pause = kBetweenLooks;
        try {
            backUpIfDue(*writer, database, plan, stop);
            retry = kFirstRetry;
        } catch (const std::exception& error) {
            if (stop.stop_requested()) return;
            const auto* ofStore = dynamic_cast<const store::StoreError*>(&error);
            const bool forDamage = ofStore != nullptr && ofStore->isDamage();
            pause = std::exchange(retry, std::min(4 * retry, kSlowestRetry));
            if (forDamage) pause = std::max(pause, plan.every);
            writer->health().backupFailed(ops::printable(error.what()), forDamage);
            spdlog::error(fmt::format("backup failed: {}; trying again in {} s", error.what(), pause.count()));
        }
        std::unique_lock lock(mutex);
        stopped.wait_for(lock, stop, pause, [] { return false; });
    }
}

}  // namespace

std::jthread scheduleBackups(DatabaseWriter& writer, const std::filesystem::path& database, BackupPlan plan) {
    return std::jthread(keepBackingUp, &writer, database, std::move(plan));
}

}  // namespace noughts::app
