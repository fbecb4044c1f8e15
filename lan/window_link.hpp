// What a private server and the desktop's windows say to each other, over a Unix socket in the server's data directory.
// Being connected is what keeps the server alive, so the kernel tells either side of the other's crash.
#pragma once

#include <optional>
#include <ranges>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::lan {

inline constexpr const char* kWindowSocket = "windows.sock";

/// A name for that socket which fits a socket address, however long the path of the open `directory` is.
[[nodiscard]] inline std::string windowSocketIn(int directory) {
    return "/proc/self/fd/" + std::to_string(directory) + '/' + kWindowSocket;
}

/// A window's commands, of one byte each.
inline constexpr char kStartHosting = '+';
inline constexpr char kStopHosting = '-';

/// Whether other devices can join. It is the same in every window.
struct Hosting {
    bool on = false;
    std::vector<std::string> addresses;  ///< Such as `http://192.168.1.7:8080`, the likeliest first. May be empty.
    std::string name;                    ///< As nearby desktops list it. Empty while they do not.
    std::string note;                    ///< A sentence if something is amiss: no network, no Avahi, no port.

    bool operator==(const Hosting&) const = default;
};

/// The server's status. It sends one line when a window connects, and one for each change.
struct ServerStatus {
    std::string address;
    Hosting hosting;

    bool operator==(const ServerStatus&) const = default;
};

/// With its line feed.
[[nodiscard]] inline std::string asLine(const ServerStatus& status) {
    const Hosting& hosting = status.hosting;
    std::string line = status.address + (hosting.on ? "\ton\t" : "\toff\t") + hosting.name + '\t' + hosting.note;
    for (const auto& address : hosting.addresses) line += '\t' + address;
    return line + '\n';
}

/// From a line without its line feed.
[[nodiscard]] inline std::optional<ServerStatus> readServerStatus(std::string_view line) {
    std::vector<std::string> fields;
    for (const auto field : std::views::split(line, '\t')) fields.emplace_back(field.begin(), field.end());
    if (fields.size() < 4) return std::nullopt;
    return ServerStatus{fields[0],
                        {.on = fields[1] == "on",
                         .addresses = {fields.begin() + 4, fields.end()},
                         .name = fields[2],
                         .note = fields[3]}};
}

}  // namespace noughts::lan
