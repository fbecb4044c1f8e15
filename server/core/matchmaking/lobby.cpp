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

const LobbySnapshot& Lobby::snapshot(const Queue& queue) {
    if (snapshot_ && (!isStale_ || runtime_.now() < viewAt_ + limits::kLobbyInterval)) return *snapshot_;
    snapshot_ = LobbySnapshot();
    for (const Account* account : online_) snapshot_->addPlayer(*account, isPlaying(*account));
    for (const QueueEntry* entry : queue.byWait()) {
        snapshot_->addWaiting(*entry->account, {entry->account->user(), rules::nameOf(entry->terms.variant),
                                                entry->terms.time.value(), entry->rated});
    }
    isStale_ = false;
    viewAt_ = runtime_.now();
    return *snapshot_;
}

Circle Lobby::circleAt(const Connection& connection) const {
    return circleOf(games_.accounts.sessions.accountOf(connection));
}

void Lobby::changed() {
    isStale_ = true;
    if (!watchers_.empty()) due_ = std::max(runtime_.now(), viewAt_ + limits::kLobbyInterval);
}

void Lobby::classesChanged(const Account& account) {
    if (!account.isConnected()) return;
    snapshot_.reset();
    changed();
}

proto::Lobby Lobby::watch(const Connection& connection, const Queue& queue) {
    watchers_.insert(connection.id);
    proto::Lobby shown = snapshot(queue).viewFor(circleAt(connection));
    if (isStale_) changed();
    return shown;
}

void Lobby::tick(const Queue& queue) {
    if (due_ > runtime_.now()) return;
    due_ = kNever;
    std::map<Circle, std::vector<ConnectionId>> circles;
    for (const ConnectionId id : watchers_) circles[circleAt(runtime_.connections.at(id))].push_back(id);
    for (auto& [circle, to] : circles) {
        runtime_.gate.send(SendEvent{std::move(to), proto::LobbyChanged{snapshot(queue).viewFor(circle)}});
    }
}

}  // namespace noughts::core
