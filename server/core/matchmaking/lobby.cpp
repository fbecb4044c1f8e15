#include "server/core/lobby.hpp"

#include "server/core/call.hpp"
#include "server/core/views.hpp"

namespace noughts::core {

namespace {

std::vector<proto::Waiting> longestWaiting(const World& world) {
    std::vector<const Place*> places;
    for (const auto& [terms, pool] : world.queue) {
        for (const Place& place : pool) places.push_back(&place);
    }
    std::vector<const Place*> longest(std::min(places.size(), limits::kLobbyEntries));
    std::ranges::partial_sort_copy(places, longest, {}, &Place::since, &Place::since);

    std::vector<proto::Waiting> waiting;
    waiting.reserve(longest.size());
    for (const Place* place : longest) {
        waiting.push_back({userOf(*place->connection->account), rules::nameOf(place->terms.variant),
                           place->terms.time.value(), place->rated});
    }
    return waiting;
}

/// A game that waits for its player to come back to it is saved, and not being played.
bool isPlaying(const Account& account) {
    return account.isOnTheClock() || std::ranges::any_of(account.games, [&](const Game* game) {
               if (game->isOver()) return false;
               return game->isOnline() ? account.looksAt(game->setup.number) : game->isLookedAt(Side::X);
           });
}

/// The lobby, which is worked out no more often than it is told, however many ask.
const proto::Lobby& lobbyOf(World& world) {
    Lobby& lobby = world.lobby;
    if (lobby.stale && world.now.instant >= lobby.workedOut + limits::kLobbyInterval) {
        lobby.shown = {.online = std::ssize(lobby.online), .waiting = longestWaiting(world)};
        for (const Account* account : lobby.online) {
            if (lobby.shown.players.size() < limits::kLobbyEntries) lobby.shown.players.push_back(userOf(*account));
            if (isPlaying(*account)) ++lobby.shown.playing;
        }
        lobby.stale = false;
        lobby.workedOut = world.now.instant;
    }
    return lobby.shown;
}

}  // namespace

void lobbyChanged(World& world) {
    Lobby& lobby = world.lobby;
    lobby.stale = true;
    if (!lobby.watchers.empty()) lobby.due = std::max(world.now.instant, lobby.workedOut + limits::kLobbyInterval);
}

void runLobby(World& world) {
    Lobby& lobby = world.lobby;
    if (lobby.due > world.now.instant) return;
    lobby.due = kNever;
    world.gate.send(Announcing{{lobby.watchers.begin(), lobby.watchers.end()}, proto::LobbyChanged{lobbyOf(world)}});
}

Handled handle(Call& call, const proto::LobbyWatch& /*request*/) {
    World& world = call.world;
    world.lobby.watchers.insert(call.connection.id);
    proto::LobbyShown shown{lobbyOf(world)};
    if (world.lobby.stale) lobbyChanged(world);
    return shown;
}

Handled handle(Call& call, const proto::LobbyUnwatch& /*request*/) {
    call.world.lobby.watchers.erase(call.connection.id);
    return proto::Done{};
}

}  // namespace noughts::core
