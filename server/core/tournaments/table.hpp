#pragma once

#include <map>
#include <set>
#include <unordered_map>

#include "server/core/tournaments/classes/audience.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// The unfinished tournaments, with their timers and watchers. It holds their players and organisers in memory.
class TournamentTable {
public:
    TournamentTable(Games& games, TournamentId last)
        : classAudience(games.accounts), games_(games), ofAccount_(games.accounts.table.slots), last_(last) {}

    /// Takes a row into memory, where its organiser must be. Nothing is stored.
    Tournament& add(TournamentRow row);
    void remove(Tournament& tournament);

    [[nodiscard]] TournamentId newId() { return last_ = TournamentId{static_cast<std::int64_t>(last_) + 1}; }
    [[nodiscard]] TournamentId last() const { return last_; }
    [[nodiscard]] std::map<TournamentId, Tournament>& all() { return all_; }
    [[nodiscard]] const std::map<TournamentId, Tournament>& all() const { return all_; }

    /// Null unless an unfinished tournament has this code, as it was typed.
    [[nodiscard]] Tournament* findByCode(std::string_view code) const;

    /// Those that the account is in or runs.
    [[nodiscard]] const std::vector<Tournament*>& of(const Account& account) const { return ofAccount_[account]; }
    /// Those of a class, oldest first.
    [[nodiscard]] std::vector<Tournament*> of(ClassId classId) const;
    void hold(const Account& account, Tournament& tournament);
    void release(const Account& account, Tournament& tournament);

    [[nodiscard]] int entrants() const { return entrants_; }
    void countEntrants(int change) { entrants_ += change; }

    /// False if the connection watches as many as it may. `entry` is the one that it has just been shown.
    [[nodiscard]] bool watch(const Connection& connection, Tournament& tournament, std::optional<proto::Entrant> entry);
    void unwatch(const Connection& connection, Tournament& tournament);
    void unwatchAll(const Connection& connection);

    /// The same, but for those that the account is in or runs.
    void unwatchOthers(const Connection& connection, const Account* account);

    [[nodiscard]] Instant nextDue() const { return timers_.empty() ? kNever : timers_.begin()->first; }

    /// Stops the earliest timer, and gives its tournament.
    [[nodiscard]] Tournament& takeDue();

    ClassAudience classAudience;

private:
    friend struct Tournament;

    Games& games_;
    std::map<TournamentId, Tournament> all_;
    std::unordered_map<std::string, Tournament*> byCode_;
    PerAccount<std::vector<Tournament*>> ofAccount_;
    std::map<std::pair<ClassId, TournamentId>, Tournament*> ofClass_;
    PerConnection<std::vector<Tournament*>> watched_{games_.runtime.connections.slots};
    std::set<std::pair<Instant, TournamentId>> timers_;
    int entrants_ = 0;
    TournamentId last_;
};

}  // namespace noughts::core
