#include "server/core/tournaments/roster.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "proto/tournaments/entering.hpp"
#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/names/text.hpp"
#include "server/core/tournaments/knockout/bracket.hpp"
#include "server/core/tournaments/pairing/planning.hpp"
#include "server/core/tournaments/table.hpp"
#include "server/core/tournaments/updates.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

std::string keyOfShownName(const Entrant& entrant) {
    if (entrant.part == Participation::Removed) return {};
    return entrant.nickname.empty() ? entrant.holder->row.nameKey : nameKey(entrant.nickname).value();
}

/// Those whose shown name is this one, or a lookalike.
std::set<int> numbersNamedLike(const Tournament& tournament, const std::string& name) {
    std::set<int> numbers;
    const auto same = tournament.byName.find(nameKey(name).value());
    if (same != tournament.byName.end()) numbers.insert(same->second->number);
    const std::string look = lookOf(name);
    const auto end = tournament.byLook.end();
    for (auto each = tournament.byLook.lower_bound({look, 0}); each != end && each->first == look; ++each) {
        const Entrant& entrant = tournament.entrants.at(each->second);
        if (areLookalikes(name, shownName(entrant, entrant.holder->row))) numbers.insert(entrant.number);
    }
    return numbers;
}

std::string withFreeNumber(const Tournament& tournament, std::string name) {
    for (int number = 2;; ++number) {
        const std::string suffix = fmt::format(" {}", number);
        while (codePoints(name) + suffix.size() > kLongestPlayerName) dropLastCodePoint(name);
        std::string numbered = tidied(name) + suffix;
        if (!isNameTaken(tournament, numbered, nullptr)) return numbered;
    }
}

/// Puts a nickname into the account's games of the tournament with this code, as far as they are in memory.
void showNickname(const Games& games, const Account& account, const std::string& code, const std::string& nickname) {
    for (Game* game : games.table.gamesOf(account)) {
        TournamentLink* link = linkIn(game->setup);
        if (link != nullptr && link->code == code)
            link->nicknames[game->seated.x == &account ? Side::X : Side::O] = nickname;
    }
}

void rosterChanged(Tournament& tournament) {
    tournament.ranking.clear();
    countRounds(tournament);
    saveTournament(tournament);
    changed(tournament);
}

void dropEntrant(Tournament& tournament, const Entrant& entrant) {
    const Account& account = *entrant.holder;
    const int number = entrant.number;
    tournament.runtime.gate.store(DropEntrant{tournament.row.id, number});
    if (entrant.owner != nullptr) tournament.games.accounts.table.release(*entrant.owner);
    tournament.byAccount.erase(entrant.account);
    tournament.byName.erase(entrant.nameKey);
    tournament.byLook.erase({entrant.look, number});
    tournament.toTell.erase(number);
    tournament.entrants.erase(number);
    --tournament.row.players;
    tournament.table.countEntrants(-1);
    if (&account != tournament.organiser) tournament.table.release(account, tournament);
    tournament.runtime.tell(account.connections,
                            proto::TournamentEntryChanged{shownCode(tournament.row.code), std::nullopt});
    rosterChanged(tournament);
}

}  // namespace

Entrant& addEntrant(Tournament& tournament, const EntrantRow& row) {
    Entrant& entrant = tournament.entrants[row.number];
    static_cast<EntrantRow&>(entrant) = row;
    entrant.holder = &tournament.games.accounts.table.at(row.account);
    tournament.table.hold(*entrant.holder, tournament);
    if (const auto owner = entrant.holder->row.owner) {
        entrant.owner = &tournament.games.accounts.table.at(*owner);
        tournament.games.accounts.table.hold(*entrant.owner);
    }
    invariant(tournament.byAccount.emplace(row.account, &entrant).second, "an account enters a tournament once");
    tournament.table.countEntrants(1);
    claimName(tournament, entrant);
    return entrant;
}

void saveTournament(Tournament& tournament) {
    tournament.row.timeLeft = timeLeftOf(tournament);
    tournament.savedAt = tournament.runtime.now();
    tournament.runtime.gate.store(tournament.row);
}

void saveEntrant(const Tournament& tournament, const Entrant& entrant) {
    tournament.runtime.gate.store(EntrantRow(static_cast<const EntrantRow&>(entrant)));
}

void enter(Tournament& tournament, const Account& account, std::string nickname) {
    const int number = tournament.entrants.empty() ? 1 : tournament.entrants.rbegin()->first + 1;
    Entrant& entrant = addEntrant(tournament, {tournament.row.id, number, account.id(), std::move(nickname)});
    entrant.readyAt = tournament.runtime.now();
    ++tournament.row.players;
    rosterChanged(tournament);
    saveEntrant(tournament, entrant);
    defendName(tournament, account);
    enqueue(tournament, entrant);
    tellEntry(tournament, entrant);
}

