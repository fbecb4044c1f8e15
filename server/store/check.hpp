// Finding out whether a database is sound.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>
#include <vector>

namespace noughts::store {

struct Checked {
    std::vector<std::string> faults;  ///< At most 20.
    bool readable = true;             ///< False if the file itself is damaged, and not only what it says.
    std::int64_t accounts = 0;
    std::int64_t games = 0;
};

/// Checks a backup, or a database on which no server runs: its pages and indexes, its references,
/// each game's moves and result, and the leaderboards' counts. It is only read. Throws StoreError if it cannot be
/// opened, is no Noughts database or is from a newer release.
[[nodiscard]] Checked check(const std::filesystem::path& file, const std::function<bool()>& cancelled = {});

}  // namespace noughts::store
