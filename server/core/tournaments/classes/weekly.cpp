#include "server/core/tournaments/classes/weekly.hpp"

#include "server/core/tournaments/classes/week_time.hpp"
#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/limits.hpp"

namespace noughts::core {

namespace {

constexpr auto kLatestWeeklyStart = std::chrono::floor<std::chrono::seconds>(limits::kLatestStart);

}  // namespace

void WeeklyTournaments::adopt(WeeklyRow row) {
    const ClassId classId = row.model.classId.value();
    const Account& organiser = games_.accounts.table.at(row.model.organiser);
    games_.accounts.table.hold(organiser);
    setBy_[organiser].push_back(classId);
    all_.emplace(classId, Weekly{.row = std::move(row)});
}

void WeeklyTournaments::set(TournamentRow model, WeekTime time) {
    const ClassId classId = model.classId.value();
    // A start that has just passed is not caught up with, and one that has opened does not open again.
    Timestamp lastStart = firstAfter(time, games_.runtime.date() - std::chrono::days(1));
    if (lastStart > games_.runtime.date()) lastStart = {};
    if (const WeeklyRow* former = of(classId)) {
        if (former->time == time) {
            lastStart = former->lastStart;
        } else {
            callOffWaiting(classId);
        }
        forget(classId);
    }
    adopt({std::move(model), std::move(time), lastStart});
    games_.runtime.gate.store(all_.at(classId).row);
    openIfDue(all_.at(classId));
    table_.classAudience.tellOfChange(classId);
}

void WeeklyTournaments::stop(ClassId classId) {
    if (of(classId) == nullptr) return;
    callOffWaiting(classId);
    forget(classId);
    games_.runtime.gate.store(DropWeekly{classId});
    table_.classAudience.tellOfChange(classId);
}

void WeeklyTournaments::stopThoseOf(const Account& account, bool all) {
    for (const ClassId classId : std::vector(setBy_[account])) {
        if (all || !account.teaches(classId)) stop(classId);
    }
}

const WeeklyRow* WeeklyTournaments::of(ClassId classId) const {
    const auto found = all_.find(classId);
    return found == all_.end() ? nullptr : &found->second.row;
}

Timestamp WeeklyTournaments::nextStart(const WeeklyRow& row) const {
    const Timestamp start = firstAfter(row.time, games_.runtime.date());
    return start == row.lastStart ? firstAfter(row.time, start) : start;
}

void WeeklyTournaments::tick() {
    if (nextDue() > games_.runtime.now()) return;
    nextLook_ = games_.runtime.now() + limits::kLookForWeeklies;
    for (auto& [classId, weekly] : all_) openIfDue(weekly);
}

void WeeklyTournaments::openIfDue(Weekly& weekly) {
    if (!games_.runtime.isPlaying()) return;
    WeeklyRow& row = weekly.row;
    const Timestamp date = games_.runtime.date();
    const bool hasDateGoneBack = weekly.start > date + std::chrono::weeks(1);
    if (weekly.start <= date - kLatestWeeklyStart || hasDateGoneBack)
        weekly.start = firstAfter(row.time, date - kLatestWeeklyStart);
    if (weekly.start == row.lastStart || date < weekly.start - limits::kWeeklyOpensBefore) return;
    if (!checkRoomInClass(table_, row.model.classId.value())) return;
    row.lastStart = weekly.start;
    games_.runtime.gate.store(row);
    TournamentRow opened = row.model;
    opened.startsAt = weekly.start;
    opened.isWeekly = true;
    openTournament(games_, table_, std::move(opened));
}

void WeeklyTournaments::callOffWaiting(ClassId classId) {
    for (Tournament* each : table_.of(classId)) {
        if (each->row.isWeekly && each->isWaiting()) setState(*each, proto::TournamentState::Over);
    }
}

void WeeklyTournaments::forget(ClassId classId) {
    const Account& organiser = games_.accounts.table.at(all_.at(classId).row.model.organiser);
    std::erase(setBy_[organiser], classId);
    games_.accounts.table.release(organiser);
    all_.erase(classId);
}

}  // namespace noughts::core
