#include "server/core/tournaments/roster.hpp"

#include "proto/tournaments/entering.hpp"
#include "server/core/lookalikes.hpp"
#include "server/core/names.hpp"
#include "server/core/presence.hpp"
#include "server/core/text.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/tournaments/lines.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/planning.hpp"

namespace noughts::core {

namespace {

void holdFor(Account& account, Tournament& tournament) {
    if (std::ranges::count(account.tournaments, &tournament) == 0) account.tournaments.push_back(&tournament);
}

void letGo(World& world, Account& account, Tournament& tournament) {
    std::erase(account.tournaments, &tournament);
    world.memory.release(account);
}

std::string keyOfShownName(const Entrant& entrant) {
    if (entrant.part == Part::Removed) return {};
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

void rosterChanged(World& world, Tournament& tournament) {
    tournament.ranking.clear();
    countRounds(tournament);
    saveTournament(world, tournament);
    changed(world, tournament);
}

void dropEntrant(World& world, Tournament& tournament, const Entrant& entrant) {
    Account& account = *entrant.holder;
    const int number = entrant.number;
    world.gate.store(DropEntrant{tournament.row.id, number});
    tournament.byAccount.erase(entrant.account);
    tournament.byName.erase(entrant.nameKey);
    tournament.byLook.erase({entrant.look, number});
    tournament.toTell.erase(number);
    tournament.entrants.erase(number);
    --tournament.row.players;
    --world.tournaments.entrants;
    if (&account != tournament.organiser) letGo(world, account, tournament);
    world.tell(account, proto::TournamentEntryChanged{shownCode(tournament.row.code), std::nullopt});
    rosterChanged(world, tournament);
}

void handOver(World& world, Tournament& tournament, Account& heir) {
    Account& former = *std::exchange(tournament.organiser, &heir);
    tournament.row.organiser = heir.row.id;
    holdFor(heir, tournament);
    defendName(world, tournament, heir);
    if (tournament.entrantOf(former.row.id) == nullptr) letGo(world, former, tournament);
    for (const auto& [number, entrant] : tournament.entrants) {
        for (Game* game : entrant.holder->games) {
            if (!game->setup.tournament || game->setup.tournament->tournament != tournament.row.id) continue;
            TournamentTie tie = *game->setup.tournament;
            tie.organiser = heir.row.id;
            game->setup.tournament = std::make_shared<const TournamentTie>(std::move(tie));
        }
    }
    changed(world, tournament);
}

}  // namespace

void takeOverTournaments(World& world, Account* before, Account& person) {
    if (before == nullptr || before->row.kind != proto::Kind::Guest) return;
    world.gate.store(HandOverTournaments{before->row.id, person.row.id});
    for (Tournament* tournament : std::vector(before->tournaments)) {
        if (tournament->organiser == before) handOver(world, *tournament, person);
    }
}

Tournament& admitTournament(World& world, TournamentRow row) {
    Tournament& tournament = world.tournaments.all[row.id];
    tournament.row = std::move(row);
    tournament.organiser = world.memory.account(tournament.row.organiser);
    holdFor(*tournament.organiser, tournament);
    world.tournaments.byCode[tournament.row.code] = &tournament;
    tournament.roundsAhead = tournament.row.rounds.value_or(0);
    wake(world, tournament, world.now.instant);
    return tournament;
}

Entrant& admitEntrant(World& world, Tournament& tournament, const EntrantRow& row) {
    Entrant& entrant = tournament.entrants[row.number];
    static_cast<EntrantRow&>(entrant) = row;
    entrant.holder = world.memory.account(row.account);
    holdFor(*entrant.holder, tournament);
    tournament.byAccount[row.account] = &entrant;
    ++world.tournaments.entrants;
    claimName(world, tournament, entrant);
    return entrant;
}

void forgetTournament(World& world, Tournament& tournament) {
    Tournaments& tournaments = world.tournaments;
    const TournamentId id = tournament.row.id;
    for (const auto& [number, entrant] : tournament.entrants) letGo(world, *entrant.holder, tournament);
    letGo(world, *tournament.organiser, tournament);
    for (const auto& [watcher, told] : tournament.watchers) tournaments.watches.erase({watcher, id});
    tournaments.entrants -= tournament.entrants.size();
    tournaments.timers.erase({tournament.due, id});
    tournaments.byCode.erase(tournament.row.code);
    tournaments.all.erase(id);
}

void saveTournament(World& world, Tournament& tournament) {
    tournament.row.timeLeft = timeLeftOf(world, tournament);
    tournament.savedAt = world.now.instant;
    world.gate.store(tournament.row);
}

void saveEntrant(World& world, const Entrant& entrant) {
    world.gate.store(EntrantRow(static_cast<const EntrantRow&>(entrant)));
}

void enter(World& world, Tournament& tournament, const Account& account, std::string nickname) {
    const int number = tournament.entrants.empty() ? 1 : tournament.entrants.rbegin()->first + 1;
    Entrant& entrant =
        admitEntrant(world, tournament, {tournament.row.id, number, account.row.id, std::move(nickname)});
    entrant.readyAt = world.now.instant;
    ++tournament.row.players;
    rosterChanged(world, tournament);
    saveEntrant(world, entrant);
    defendName(world, tournament, account);
    lineUp(world, tournament, entrant);
    tellEntry(world, tournament, entrant);
}

void setPart(World& world, Tournament& tournament, Entrant& entrant, Part part) {
    if (entrant.part == part || entrant.part == Part::Removed) return;
    if (part == Part::Withdrawn && tournament.isWaiting()) return dropEntrant(world, tournament, entrant);
    const bool hadLeft = entrant.hasLeft();
    entrant.part = part;
    if (part == Part::Removed) {
        --tournament.row.players;
        setNickname(world, tournament, entrant, {});
    }
    if (hadLeft || entrant.hasLeft()) rosterChanged(world, tournament);
    saveEntrant(world, entrant);
    lineUp(world, tournament, entrant);
    tellEntry(world, tournament, entrant);
}

void setNickname(World& world, Tournament& tournament, Entrant& entrant, std::string nickname) {
    entrant.nickname = std::move(nickname);
    claimName(world, tournament, entrant);
    saveEntrant(world, entrant);
    tellEntry(world, tournament, entrant);
    showNickname(*entrant.holder, tournament.row.code, entrant.nickname);
    if (entrant.game) announcePresence(world, world.memory.games().at(*entrant.game));
}

void claimName(World& world, Tournament& tournament, Entrant& entrant) {
    const std::string key = keyOfShownName(entrant);
    tournament.byLook.erase({entrant.look, entrant.number});
    entrant.look = key.empty() ? std::string() : lookOf(shownName(entrant, entrant.holder->row));
    if (!key.empty()) tournament.byLook.emplace(entrant.look, entrant.number);
    if (key == entrant.nameKey) return;
    tournament.byName.erase(std::exchange(entrant.nameKey, key));
    if (key.empty()) return;
    if (const auto taken = tournament.byName.find(key); taken != tournament.byName.end()) {
        Entrant& guest = *taken->second;
        setNickname(world, tournament, guest, withFreeNumber(tournament, guest.nickname));
    }
    tournament.byName[key] = &entrant;
}

void defendName(World& world, Tournament& tournament, const Account& account) {
    const Entrant* own = tournament.entrantOf(account.row.id);
    const bool isShown = &account == tournament.organiser || (own != nullptr && own->nameKey == account.row.nameKey);
    if (!isShown || account.look.empty() || !world.isWritable()) return;
    for (const int number : numbersNamedLike(tournament, account.row.name)) {
        Entrant& guest = tournament.entrants.at(number);
        if (&guest == own || guest.nickname.empty()) continue;
        setNickname(world, tournament, guest, withFreeNumber(tournament, guest.nickname));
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

void showNickname(const Account& account, const std::string& code, const std::string& nickname) {
    for (Game* game : account.games) {
        if (!game->setup.tournament || game->setup.tournament->code != code) continue;
        TournamentTie tie = *game->setup.tournament;
        tie.nicknames[game->seated.x == &account ? Side::X : Side::O] = nickname;
        game->setup.tournament = std::make_shared<const TournamentTie>(std::move(tie));
    }
}

void lineUp(World& world, Tournament& tournament, const Entrant& entrant) {
    if (!tournament.endsAt || entrant.part != Part::In || entrant.isPaired) return;
    tournament.queue.emplace(entrant.readyAt, entrant.number);
    wake(world, tournament, world.now.instant);
}

void countRounds(Tournament& tournament) {
    TournamentRow& row = tournament.row;
    if (row.format == proto::TournamentFormat::RoundRobin) {
        row.rounds = row.round + roundsLeft(remainingOf(tournament));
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

}  // namespace noughts::core
