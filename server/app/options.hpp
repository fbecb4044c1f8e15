// How noughts-server is set up: by flags, NOUGHTS_ variables and a file. docs/settings.md lists the settings.
#pragma once

#include <chrono>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/basics.hpp"
#include "server/core/settings.hpp"
#include "server/net/limits.hpp"
#include "server/net/networks.hpp"

namespace noughts::app {

struct Options {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8080;
    bool lan = false;
    std::filesystem::path data = "data";
    core::Settings core;  ///< The server's name, whom it lets in, its bots and its rates.

    std::size_t maxConnections = net::limits::kConnections;
    std::optional<std::size_t> maxConnectionsPerAddress;
    std::vector<std::string> allowedHosts;
    std::vector<std::string> allowedOrigins;
    std::vector<net::Network> trustedProxies;
    std::vector<net::Network> metricsFrom;
    std::string publicOrigin;  ///< Empty, or as `https://games.example`. The public address's path is the prefix.
    std::string pathPrefix;    ///< Empty, or as `/noughts`.
    std::filesystem::path tlsCert;
    std::filesystem::path tlsKey;

    std::string logLevel = "info";
    bool jsonLog = false;

    std::chrono::hours backupEvery{24};  ///< Zero for no scheduled backups.
    int backupKeep = 7;
    std::filesystem::path backupDir;  ///< `backups` in `data` unless given.

    std::filesystem::path webDir;
    bool forWindows = false;            ///< Whether it is the desktop's own server.
    std::vector<std::string> warnings;  ///< For the log, once there is one.
};

/// The options, or the exit status after the help or an error has been printed.
[[nodiscard]] Result<Options, int> parseOptions(int argc, const char* const* argv);

/// The options of a command whose only settings on the command line are --config and --data, or what is wrong with
/// them, in one line. The environment and the file count as they do for the server. Nothing is printed.
[[nodiscard]] Result<Options, std::string> loadOptions(const std::optional<std::filesystem::path>& config,
                                                       const std::optional<std::filesystem::path>& data = {});

}  // namespace noughts::app
