// A server of this program's own, for a match or a benchmark.
#pragma once

#include <deque>
#include <filesystem>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "client/cli/system/child.hpp"
#include "client/sdk/options.hpp"

namespace noughts::cli {

/// A running program whose last lines of output are kept, to be shown if it goes wrong.
class LoggedChild {
public:
    explicit LoggedChild(const Launch& launch);

    [[nodiscard]] std::optional<std::string> ending() const { return child_.ending(); }
    [[nodiscard]] std::deque<std::string> lastLines() const;

private:
    Child child_;
    mutable std::mutex mutex_;
    std::deque<std::string> lines_;
    std::jthread reader_;
};

/// A noughts-server on loopback, whose data goes with it, even if this program is killed.
class PrivateServer {
public:
    /// Waits until it listens.
    explicit PrivateServer(const std::stop_token& stop);

    [[nodiscard]] const sdk::Address& address() const { return address_; }
    [[nodiscard]] const LoggedChild& process() const { return process_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return data_.path; }

private:
    struct Folder {
        Folder();
        ~Folder();
        Folder(const Folder&) = delete;
        Folder& operator=(const Folder&) = delete;
        std::filesystem::path path;
    };

    Folder data_;
    LoggedChild process_;
    sdk::Address address_;
};

}  // namespace noughts::cli
