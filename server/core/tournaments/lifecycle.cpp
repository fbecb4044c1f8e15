#include "server/core/tournaments/course.hpp"

#include "server/core/tournaments/games.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

/// Sets its timers going. Breaks start again, and everyone gets time to come back.
void goOn(World& world, Tournament& tournament) {
    const Instant now = world.now.instant;
    wake(world, tournament, now);
    changed(world, tournament);
    if (!tournament.isRunning() || !world.isPlaying()) return;
    if (const auto& left = tournament.row.timeLeft) tournament.endsAt = now + *left;
    tournament.lastComingOrGoing = now;
    for (auto& [number, entrant] : tournament.entrants) {
        entrant.expectedTill = now + match::kAbsence;
        entrant.readyAt = tournament.row.isArena() && entrant.lastOpponent != 0 ? now + tournament.row.rest : now;
        lineUp(world, tournament, entrant);
    }
}

void halt(World& world, Tournament& tournament) {
    tournament.row.timeLeft = timeLeftOf(world, tournament);
    tournament.endsAt.reset();
    tournament.queue.clear();
    tournament.nextRoundAt.reset();
    tournament.isHeldUp = false;
    tournament.heldUpSince = kNever;
}

void fixStandings(World& world, Tournament& tournament) {
    for (const auto& [number, pairing] : tournament.playing) tournament.unstarted.push_back(pairing);
    for (PairingRow& pairing : std::exchange(tournament.unstarted, {})) {
        pairing.result = proto::PairingResult::Void;
        world.gate.store(pairing);
        countResult(tournament.row.format, pairing.result, tournament.entrants.at(pairing.players.x),
                    tournament.entrants.at(pairing.players.o));
    }
    tournament.playing.clear();
    tournament.ranking.clear();
    rankingOf(tournament);
    for (const auto& [number, entrant] : tournament.entrants) saveEntrant(world, entrant);
    TournamentRow& row = tournament.row;
    if (row.format == proto::TournamentFormat::RoundRobin || row.round > 0) row.rounds = row.round;
    tournament.roundsAhead = row.rounds.value_or(0) - row.round;
}

/// False if its time has come.
bool awaitOrganiser(World& world, Tournament& tournament) {
    constexpr Millis kLookAgain = std::chrono::hours(1);  // The date runs on in a stall, and the core's time does not.
    constexpr std::chrono::days kLife = limits::kUnattendedTournamentLife;
    const Millis left = tournament.row.stateSince + kLife - world.dateFor(kLife);
    if (left > Millis::zero()) wake(world, tournament, world.now.instant + std::min(left, kLookAgain));
    return left > Millis::zero();
}

/// False if it is to end.
bool lookAfter(World& world, Tournament& tournament) {
    if (!world.isPlaying()) return true;
    if (!tournament.isRunning()) return awaitOrganiser(world, tournament);
    if (world.now.instant < tournament.nextPortion) {
        wake(world, tournament, tournament.nextPortion);
        return true;
    }
    const bool goesOn = tournament.row.isArena() ? runArena(world, tournament) : runRounds(world, tournament);
    startGames(world, tournament);
    return goesOn;
}

}  // namespace

void setState(World& world, Tournament& tournament, proto::TournamentState state) {
    TournamentRow& row = tournament.row;
    halt(world, tournament);
    row.state = state;
    row.stateSince = world.now.date;
    if (tournament.isRunning() && !row.startedAt) {
        row.startedAt = world.now.date;
        countRounds(tournament);
    }
    if (row.isOver()) fixStandings(world, tournament);
    saveTournament(world, tournament);
    goOn(world, tournament);
    tellState(world, tournament);
    world.log("tournament {} {}: players={}", static_cast<std::int64_t>(row.id), proto::nameOf(state), row.players);
    if (!row.isOver()) return;
    sendNews(world, tournament);
    forgetTournament(world, tournament);
}

void adoptTournaments(World& world, const StoredTournaments& stored) {
    world.tournaments.last = stored.last;
    for (const StoredTournament& each : stored.unfinished) {
        Tournament& tournament = admitTournament(world, each.row);
        tournament.lastSerial = each.lastSerial;
        for (const EntrantRow& entrant : each.entrants) admitEntrant(world, tournament, entrant);
        for (const PairingRow& pairing : each.pairings) admitPairing(tournament, pairing);
        countRounds(tournament);
    }
    resumeTournaments(world);
}

void resumeTournaments(World& world) {
    for (auto& [id, tournament] : world.tournaments.all) goOn(world, tournament);
}

void saveArenaTimes(World& world) {
    for (auto& [id, tournament] : world.tournaments.all) {
        if (tournament.endsAt) saveTournament(world, tournament);
    }
}

void runTournaments(World& world) {
    Tournaments& tournaments = world.tournaments;
    if (tournaments.due() > world.now.instant) return;
    Tournament& tournament = tournaments.all.at(tournaments.timers.begin()->second);
    tournaments.timers.erase(tournaments.timers.begin());
    tournament.due = kNever;
    if (lookAfter(world, tournament)) {
        sendNews(world, tournament);
    } else {
        setState(world, tournament, proto::TournamentState::Over);
    }
}

void followInTournaments(World& world, const Account& account) {
    for (Tournament* tournament : account.tournaments) {
        changed(world, *tournament);
        Entrant* entrant = tournament->entrantOf(account.row.id);
        if (entrant != nullptr) claimName(world, *tournament, *entrant);
        defendName(world, *tournament, account);
        if (entrant == nullptr || entrant->hasLeft()) continue;
        entrant->expectedTill = world.now.instant + match::kAbsence;
        tournament->lastComingOrGoing = world.now.instant;
        lineUp(world, *tournament, *entrant);
    }
}

void leaveTournaments(World& world, const Account& account) {
    for (Tournament* tournament : std::vector(account.tournaments)) {
        if (Entrant* entrant = tournament->entrantOf(account.row.id); entrant != nullptr && account.row.banned) {
            removeEntrant(world, *tournament, *entrant);
        } else if (entrant != nullptr) {
            setNickname(world, *tournament, *entrant, {});
            setPart(world, *tournament, *entrant, Part::Withdrawn);
        }
        if (tournament->organiser != &account || tournament->isRunning()) continue;
        setState(world, *tournament,
                 tournament->isWaiting() ? proto::TournamentState::Over : proto::TournamentState::Running);
    }
}

}  // namespace noughts::core
