#include "server/core/tournaments/lifecycle.hpp"

#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "server/core/tournaments/knockout/knockout.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/set_time.hpp"
#include "server/core/tournaments/table.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

void stopTimers(Tournament& tournament) {
    tournament.row.timeLeft = timeLeftOf(tournament);
    tournament.endsAt.reset();
    tournament.queue.clear();
    tournament.nextRoundAt.reset();
    tournament.isHeldUp = false;
    tournament.heldUpSince = kNever;
}

void finaliseStandings(Tournament& tournament) {
    for (const auto& [number, pairing] : tournament.playing) tournament.unstarted.push_back(pairing);
    for (PairingRow& pairing : std::exchange(tournament.unstarted, {})) {
        pairing.result = proto::PairingResult::Void;
        tournament.runtime.gate.store(pairing);
        if (tournament.row.isKnockout()) tournament.history[pairing.serial] = pairing;
        countResult(tournament.row.format, pairing.result, tournament.entrants.at(pairing.players.x),
                    tournament.entrants.at(pairing.players.o));
    }
    tournament.playing.clear();
    tournament.ranking.clear();
    rankingOf(tournament);
    for (const auto& [number, entrant] : tournament.entrants) saveEntrant(tournament, entrant);
    TournamentRow& row = tournament.row;
    if (row.isArena()) tournament.runtime.gate.store(DropPairs{row.id});
    if (row.format == proto::TournamentFormat::RoundRobin || (row.round > 0 && !row.isKnockout()))
        row.rounds = row.round;
    tournament.roundsAhead = row.rounds.value_or(0) - row.round;
}

/// False if its time has come.
bool awaitOrganiser(Tournament& tournament) {
    constexpr Millis kLookAgain = std::chrono::hours(1);  // The date runs on in a stall, and the core's time does not.
    constexpr std::chrono::days kLife = limits::kUnattendedTournamentLife;
    const TournamentRow& row = tournament.row;
    if (row.isWeekly && tournament.isWaiting() && tournament.hasMissedItsTime) return false;
    const Timestamp since = tournament.isWaiting() ? row.startsAt.value_or(row.stateSince) : row.stateSince;
    const Millis left = since + kLife - tournament.runtime.dateFor(kLife);
    if (left > Millis::zero()) tournament.wakeAt(tournament.runtime.now() + std::min(left, kLookAgain));
    return left > Millis::zero();
}

bool runFormat(Tournament& tournament) {
    if (tournament.row.isKnockout()) return runKnockout(tournament);
    return tournament.row.isArena() ? runArena(tournament) : runRounds(tournament);
}

/// Gives everyone time to come back.
void expectEveryone(Tournament& tournament) {
    for (auto& [number, entrant] : tournament.entrants)
        entrant.expectedTill = tournament.runtime.now() + match::kAbsence;
}

void runTimers(Tournament& tournament) {
    const Instant now = tournament.runtime.now();
    tournament.wakeAt(now);
    changed(tournament);
    if (!tournament.isRunning() || !tournament.runtime.isPlaying()) return;
    if (const auto& left = tournament.row.timeLeft) tournament.endsAt = now + *left;
    tournament.lastComingOrGoing = now;
    for (auto& [number, entrant] : tournament.entrants) {
        entrant.readyAt =
            tournament.row.restsEachPlayer() && entrant.lastOpponent != 0 ? now + tournament.row.rest : now;
        enqueue(tournament, entrant);
    }
}

/// False if it is to end.
bool advance(Tournament& tournament) {
    if (!tournament.runtime.isPlaying()) return true;
    if (isDueToStart(tournament)) setState(tournament, proto::TournamentState::Running);
    if (!tournament.isRunning()) return awaitOrganiser(tournament);
    if (tournament.runtime.now() < tournament.nextPortion) {
        tournament.wakeAt(tournament.nextPortion);
        return true;
    }
    const bool goesOn = runFormat(tournament);
    startGames(tournament);
    return goesOn;
}

}  // namespace

Attempt<> checkRoomOnServer(const TournamentTable& table) {
    if (table.all().size() < limits::kTournaments) return {};
    return refuse(ErrorCode::TooMany, phrase("server_has_too_many_tournaments",
                                             "This server has too many tournaments just now. Try again later."));
}

Attempt<> checkRoomInClass(const TournamentTable& table, ClassId classId) {
    if (table.of(classId).size() < limits::kTournamentsOfAClass) return checkRoomOnServer(table);
    return refuse(ErrorCode::TooMany,
                  phrase("class_has_too_many_tournaments", "This class has 5 unfinished tournaments. End one first."));
}

Tournament& openTournament(Games& games, TournamentTable& table, TournamentRow row) {
    Runtime& runtime = games.runtime;
    row.id = table.newId();
    // A class's code is no secret, so it need not be drawn and looked for on disk. No drawn code has a vowel.
    if (row.classId) row.code = fmt::format("A{:08}", static_cast<std::int64_t>(row.id));
    row.createdAt = row.stateSince = runtime.date();
    row.openingSeed = std::bit_cast<std::int64_t>(runtime.random.bits());
    if (row.minutes) row.timeLeft = std::chrono::minutes(*row.minutes);
    Tournament& tournament = table.add(std::move(row));
    runtime.log(fmt::format(R"(tournament {} created: format={} variant={} by="{}")",
                            static_cast<std::int64_t>(tournament.row.id), proto::nameOf(tournament.row.format),
                            rules::nameOf(tournament.row.variant), tournament.organiser->row.name));
    saveTournament(tournament);
    if (tournament.row.classId) table.classAudience.tellOfChange(*tournament.row.classId);
    return tournament;
}

void setState(Tournament& tournament, proto::TournamentState state) {
    TournamentRow& row = tournament.row;
    stopTimers(tournament);
    row.state = state;
    row.stateSince = tournament.runtime.date();
    // With a set time, some have joined days ago. Those who are not there at the start are not waited for.
    if (row.startedAt || !row.startsAt) expectEveryone(tournament);
    if (tournament.isRunning() && !row.startedAt) {
        if (row.isKnockout()) drawBracket(tournament);
        row.startedAt = tournament.runtime.date();
        countRounds(tournament);
    }
    if (row.isOver()) finaliseStandings(tournament);
    saveTournament(tournament);
    runTimers(tournament);
    tellState(tournament);
    tournament.runtime.log(fmt::format("tournament {} {}: players={}", static_cast<std::int64_t>(row.id),
                                       proto::nameOf(state), row.players));
    if (!row.isOver()) return;
    sendUpdates(tournament);
    tournament.table.remove(tournament);
}

void startTimers(Tournament& tournament) {
    tournament.earliestStart = tournament.runtime.now() + match::kAbsence;
    if (tournament.isRunning()) expectEveryone(tournament);
    runTimers(tournament);
}

void tick(Tournament& tournament) {
    if (advance(tournament)) return sendUpdates(tournament);
    setState(tournament, proto::TournamentState::Over);
}

}  // namespace noughts::core