void setParticipation(Tournament& tournament, Entrant& entrant, Participation part) {
    if (entrant.part == part || entrant.part == Participation::Removed) return;
    if (part == Participation::Withdrawn && tournament.isWaiting()) return dropEntrant(tournament, entrant);
    const bool hadLeft = entrant.hasLeft();
    entrant.part = part;
    if (part == Participation::Removed) {
        --tournament.row.players;
        setNickname(tournament, entrant, {});
    }
    if (hadLeft || entrant.hasLeft()) rosterChanged(tournament);
    saveEntrant(tournament, entrant);
    enqueue(tournament, entrant);
    tellEntry(tournament, entrant);
}

void setNickname(Tournament& tournament, Entrant& entrant, std::string nickname) {
    entrant.nickname = std::move(nickname);
    claimName(tournament, entrant);
    saveEntrant(tournament, entrant);
    tellEntry(tournament, entrant);
    showNickname(tournament.games, *entrant.holder, tournament.row.code, entrant.nickname);
    if (entrant.game) tournament.games.announcePresence(tournament.games.table.at(*entrant.game));
}

void claimName(Tournament& tournament, Entrant& entrant) {
    const std::string key = keyOfShownName(entrant);
    tournament.byLook.erase({entrant.look, entrant.number});
    entrant.look = key.empty() ? std::string() : lookOf(shownName(entrant, entrant.holder->row));
    if (!key.empty()) tournament.byLook.emplace(entrant.look, entrant.number);
    if (key == entrant.nameKey) return;
    tournament.byName.erase(std::exchange(entrant.nameKey, key));
    if (key.empty()) return;
    if (const auto taken = tournament.byName.find(key); taken != tournament.byName.end()) {
        Entrant& guest = *taken->second;
        setNickname(tournament, guest, withFreeNumber(tournament, guest.nickname));
    }
    tournament.byName[key] = &entrant;
}

void defendName(Tournament& tournament, const Account& account) {
    const Entrant* own = tournament.entrantOf(account.id());
    const bool isShown = &account == tournament.organiser || (own != nullptr && own->nameKey == account.row.nameKey);
    if (!isShown || account.look.empty() || !tournament.runtime.isWritable()) return;
    for (const int number : numbersNamedLike(tournament, account.row.name)) {
        Entrant& guest = tournament.entrants.at(number);
        if (&guest == own || guest.nickname.empty()) continue;
        setNickname(tournament, guest, withFreeNumber(tournament, guest.nickname));
    }
}

bool isNameTaken(const Tournament& tournament, const std::string& name, const Account* asker) {
    const AccountRow& organiser = tournament.organiser->row;
    if (tournament.organiser != asker && (nameKey(name) == organiser.nameKey || areLookalikes(name, organiser.name))) {
        return true;
    }
    return std::ranges::any_of(numbersNamedLike(tournament, name),
                               [&](int number) { return tournament.entrants.at(number).holder != asker; });
}

void enqueue(Tournament& tournament, const Entrant& entrant) {
    if (!tournament.endsAt || entrant.part != Participation::In || entrant.isPaired) return;
    tournament.queue.emplace(entrant.readyAt, entrant.number);
    tournament.wakeAt(tournament.runtime.now());
}

void countRounds(Tournament& tournament) {
    TournamentRow& row = tournament.row;
    if (row.format == proto::TournamentFormat::RoundRobin) {
        row.rounds = row.round + roundsLeft(remainingOf(tournament));
    } else if (row.isKnockout() && tournament.isWaiting()) {
        row.rounds = roundsOfAKnockout(row.players);
    } else if (row.format == proto::TournamentFormat::Swiss) {
        // The row keeps the number that was asked for, as latecomers may yet make that possible.
        const int asked = row.rounds.value() - row.round;
        tournament.roundsAhead = tournament.isWaiting() ? asked : roundsPossible(remainingOf(tournament), asked);
    }
}

Field remainingOf(const Tournament& tournament) {
    Field field;
    for (const auto& [number, entrant] : tournament.entrants) {
        if (!entrant.hasLeft()) field.push_back(&entrant);
    }
    return field;
}

Field presentIn(const Tournament& tournament) {
    Field field;
    for (const auto& [number, entrant] : tournament.entrants) {
        if (entrant.part == Participation::In && tournament.games.table.hasRoomForAGame(*entrant.holder) &&
            (entrant.holder->isConnected() || tournament.runtime.now() < entrant.expectedTill)) {
            field.push_back(&entrant);
        }
    }
    return field;
}

void handOver(Tournament& tournament, const Account& heir) {
    const Account& former = *std::exchange(tournament.organiser, &heir);
    tournament.row.organiser = heir.id();
    tournament.table.hold(heir, tournament);
    defendName(tournament, heir);
    if (tournament.entrantOf(former.id()) == nullptr) tournament.table.release(former, tournament);
    for (const auto& [number, entrant] : tournament.entrants) {
        for (Game* game : tournament.games.table.gamesOf(*entrant.holder)) {
            TournamentLink* link = linkIn(game->setup);
            if (link != nullptr && link->tournament == tournament.row.id) link->organiser = heir.id();
        }
    }
    changed(tournament);
}

}  // namespace noughts::core
