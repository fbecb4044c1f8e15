#include "server/app/operator/schedule.hpp"

#include <pthread.h>
#include <unistd.h>

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include <spdlog/spdlog.h>

#include "server/store/backup.hpp"

namespace noughts::app::ops {

namespace {

using namespace std::chrono_literals;

/// Timers stand while a laptop sleeps, so the date is looked at this often.
constexpr std::chrono::seconds kBetweenLooks = 1min;
constexpr std::chrono::seconds kFirstRetry = 1s;
constexpr std::chrono::seconds kSlowestRetry = 15min;

void backUpIfDue(const std::filesystem::path& database, const BackupPlan& plan, const std::stop_token& stop) {
    // An empty backup would put the first useful one off by a day.
    if (!store::hasPlayers(database)) return;
    const store::Shelf shelf(database, plan.directory);
    const auto now = floor<std::chrono::seconds>(std::chrono::system_clock::now());
    if (const auto newest = shelf.newest(now); newest && now - *newest < plan.every) return;
    spdlog::info("backup made: " + shelf.add(now, plan.keep, [&] { return stop.stop_requested(); }).string());
}

void keepBackingUp(const std::stop_token& stop, const std::filesystem::path& database, const BackupPlan& plan) {
    ::pthread_setname_np(::pthread_self(), "backup");
    std::ignore = ::nice(10);  // On Linux, of this thread alone.
    std::mutex mutex;
    std::condition_variable_any never;
    for (auto retry = kFirstRetry; !stop.stop_requested();) {
        auto pause = kBetweenLooks;
        try {
            backUpIfDue(database, plan, stop);
            retry = kFirstRetry;
        } catch (const std::exception& error) {
            if (stop.stop_requested()) return;
            pause = std::exchange(retry, std::min(4 * retry, kSlowestRetry));
            spdlog::error(fmt::format("backup failed: {}; trying again in {} s", error.what(), pause.count()));
        }
        std::unique_lock lock(mutex);
        never.wait_for(lock, stop, pause, [] { return false; });
    }
}

}  // namespace

std::jthread scheduleBackups(const std::filesystem::path& database, BackupPlan plan) {
    if (plan.every == 0s) return {};
    return std::jthread(keepBackingUp, database, std::move(plan));
}

}  // namespace noughts::app::ops
