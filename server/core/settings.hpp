#pragma once

#include <optional>
#include <string>
#include <vector>

#include "proto/shared/server.hpp"
#include "server/core/runtime/basics.hpp"
#include "server/push/services.hpp"

namespace noughts::core {

struct PushSettings {
    bool isOn = true;
    std::vector<push::Service> services;  ///< In place of the browsers' own, if there are any.
    std::string contact;                  ///< The site's public origin, if it has one.
};

inline constexpr std::size_t kLongestServerName = 40;
inline constexpr std::size_t kLongestInvitationCode = 100;

/// For each setting that admins could otherwise choose, the flag, variable or config line that fixes it.
struct SettingSources {
    std::optional<std::string> name;
    std::optional<std::string> isPrivate;
    std::optional<std::string> guests;
    std::optional<std::string> registration;  ///< With the invitation code.
};

/// How a core is started.
struct Settings {
    Digest seed{};  ///< Secret and new for every start, except in tests.
    bool rateLimits = true;
    bool logMoves = false;
    bool houseBots = true;  ///< Whether they take new games.
    bool writable = true;   ///< False for a core that is rebuilt after a failed write.
    bool serving = true;    ///< False for an operator's command with no server running: clocks stand, and no bot moves.
    bool reachable = true;  ///< False while a desktop's own server is closed to the network.
    bool relayed = false;   ///< True in a cluster, where a timer that runs out first waits for a ReachJob.
    int rateScale = 1;      ///< Multiplies the rates of an address, for a school or an office behind one.
    proto::ServerInfo server;
    std::string invitationCode;
    SettingSources fixedBy;
    std::string setupCode;  ///< Makes an admin, if there has never been one. Empty turns that off.
    Timestamp setupCodeExpiresAt = Timestamp::max();
    PushSettings push;
};

}  // namespace noughts::core
