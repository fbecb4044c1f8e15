#include <algorithm>

#include "server/store/backup/backup.hpp"

namespace noughts::store {

ScheduledBackups::ScheduledBackups(std::filesystem::path database, std::filesystem::path directory,
                                   std::chrono::sys_seconds now)
    : database_(std::move(database)),
      directory_(std::move(directory)),
      now_(now),
      prefix_("scheduled-" + tagOf(database_) + '-') {}

std::optional<std::chrono::sys_seconds> ScheduledBackups::newest() const {
    const auto moments = timesUpToNow();
    return moments.empty() ? std::nullopt : std::optional(moments.back());
}

std::filesystem::path ScheduledBackups::add(const Copying& copying) const {
    copyTo(fileOf(now_), database_, copying);
    return fileOf(now_);
}

void ScheduledBackups::keepNewest(std::size_t count) const {
    const auto moments = timesUpToNow();
    for (std::size_t index = 0; index + std::max<std::size_t>(count, 1) < moments.size(); ++index) {
        remove(fileOf(moments[index]));
    }
}

std::size_t ScheduledBackups::makeRoom() const {
    auto moments = allTimes();
    if (moments.empty()) return 0;
    const std::filesystem::space_info disk = space(directory_);
    if (disk.capacity == 0) return 0;
    // Those that are dated in the future go first.
    std::ranges::rotate(moments, std::ranges::upper_bound(moments, now_));

    const std::uintmax_t needed = roomForBackup(database_, directory_);
    std::size_t count = 0;
    for (std::uintmax_t room = disk.available; room < needed; ++count) {
        if (count + 1 == moments.size()) return 0;
        room += file_size(fileOf(moments[count]));
    }
    for (std::size_t index = 0; index < count; ++index) remove(fileOf(moments[index]));
    return count;
}

std::vector<std::chrono::sys_seconds> ScheduledBackups::allTimes() const {
    std::vector<std::chrono::sys_seconds> moments;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(directory_, missing)) {
        const std::string name = entry.path().stem();
        if (!name.starts_with(prefix_) || entry.path().extension() != ".db" || !entry.is_regular_file(missing))
            continue;
        if (const auto moment = momentOf(name.substr(prefix_.size()))) moments.push_back(*moment);
    }
    std::ranges::sort(moments);
    return moments;
}

std::vector<std::chrono::sys_seconds> ScheduledBackups::timesUpToNow() const {
    auto moments = allTimes();
    moments.erase(std::ranges::upper_bound(moments, now_), moments.end());
    return moments;
}

std::filesystem::path ScheduledBackups::fileOf(std::chrono::sys_seconds moment) const {
    return directory_ / (prefix_ + stampOf(moment) + ".db");
}

}  // namespace noughts::store
