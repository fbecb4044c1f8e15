#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "proto/shared/message.hpp"

namespace noughts::ops {

/// The core, run by the command's own process. It answers with the operator's rights.
using OfflineCore = std::function<proto::Answer(proto::Request)>;

/// Starts the core on a database that nothing else has open.
using StartOfflineCore = OfflineCore (*)(const std::filesystem::path& database);

/// The server that a command works on, which may be running or stopped.
struct Installation {
    std::filesystem::path data;
    std::filesystem::path backups;
    std::string address;  ///< Its public address, or else the name that its start fixes, or else empty.
    StartOfflineCore startCore = nullptr;
};

}  // namespace noughts::ops
