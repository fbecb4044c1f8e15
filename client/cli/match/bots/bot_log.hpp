// What a bot prints: kept in a file, and searched for the cause of a fault.
#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "client/cli/system/line_reader.hpp"

namespace noughts::cli {

/// Makes the chosen folder, or else a new one among those of the latest matches.
[[nodiscard]] std::filesystem::path makeLogFolder(const std::optional<std::string>& chosen);

[[nodiscard]] inline std::filesystem::path logFileOf(const std::filesystem::path& folder, const std::string& bot) {
    return folder / (bot + ".log");
}

/// Adds printable lines to a file. A full file becomes FILE.1, in place of the one before.
class BotLog {
public:
    static constexpr std::size_t kMaxBytes = std::size_t{1} << 20;

    explicit BotLog(std::filesystem::path path);

    /// Takes the bot's output, in pieces of any size.
    void add(std::string_view output);

    /// Takes a last line that has no ending.
    void endLine();

    /// Writes a line of the match's own.
    void note(std::string_view text);

    /// The message of the latest error that the bot has printed since then, by choice one that names this game.
    [[nodiscard]] std::string errorSince(Instant since, const std::string& gameId) const;

    [[nodiscard]] const std::string& lastLine() const { return lastLine_; }

private:
    struct Complaint {
        Instant at;
        std::string text;
    };

    void study(std::string_view line);
    void open();
    void write(const std::string& line);

    std::filesystem::path path_;
    Descriptor file_;
    std::size_t size_ = 0;
    std::string unended_;
    std::string lastLine_;
    std::deque<Complaint> complaints_;
    bool isInTraceback_ = false;
    bool isMessageNext_ = false;
};

}  // namespace noughts::cli
