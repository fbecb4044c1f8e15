// What an organiser can do, and an admin in their place.
#include "proto/tournaments/organising.hpp"
#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/results.hpp"

namespace noughts::core {

namespace {

using proto::TournamentState;

Stop notTheOrganiser() {
    return refuse(ErrorCode::Forbidden, phrase("organiser_only", "Only this tournament's organiser can do that."));
}

/// The tournament of this code, if the sender may direct it; else `forbidden`. Null for one that is over.
Attempt<Tournament*> ownTournament(Tournaments& tournaments, Call& call, std::string_view code) {
    Tournament* live = TRY(liveTournament(tournaments, call, code));
    bool isOrganiser = live != nullptr && viewerOf(call).runs(live->row);
    if (live == nullptr) isOrganiser = TRY(finishedTournament(call, code)).yours;
    if (!isOrganiser && !call.isFromAdmin()) return notTheOrganiser();
    return live;
}

/// The same, but it refuses one that is over.
Attempt<Tournament*> ownUnfinished(Tournaments& tournaments, Call& call, std::string_view code) {
    Tournament* live = TRY(ownTournament(tournaments, call, code));
    if (live == nullptr) return tournamentIsOver();
    return live;
}

Response direct(Tournaments& tournaments, Call& call, Tournament& tournament, TournamentState state,
                std::string_view deed) {
    if (tournament.row.state == state) return proto::Done{};
    if (!viewerOf(call).runs(tournament.row)) reportAdmin(tournaments, call, deed, tournament.row.code);
    setState(tournament, state);
    return proto::Done{};
}

Response directStarted(Tournaments& tournaments, Call& call, std::string_view code, TournamentState state,
                       std::string_view deed) {
    Tournament& tournament = *TRY(ownUnfinished(tournaments, call, code));
    if (tournament.isWaiting())
        return refuse(ErrorCode::Forbidden,
                      phrase("tournament_not_begun", "This tournament has not begun. Start it first."));
    return direct(tournaments, call, tournament, state, deed);
}

/// Null if no line of the standings fits.
Entrant* entrantToRemove(Tournament& tournament, const proto::TournamentRemove& request) {
    const auto key = nameKey(request.name);
    const bool wantsDeleted = key == nameKey(kDeletedName);
    for (auto& [number, entrant] : tournament.entrants) {
        if (entrant.part == Participation::Removed || request.number.value_or(number) != number) continue;
        if (entrant.holder->row.deleted ? wantsDeleted : entrant.nameKey == key) return &entrant;
    }
    return nullptr;
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentStart& request) {
    Tournament& tournament = *TRY(ownUnfinished(tournaments, call, request.code));
    if (!tournament.isWaiting()) return proto::Done{};
    if (!tournament.row.isArena() && tournament.row.players < 2) {
        return refuse(ErrorCode::Forbidden,
                      phrase("too_few_players", "This tournament needs two players. Start it when they have joined."));
    }
    return direct(tournaments, call, tournament, TournamentState::Running, "started");
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentPause& request) {
    return directStarted(tournaments, call, request.code, TournamentState::Paused, "paused");
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentResume& request) {
    return directStarted(tournaments, call, request.code, TournamentState::Running, "resumed");
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentEnd& request) {
    Tournament* found = TRY(ownTournament(tournaments, call, request.code));
    if (found == nullptr) return proto::Done{};
    return direct(tournaments, call, *found, TournamentState::Over, "ended");
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentRemove& request) {
    Tournament& tournament = *TRY(ownUnfinished(tournaments, call, request.code));
    Entrant* entrant = entrantToRemove(tournament, request);
    if (entrant == nullptr) return noSuchEntrant();
    if (!viewerOf(call).runs(tournament.row))
        reportAdmin(tournaments, call, "removed a player from", tournament.row.code);
    removeEntrant(tournament, *entrant);
    return proto::Done{};
}

}  // namespace noughts::core
