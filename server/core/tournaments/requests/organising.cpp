// What an organiser can do, and an admin in their place.

#include "proto/tournaments/organising.hpp"
#include "server/core/call.hpp"
#include "server/core/names.hpp"
#include "server/core/tournaments/course.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/games.hpp"

namespace noughts::core {

namespace {

using proto::TournamentState;

proto::Error notTheOrganiser() {
    return refusal(ErrorCode::Forbidden, "Only this tournament's organiser can do that.");
}

/// The unfinished tournament of this code, if the sender may direct it; else `forbidden`, or `ifOver`.
Step<Tournament*> ownTournament(Call& call, std::string_view code, proto::Answer ifOver = tournamentIsOver()) {
    if (Tournament* found = tournamentInMemory(call.world, code)) {
        if (found->organiser != &call.sender() && !isAdmins(call)) return stop(notTheOrganiser());
        return found;
    }
    const auto finished = finishedTournament(call, code);
    if (!finished) return stop(finished.error());
    if (!finished->yours && !isAdmins(call)) return stop(notTheOrganiser());
    return stop(std::move(ifOver));
}

Handled direct(Call& call, Tournament& tournament, TournamentState state, std::string_view deed) {
    if (tournament.row.state == state) return proto::Done{};
    if (tournament.organiser != &call.sender()) recordTournamentAct(call, deed, tournament.row.code);
    setState(call.world, tournament, state);
    return proto::Done{};
}

Handled directStarted(Call& call, std::string_view code, TournamentState state, std::string_view deed) {
    const auto found = ownTournament(call, code);
    if (!found) return found.error();
    if ((*found)->isWaiting()) return refusal(ErrorCode::Forbidden, "This tournament has not begun. Start it first.");
    return direct(call, **found, state, deed);
}

/// Null if no line of the standings fits.
Entrant* entrantToRemove(Tournament& tournament, const proto::TournamentRemove& request) {
    const auto key = nameKey(request.name);
    const bool wantsDeleted = key == nameKey(kDeletedName);
    for (auto& [number, entrant] : tournament.entrants) {
        if (entrant.part == Part::Removed || request.number.value_or(number) != number) continue;
        if (entrant.holder->row.deleted ? wantsDeleted : entrant.nameKey == key) return &entrant;
    }
    return nullptr;
}

}  // namespace

Handled handle(Call& call, const proto::TournamentStart& request) {
    const auto found = ownTournament(call, request.code);
    if (!found) return found.error();
    Tournament& tournament = **found;
    if (!tournament.isWaiting()) return proto::Done{};
    if (!tournament.row.isArena() && tournament.row.players < 2) {
        return refusal(ErrorCode::Forbidden, "This tournament needs two players. Start it when they have joined.");
    }
    return direct(call, tournament, TournamentState::Running, "started");
}

Handled handle(Call& call, const proto::TournamentPause& request) {
    return directStarted(call, request.code, TournamentState::Paused, "paused");
}

Handled handle(Call& call, const proto::TournamentResume& request) {
    return directStarted(call, request.code, TournamentState::Running, "resumed");
}

Handled handle(Call& call, const proto::TournamentEnd& request) {
    const auto found = ownTournament(call, request.code, proto::Done{});
    if (!found) return found.error();
    return direct(call, **found, TournamentState::Over, "ended");
}

Handled handle(Call& call, const proto::TournamentRemove& request) {
    const auto found = ownTournament(call, request.code);
    if (!found) return found.error();
    Tournament& tournament = **found;
    Entrant* entrant = entrantToRemove(tournament, request);
    if (entrant == nullptr) return noSuchEntrant();
    if (tournament.organiser != &call.sender()) recordTournamentAct(call, "removed a player from", tournament.row.code);
    removeEntrant(call.world, tournament, *entrant);
    return proto::Done{};
}

}  // namespace noughts::core
