// The copies that are made before an upgrade, named before-upgrade-TAG-TIME-format-N.db.

#include <algorithm>

#include <fmt/core.h>

#include "server/store/backup/backup.hpp"

namespace noughts::store {

namespace {

std::string upgradeCopyPrefix(const std::filesystem::path& database) {
    return fmt::format("before-upgrade-{}-", tagOf(database));
}

/// Whether copyBeforeUpgrade() gave this name. A copy that the operator has renamed is theirs to remove.
bool isUpgradeCopy(const std::string& name, const std::string& prefix) {
    constexpr std::string_view kFormat = "-format-";
    const auto stampEnd = name.find(kFormat, prefix.size());
    if (!name.starts_with(prefix) || stampEnd == std::string::npos) return false;
    const auto formatEnd = name.find_first_not_of("0123456789", stampEnd + kFormat.size());
    return formatEnd != std::string::npos && name.substr(formatEnd) == ".db" &&
           momentOf(name.substr(prefix.size(), stampEnd - prefix.size()));
}

}  // namespace

std::filesystem::path copyBeforeUpgrade(const std::filesystem::path& database, std::size_t format,
                                        const std::filesystem::path& directory) {
    try {
        const std::string prefix = upgradeCopyPrefix(database);
        removeDrafts(directory, prefix);
        auto copy = stampedPath(directory, prefix, fmt::format("-format-{}.db", format));
        copyTo(copy, database);
        return copy;
    } catch (const StoreError& error) {
        throw StoreError(
            fmt::format("the database is copied before it is upgraded, and that failed: {}", error.what()));
    }
}

void pruneUpgradeCopies(const std::filesystem::path& database, const std::filesystem::path& latest) {
    constexpr std::size_t kOthersKept = 2;
    const std::string prefix = upgradeCopyPrefix(database);
    std::vector<std::filesystem::path> others;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(latest.parent_path(), ignored)) {
        if (entry.path() != latest && isUpgradeCopy(entry.path().filename(), prefix)) others.push_back(entry.path());
    }
    std::ranges::sort(others, std::greater{});
    for (std::size_t index = kOthersKept; index < others.size(); ++index) remove(others[index], ignored);
}

}  // namespace noughts::store
