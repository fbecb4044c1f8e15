// What the desktop remembers from one run to the next. These are plain values; StateStore keeps them in a file.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace noughts::desktop::local {

/// The key of the private server, whose port changes. That of any other is its sdk::Address::url().
inline constexpr std::string_view kPrivateServer = "private";

/// Past these, the server or player that was used longest ago is dropped. The private server never is.
inline constexpr std::size_t kMaxServers = 32;
inline constexpr std::size_t kMaxPlayers = 32;

/// A change that goes past these is refused.
inline constexpr std::size_t kMaxPreferences = 64;
inline constexpr std::size_t kMaxTextBytes = 512;

struct KnownPlayer {
    std::string name;
    std::string kind;  ///< As proto::nameOf() gives it: `person` or `guest`.
    std::string token;
    std::string database;  ///< The one that gave the token. Earlier releases did not note it.

    bool operator==(const KnownPlayer&) const = default;
};

struct KnownServer {
    std::string key;
    std::string name;                  ///< What to call it, if it has a name.
    std::vector<KnownPlayer> players;  ///< The latest to sign in comes first.

    bool operator==(const KnownServer&) const = default;
};

struct Remembered {
    std::vector<KnownServer> servers;  ///< The latest to be chosen or signed in at comes first.
    std::string lastServer{kPrivateServer};
    std::map<std::string, std::string, std::less<>> preferences;

    /// Who has signed in at a server, the latest first.
    [[nodiscard]] std::vector<KnownPlayer> playersAt(std::string_view server) const;

    /// The players of one database. Those whose database is unknown count too, unless one of its own replaces them.
    [[nodiscard]] std::vector<KnownPlayer> playersAt(std::string_view server, std::string_view database) const;

    /// Makes it the last choice. An empty name leaves the one that it has.
    void choose(std::string_view server, std::string_view name = {});

    /// Forgets a server with its players.
    void forget(std::string_view server);

    /// Puts the player first, in place of any with that token, and of their database's with that name or its guest.
    void signIn(std::string_view server, KnownPlayer player);

    void signOut(std::string_view server, std::string_view token);

    bool operator==(const Remembered&) const = default;
};

}  // namespace noughts::desktop::local
