#pragma once

#include <map>

#include "server/core/tournaments/table.hpp"

namespace noughts::core {

/// The classes' weekly tournaments. Each opens shortly before its time. The next start follows from the date alone, so
/// neither downtime nor a wrong date leaves any to catch up with. Their organisers are held in memory.
class WeeklyTournaments {
public:
    explicit WeeklyTournaments(Games& games, TournamentTable& table) : games_(games), table_(table) {}

    /// Takes a row into memory, where its organiser must be. Nothing is stored.
    void adopt(WeeklyRow row);

    /// Replaces any that the model's class has.
    void set(TournamentRow model, WeekTime time);

    /// Also calls off one that has opened and not begun.
    void stop(ClassId classId);

    /// Stops those that the account has set, in classes that it no longer teaches or, if `all`, in every class.
    void stopThoseOf(const Account& account, bool all);

    /// Null if the class has none.
    [[nodiscard]] const WeeklyRow* of(ClassId classId) const;

    /// The start of the next one that has not opened.
    [[nodiscard]] Timestamp nextStart(const WeeklyRow& row) const;

    void tick();
    [[nodiscard]] Instant nextDue() const { return all_.empty() ? kNever : nextLook_; }

private:
    struct Weekly {
        WeeklyRow row;
        Timestamp start;  ///< The first that was not too long ago to begin, when this was last worked out.
    };

    void openIfDue(Weekly& weekly);
    void callOffWaiting(ClassId classId);
    void forget(ClassId classId);

    Games& games_;
    TournamentTable& table_;
    std::map<ClassId, Weekly> all_;
    PerAccount<std::vector<ClassId>> setBy_{games_.accounts.table.slots};
    Instant nextLook_;
};

}  // namespace noughts::core
