// The bots of a match, from commands and from folders of handed-in work.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <vector>

namespace noughts::cli {

inline constexpr std::size_t kMaxEntries = 200;

struct Entry {
    std::string name;   ///< Printable, and no other entry's.
    std::string shown;  ///< The command as it was given, or the program's path.
    std::vector<std::string> command;
    std::filesystem::path folder;  ///< Where it runs, if not here.
};

/// "Bot A" to "Bot Z", and then "Bot 27".
[[nodiscard]] std::string botName(std::size_t index);

/// Each argument is a folder of entries, a script, or else a shell command. docs/bots/matches.md says what an entry is.
/// The Failure names everything that is none.
[[nodiscard]] std::vector<Entry> readEntries(const std::vector<std::string>& arguments);

}  // namespace noughts::cli
