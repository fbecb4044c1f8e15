#pragma once

#include <csignal>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "client/cli/system/child.hpp"
#include "client/sdk/options.hpp"
#include "tests/support/scratch_directory.hpp"

namespace noughts::test {

/// The real noughts-server on a loopback port, which it keeps when it is started again.
class LiveServer {
public:
    explicit LiveServer(std::vector<std::string> flags = {}) : flags_(std::move(flags)) { start(); }

    void start() {
        // The shell tells its process id, which the server then takes over.
        cli::Launch launch{{"sh", "-c", R"(echo $$; exec "$@")", "sh", cli::ownFolder() / "noughts-server", "--listen",
                            address_.authority(), "--data", data_ / "data", "--no-rate-limits", "--no-house-bots",
                            "--log-level", "error"}};
        launch.command.insert(launch.command.end(), flags_.begin(), flags_.end());
        child_.emplace(launch);
        pid_ = std::stoi(child_->output().next().value());
        const std::string line = child_->output().next().value();
        address_ = sdk::parseAddress(line.substr(line.rfind(' '))).value();
    }

    /// The code that makes the first admin. It can be taken once.
    [[nodiscard]] std::string setupCode() {
        std::string line;
        while (line.find("/setup#") == std::string::npos) line = child_->output().next().value();
        return line.substr(line.rfind('#') + 1);
    }

    /// It keeps its sockets, and reads nothing from them.
    void freeze() const { ::kill(pid_, SIGSTOP); }
    void thaw() const { ::kill(pid_, SIGCONT); }

    void crash() {
        ::kill(pid_, SIGKILL);
        child_.reset();
    }

    /// Runs the operator's command, and waits for it to report.
    void rename(const std::string& name, const std::string& newName) const {
        cli::Child command(cli::Launch{
            {cli::ownFolder() / "noughts-server", "admin", "rename", name, newName, "--data", data_ / "data"}});
        if (!command.output().next()) throw std::runtime_error("the rename failed");
    }

    /// Options that reconnect without delay.
    [[nodiscard]] sdk::Options options(const std::string& token = "") const {
        using namespace std::chrono_literals;
        return {.address = address_, .token = token, .firstRetry = 5ms, .longestRetry = 50ms};
    }

private:
    std::vector<std::string> flags_;
    ScratchDirectory data_;
    sdk::Address address_{.port = 0};
    std::optional<cli::Child> child_;
    int pid_ = 0;
};

}  // namespace noughts::test
