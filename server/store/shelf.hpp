#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "server/store/backup/backup.hpp"

namespace noughts::store {

/// The scheduled backups of one database, as seen at one moment. Their names hold their time and the database's tag.
/// One that is dated later than that moment shows that the date is or was wrong, but not which: it is not counted, and
/// goes only for room. Failures are thrown.
class Shelf {
public:
    Shelf(std::filesystem::path database, std::filesystem::path directory, std::chrono::sys_seconds now);

    /// When the newest was made.
    [[nodiscard]] std::optional<std::chrono::sys_seconds> newest() const;

    /// Removes what a killed server has left half made.
    void removeUnfinished() const;

    /// Makes a verified one, and gives its file.
    [[nodiscard]] std::filesystem::path add(const Copying& copying) const;

    void keepNewest(std::size_t count) const;

    /// Removes the oldest until there is room for one more, and says how many. The newest always stays, and so do all
    /// if the room cannot be had.
    [[nodiscard]] std::size_t makeRoom() const;

private:
    /// Oldest first.
    [[nodiscard]] std::vector<std::chrono::sys_seconds> all() const;
    [[nodiscard]] std::vector<std::chrono::sys_seconds> counted() const;
    [[nodiscard]] std::filesystem::path fileOf(std::chrono::sys_seconds moment) const;

    std::filesystem::path database_;
    std::filesystem::path directory_;
    std::chrono::sys_seconds now_;
    std::string prefix_;
};

}  // namespace noughts::store
