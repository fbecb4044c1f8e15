// Starting noughts-server.
#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>

namespace noughts::desktop::local {

/// A private server in a session of its own, which outlives this object and this program.
class ServerProcess {
public:
    /// What it prints goes to `log`; the last log is kept beside that. Throws std::runtime_error with a sentence.
    ServerProcess(const std::filesystem::path& data, std::filesystem::path log);

    /// Once it has ended, why: its last words, or how it ended.
    [[nodiscard]] std::optional<std::string> ending() const;

private:
    std::filesystem::path log_;
    std::shared_future<int> status_;
};

}  // namespace noughts::desktop::local
