// Messages about the server and the connection to it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/shared/message.hpp"

namespace noughts::proto {

/// Who may sign up.
enum class Registration : std::uint8_t { Open, Code, Closed };
template <>
inline constexpr auto kNames<Registration> = names("open", "code", "closed");

struct ServerInfo {
    static constexpr std::string_view kAbout = "What a server is called, and whom it lets in.";
    std::string name = "Noughts";
    std::string version;
    Registration registration = Registration::Open;
    bool guests = true;
    bool isPrivate = false;
    std::string database;

    static void fields(auto& self, auto& field) {
        field("name", self.name);
        field("version", self.version);
        field("registration", self.registration);
        field("guests", self.guests);
        field("private", self.isPrivate,
              "Whether leaderboards, profiles and games are only for those with an account.");
        field("database", self.database,
              "Tells apart the databases that one address may serve. A token is good for only one.");
    }

    bool operator==(const ServerInfo&) const = default;
};

struct Ping {
    static constexpr std::string_view kType = "ping";
    static constexpr std::string_view kAbout = "Does nothing. Lets a page find out whether its connection is alive.";
    static constexpr Policy kPolicy{.access = Access::Visitors, .needsNoWrite = true};
    using Reply = Done;
};

struct Hello {
    static constexpr std::string_view kType = "hello";
    static constexpr std::string_view kAbout = "The first message on a connection.";
    int protocol = 1;
    ServerInfo server;
    std::optional<Timestamp> now;

    static void fields(auto& self, auto& field) {
        field("protocol", self.protocol, Range{1, 1});
        field("server", self.server);
        field("now", self.now, OmitEmpty{}, "The server's date, which decides what day it is.");
    }
};

struct ServerChanged {
    static constexpr std::string_view kType = "server.changed";
    static constexpr std::string_view kAbout = "The server has another name, or lets other people in.";
    ServerInfo server;

    static void fields(auto& self, auto& field) { field("server", self.server); }
};

struct ServerRestarting {
    static constexpr std::string_view kType = "server.restarting";
    static constexpr std::string_view kAbout =
        "The server will restart after this long, at 0 now, or (null) not after all. Games go on afterwards.";
    std::optional<Millis> in;

    static void fields(auto& self, auto& field) { field("in_ms", self.in); }
};

struct ServerStalled {
    static constexpr std::string_view kType = "server.stalled";
    static constexpr std::string_view kAbout =
        "The server waits for its disk, so answers are late and all clocks stand. It is repeated each second, and sent "
        "once with stalled false at the end. It may overtake other messages.";
    bool stalled = true;

    static void fields(auto& self, auto& field) { field("stalled", self.stalled); }
};

using ServerRequests = List<Ping>;
using ServerEvents = List<Hello, ServerChanged, ServerRestarting, ServerStalled>;

}  // namespace noughts::proto
