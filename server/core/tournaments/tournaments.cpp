#include "server/core/tournaments/tournaments.hpp"

#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/results.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

/// Without its organiser, a tournament that waits would never start, and one that is paused would never go on.
void goOnWithoutOrganiser(Tournament& tournament) {
    if (tournament.isRunning()) return;
    setState(tournament, tournament.isWaiting() ? proto::TournamentState::Over : proto::TournamentState::Running);
}

void withdrawSheltered(Tournament& tournament, const Account& pupil) {
    if (Entrant* entrant = tournament.entrantOf(pupil.id()))
        setParticipation(tournament, *entrant, Participation::Withdrawn);
    changed(tournament);
    if (tournament.organiser == &pupil) goOnWithoutOrganiser(tournament);
}

}  // namespace

void Tournaments::adopt(const StoredTournaments& stored) {
    for (const StoredTournament& each : stored.unfinished) {
        Tournament& tournament = table.add(each.row);
        tournament.lastSerial = each.lastSerial;
        for (const EntrantRow& entrant : each.entrants) addEntrant(tournament, entrant);
        for (const PairingRow& pairing : each.pairings) addPairing(tournament, pairing);
        for (const PairRow& pair : each.pairs) tournament.pairs.adopt(pair);
        countRounds(tournament);
    }
    for (const WeeklyRow& row : stored.weekly) weekly.adopt(row);
}

void Tournaments::resumeAll() {
    for (auto& [id, tournament] : table.all()) startTimers(tournament);
}

void Tournaments::saveArenaTimes() {
    for (auto& [id, tournament] : table.all()) {
        if (tournament.endsAt) saveTournament(tournament);
    }
}

void Tournaments::tick() {
    weekly.tick();
    if (table.nextDue() <= games.runtime.now()) core::tick(table.takeDue());
}

void Tournaments::presenceChanged(const Account& account) {
    table.classAudience.update(account);
    for (const AccountId id : account.bots) {
        const Account* bot = games.accounts.table.find(id);
        if (bot == nullptr) continue;
        for (Tournament* tournament : table.of(*bot)) changed(*tournament);
    }
    for (Tournament* tournament : table.of(account)) {
        changed(*tournament);
        Entrant* entrant = tournament->entrantOf(account.id());
        if (entrant != nullptr) claimName(*tournament, *entrant);
        defendName(*tournament, account);
        if (entrant == nullptr || entrant->hasLeft()) continue;
        entrant->expectedTill = games.runtime.now() + match::kAbsence;
        tournament->lastComingOrGoing = games.runtime.now();
        enqueue(*tournament, *entrant);
    }
}

void Tournaments::classesChanged(const Account& account) {
    table.classAudience.update(account);
    weekly.stopThoseOf(account, false);
    for (const Membership& each : account.memberships) {
        if (each.classArchived) endAllOf(each.classId);
    }
    const TournamentViewer viewer = viewerOf(&account);
    for (Tournament* tournament : std::vector(table.of(account))) {
        if (!tournament->row.classId) {
            if (account.row.sheltered) withdrawSheltered(*tournament, account);
            continue;
        }
        Entrant* entrant = tournament->entrantOf(account.id());
        if (entrant == nullptr || viewer.maySee(tournament->row)) continue;
        if (tournament->isWaiting()) {
            setParticipation(*tournament, *entrant, Participation::Withdrawn);
        } else {
            removeEntrant(*tournament, *entrant);
        }
    }
}

void Tournaments::classDeleted(ClassId classId) {
    endAllOf(classId);
    games.runtime.gate.store(DisownTournaments{classId});
}

void Tournaments::endAllOf(ClassId classId) {
    weekly.stop(classId);
    for (Tournament* tournament : table.of(classId)) setState(*tournament, proto::TournamentState::Over);
}

void Tournaments::takeOver(const Account& guest, const Account& person) {
    games.runtime.gate.store(HandOverTournaments{guest.id(), person.id()});
    for (Tournament* tournament : std::vector(table.of(guest))) {
        if (tournament->organiser == &guest) handOver(*tournament, person);
    }
}

void Tournaments::withdraw(const Account& account) {
    weekly.stopThoseOf(account, true);
    for (Tournament* tournament : std::vector(table.of(account))) {
        if (Entrant* entrant = tournament->entrantOf(account.id()); entrant != nullptr && account.row.banned) {
            removeEntrant(*tournament, *entrant);
        } else if (entrant != nullptr) {
            setNickname(*tournament, *entrant, {});
            setParticipation(*tournament, *entrant, Participation::Withdrawn);
        }
        if (tournament->organiser == &account && !tournament->row.classId) goOnWithoutOrganiser(*tournament);
    }
}

Tournament* Tournaments::awaiting(const Game& game) {
    const TournamentLink* link = linkIn(game.setup);
    const auto found = link != nullptr ? table.all().find(link->tournament) : table.all().end();
    return found != table.all().end() && found->second.playing.contains(game.number()) ? &found->second : nullptr;
}

void Tournaments::countResultOf(const Game& game) {
    if (Tournament* tournament = awaiting(game)) countGame(*tournament, game);
}

void Tournaments::countMissedFirstMove(const Game& game) {
    if (Tournament* tournament = awaiting(game)) countNoShow(*tournament, game);
}

void Tournaments::countAutomaticMove(const Game& game) {
    if (const Tournament* tournament = awaiting(game))
        ++tournament->entrantOf(game.seated[game.match.toMove()]->id())->automaticMoves;
}

bool Tournaments::inheritsInterruption(const Game& game) const {
    const TournamentLink* link = linkIn(game.setup);
    return link != nullptr && link->tournament <= lastInterrupted_;
}

Attempt<> Tournaments::checkMayRematch(const Game& game) const {
    const TournamentLink* link = linkIn(game.setup);
    if (link == nullptr || !table.all().contains(link->tournament)) return {};
    return refuse(ErrorCode::Forbidden,
                  phrase("rematch_in_tournament", "The tournament chooses your next game. Ask again when it is over."));
}

std::optional<std::string> Tournaments::nicknameAt(const Game& game, Side side) {
    const TournamentLink* link = linkIn(game.setup);
    return link != nullptr && !link->nicknames[side].empty() ? std::optional(link->nicknames[side]) : std::nullopt;
}

std::optional<proto::GameTournament> Tournaments::shownIn(const Game& game, const Account* viewer) {
    const TournamentLink* link = linkIn(game.setup);
    if (link == nullptr) return std::nullopt;
    const bool runsIt = viewer != nullptr && (viewer->row.admin || viewer->id() == link->organiser);
    const Membership* member = viewer != nullptr && link->classId ? viewer->membershipIn(*link->classId) : nullptr;
    const bool mayKnow =
        link->classId ? member != nullptr && followsClass(*member) : link->isPublic || game.includes(viewer) || runsIt;
    return proto::GameTournament{mayKnow ? std::optional(shownCode(link->code)) : std::nullopt, link->round};
}

}  // namespace noughts::core
