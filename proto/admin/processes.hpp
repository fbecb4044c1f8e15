// The processes of a cluster, as an admin sees them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/message.hpp"

namespace noughts::proto {

/// What a process does in its cluster.
enum class ProcessRole : std::uint8_t { Leader, Standby, Gateway };
template <>
inline constexpr auto kNames<ProcessRole> = names("leader", "standby", "gateway");

struct Process {
    static constexpr std::string_view kAbout = "A node or a gateway of a cluster.";
    std::string name;
    ProcessRole role = ProcessRole::Gateway;
    std::string version;
    std::int64_t lagEntries = 0;
    Millis lag{};
    std::int64_t connections = 0;
    bool cannotLead = false;

    static void fields(auto& self, auto& field) {
        field("name", self.name, "Its machine's name and its port.");
        field("role", self.role);
        field("version", self.version);
        field("lag_entries", self.lagEntries, "How many entries of the log a standby has yet to apply.");
        field("lag_ms", self.lag, "How long a standby has been behind.");
        field("connections", self.connections);
        field("cannot_lead", self.cannotLead, "True for a standby that cannot take over. `problems` says why.");
    }
};

}  // namespace noughts::proto
