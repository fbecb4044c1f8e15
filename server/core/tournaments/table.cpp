#include "server/core/tournaments/table.hpp"

#include <algorithm>

#include "server/core/accounts/secrets.hpp"
#include "server/core/tournaments/limits.hpp"

namespace noughts::core {

void Tournament::wakeAt(Instant time) {
    if (time >= due) return;
    table.timers_.erase({due, row.id});
    table.timers_.emplace(time, row.id);
    due = time;
}

Tournament& TournamentTable::takeDue() {
    const auto [due, id] = timers_.extract(timers_.begin()).value();
    Tournament& tournament = all_.at(id);
    invariant(std::exchange(tournament.due, kNever) == due, "a tournament has one timer");
    return tournament;
}

Tournament& TournamentTable::add(TournamentRow row) {
    const TournamentId id = row.id;
    Tournament& tournament = all_.emplace(id, Tournament{games_.runtime, games_, *this, std::move(row)}).first->second;
    invariant(byCode_.emplace(tournament.row.code, &tournament).second, "no two tournaments have one code");
    tournament.organiser = &games_.accounts.table.at(tournament.row.organiser);
    hold(*tournament.organiser, tournament);
    if (tournament.row.classId) ofClass_[{*tournament.row.classId, id}] = &tournament;
    tournament.roundsAhead = tournament.row.rounds.value_or(0);
    tournament.wakeAt(games_.runtime.now());
    return tournament;
}

void TournamentTable::remove(Tournament& tournament) {
    for (const auto& [number, entrant] : tournament.entrants) {
        release(*entrant.holder, tournament);
        if (entrant.owner != nullptr) games_.accounts.table.release(*entrant.owner);
    }
    release(*tournament.organiser, tournament);
    for (const auto& [id, told] : tournament.watchers)
        std::erase(watched_[games_.runtime.connections.at(id)], &tournament);
    entrants_ -= static_cast<int>(tournament.entrants.size());
    timers_.erase({tournament.due, tournament.row.id});
    if (tournament.row.classId) ofClass_.erase({*tournament.row.classId, tournament.row.id});
    byCode_.erase(tournament.row.code);
    all_.erase(TournamentId{tournament.row.id});
}

Tournament* TournamentTable::findByCode(std::string_view code) const {
    return lookUp(byCode_, bareCode(code));
}

std::vector<Tournament*> TournamentTable::of(ClassId classId) const {
    std::vector<Tournament*> found;
    for (auto each = ofClass_.lower_bound({classId, {}}); each != ofClass_.end() && each->first.first == classId;
         ++each)
        found.push_back(each->second);
    return found;
}

void TournamentTable::hold(const Account& account, Tournament& tournament) {
    if (std::ranges::count(of(account), &tournament) > 0) return;
    ofAccount_[account].push_back(&tournament);
    games_.accounts.table.hold(account);
}

void TournamentTable::release(const Account& account, Tournament& tournament) {
    if (std::erase(ofAccount_[account], &tournament) > 0) games_.accounts.table.release(account);
}

bool TournamentTable::watch(const Connection& connection, Tournament& tournament, std::optional<proto::Entrant> entry) {
    if (!tournament.watchers.contains(connection.id)) {
        if (std::ssize(watched_[connection]) >= limits::kWatchedTournaments) return false;
        watched_[connection].push_back(&tournament);
    }
    tournament.watchers[connection.id] = std::move(entry);
    return true;
}

void TournamentTable::unwatch(const Connection& connection, Tournament& tournament) {
    tournament.watchers.erase(connection.id);
    std::erase(watched_[connection], &tournament);
}

void TournamentTable::unwatchAll(const Connection& connection) {
    while (!watched_[connection].empty()) unwatch(connection, *watched_[connection].back());
}

void TournamentTable::unwatchOthers(const Connection& connection, const Account* account) {
    for (Tournament* watched : std::vector(watched_[connection])) {
        if (account == nullptr || std::ranges::count(of(*account), watched) == 0) unwatch(connection, *watched);
    }
}

}  // namespace noughts::core
