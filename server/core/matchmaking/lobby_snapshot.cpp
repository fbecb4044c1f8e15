#include "server/core/matchmaking/lobby_snapshot.hpp"

#include "server/core/matchmaking/limits.hpp"

namespace noughts::core {

Circle circleOf(const Account* account) {
    if (account == nullptr) return {};
    Circle circle{.sheltered = account->row.sheltered};
    for (const Membership& each : account->memberships) {
        if (each.isActive()) circle.classes.push_back(each.classId);
    }
    return circle;
}

void LobbySnapshot::addPlayer(const Account& account, bool isPlaying) {
    const auto addTo = [&, place = added_++](Group& group) {
        group.players[place] = {account.user(), isPlaying, account.row.sheltered};
    };
    for (const ClassId id : circleOf(&account).classes) addTo(classes_[id]);
    if (account.row.sheltered) return;
    if (open_.players.size() < limits::kLobbyEntries) addTo(open_);
    ++openOnline_;
    if (isPlaying) ++openPlaying_;
}

void LobbySnapshot::addWaiting(const Account& account, const proto::Waiting& waiting) {
    const int place = added_++;
    for (const ClassId id : circleOf(&account).classes) classes_[id].waiting[place] = waiting;
    if (!account.row.sheltered && open_.waiting.size() < limits::kLobbyEntries) open_.waiting[place] = waiting;
}

proto::Lobby LobbySnapshot::viewFor(const Circle& circle) const {
    Group shown = circle.sheltered ? Group{} : open_;
    for (const ClassId id : circle.classes) {
        const auto found = classes_.find(id);
        if (found == classes_.end()) continue;
        shown.players.insert(found->second.players.begin(), found->second.players.end());
        shown.waiting.insert(found->second.waiting.begin(), found->second.waiting.end());
    }
    proto::Lobby view =
        circle.sheltered ? proto::Lobby{} : proto::Lobby{.online = openOnline_, .playing = openPlaying_};
    for (const auto& [place, player] : shown.players) {
        if (view.players.size() < limits::kLobbyEntries) view.players.push_back(player.user);
        const bool isCounted = !circle.sheltered && !player.sheltered;
        if (isCounted) continue;
        ++view.online;
        if (player.isPlaying) ++view.playing;
    }
    for (const auto& [place, waiting] : shown.waiting) {
        if (view.waiting.size() < limits::kLobbyEntries) view.waiting.push_back(waiting);
    }
    return view;
}

}  // namespace noughts::core
