#include "client/desktop/local/remembered.hpp"

#include <algorithm>

namespace noughts::desktop::local {

namespace {

/// Moves the server to the front, or adds it there.
KnownServer& putFirst(std::vector<KnownServer>& servers, const std::string& key) {
    if (const auto known = std::ranges::find(servers, key, &KnownServer::key); known != servers.end()) {
        std::rotate(servers.begin(), known, known + 1);
    } else {
        servers.insert(servers.begin(), {.key = key});
    }
    if (servers.size() > kMaxServers) servers.erase(servers.end() - (servers.back().key == kPrivateServer ? 2 : 1));
    return servers.front();
}

/// A database has one guest at this computer.
bool takesPlaceOf(const KnownPlayer& one, const KnownPlayer& another) {
    return one.name == another.name || (one.kind == "guest" && another.kind == "guest");
}

}  // namespace

std::vector<KnownPlayer> Remembered::playersAt(std::string_view server) const {
    const auto known = std::ranges::find(servers, server, &KnownServer::key);
    return known == servers.end() ? std::vector<KnownPlayer>() : known->players;
}

std::vector<KnownPlayer> Remembered::playersAt(std::string_view server, std::string_view database) const {
    const std::vector<KnownPlayer> all = playersAt(server);
    std::vector<KnownPlayer> found;
    for (const KnownPlayer& player : all) {
        const bool replaced = std::ranges::any_of(
            all, [&](const KnownPlayer& each) { return each.database == database && takesPlaceOf(each, player); });
        if (player.database == database || (player.database.empty() && !replaced)) found.push_back(player);
    }
    return found;
}

void Remembered::choose(std::string_view server, std::string_view name) {
    lastServer = server;
    std::string given(name);  // It may be a view of what is about to move.
    KnownServer& chosen = putFirst(servers, lastServer);
    if (!given.empty()) chosen.name = std::move(given);
}

void Remembered::forget(std::string_view server) {
    if (lastServer == server) lastServer = kPrivateServer;
    if (const auto known = std::ranges::find(servers, server, &KnownServer::key); known != servers.end()) {
        servers.erase(known);
    }
}

void Remembered::signIn(std::string_view server, KnownPlayer player) {
    auto& players = putFirst(servers, std::string(server)).players;
    std::erase_if(players, [&](const KnownPlayer& each) {
        return each.token == player.token || (each.database == player.database && takesPlaceOf(player, each));
    });
    players.insert(players.begin(), std::move(player));
    if (players.size() > kMaxPlayers) players.pop_back();
}

void Remembered::signOut(std::string_view server, std::string_view token) {
    if (const auto known = std::ranges::find(servers, server, &KnownServer::key); known != servers.end()) {
        std::erase_if(known->players,
                      [gone = std::string(token)](const KnownPlayer& each) { return each.token == gone; });
    }
}

}  // namespace noughts::desktop::local
