#include "server/core/matchmaking/lobby.hpp"

#include <algorithm>

#include "server/core/matchmaking/limits.hpp"
#include "server/core/matchmaking/queue.hpp"

namespace noughts::core {

bool Lobby::isPlaying(const Account& account) const {
    // A game that waits for its player to come back to it is saved, and not being played.
    const auto isLookedAt = [&](const Game* game) {
        return !game->isOver() && !game->isByDays() &&
               games_.attention.looksAt(game->isOnline() ? account : *game->movers.x, game->number());
    };
    return games_.table.isOnTheClock(account) || std::ranges::any_of(games_.table.gamesOf(account), isLookedAt);
}

const proto::Lobby& Lobby::view(const Queue& queue) {
    if (!isStale_ || runtime_.now() < viewAt_ + limits::kLobbyInterval) return view_;
    view_ = {.online = online(), .waiting = queue.longestWaiting(limits::kLobbyEntries)};
    for (const Account* account : online_) {
        if (view_.players.size() < limits::kLobbyEntries) view_.players.push_back(account->user());
        if (isPlaying(*account)) ++view_.playing;
    }
    isStale_ = false;
    viewAt_ = runtime_.now();
    return view_;
}

void Lobby::changed() {
    isStale_ = true;
    if (!watchers_.empty()) due_ = std::max(runtime_.now(), viewAt_ + limits::kLobbyInterval);
}

proto::Lobby Lobby::watch(const Connection& connection, const Queue& queue) {
    watchers_.insert(connection.id);
    proto::Lobby shown = view(queue);
    if (isStale_) changed();
    return shown;
}

void Lobby::tick(const Queue& queue) {
    if (due_ > runtime_.now()) return;
    due_ = kNever;
    runtime_.gate.send(SendEvent{{watchers_.begin(), watchers_.end()}, proto::LobbyChanged{view(queue)}});
}

}  // namespace noughts::core
