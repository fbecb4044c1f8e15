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

}  // namespace

std::vector<KnownPlayer> Remembered::playersAt(std::string_view server) const {
    const auto known = std::ranges::find(servers, server, &KnownServer::key);
    return known == servers.end() ? std::vector<KnownPlayer>() : known->players;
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
    std::erase_if(players,
                  [&](const KnownPlayer& each) { return each.name == player.name || each.token == player.token; });
    players.insert(players.begin(), std::move(player));
    if (players.size() > kMaxPlayers) players.pop_back();
}

void Remembered::signOut(std::string_view server, std::string_view name) {
    if (const auto known = std::ranges::find(servers, server, &KnownServer::key); known != servers.end()) {
        std::erase_if(known->players,
                      [gone = std::string(name)](const KnownPlayer& each) { return each.name == gone; });
    }
}

}  // namespace noughts::desktop::local
