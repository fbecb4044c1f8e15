// The command line of noughts-server.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "common/rules/basics.hpp"

namespace noughts::app {

struct Options {
    std::string host = "127.0.0.1";
    std::uint16_t port = 8080;
    std::filesystem::path data = "data";
    std::vector<std::string> allowedOrigins;
    std::string logLevel = "info";
    std::filesystem::path webDir;
    bool rateLimits = true;
    bool houseBots = true;
    bool lan = false;
    bool forWindows = false;  ///< Whether it is the desktop's own server.
};

/// The options, or the exit status after the help or an error has been printed.
[[nodiscard]] Result<Options, int> parseOptions(int argc, const char* const* argv);

}  // namespace noughts::app
