#include "server/core/tournaments/games.hpp"

#include "server/core/referee.hpp"
#include "server/core/scoring.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

/// Null unless this game's result is still to count.
Tournament* tournamentAwaiting(World& world, const Game& game) {
    if (!game.setup.tournament) return nullptr;
    const auto found = world.tournaments.all.find(game.setup.tournament->tournament);
    if (found == world.tournaments.all.end()) return nullptr;
    return found->second.playing.contains(game.setup.number) ? &found->second : nullptr;
}

void startPairing(World& world, Tournament& tournament, PairingRow pairing) {
    const TournamentRow& row = tournament.row;
    Entrant& x = tournament.entrants.at(pairing.players.x);
    Entrant& o = tournament.entrants.at(pairing.players.o);
    const auto canPlay = [](const Entrant& each) { return !each.hasLeft() && each.holder->hasRoomForAGame(); };
    if (!canPlay(x) || !canPlay(o)) return settle(world, tournament, pairing, walkoverFor({canPlay(x), canPlay(o)}));

    const TournamentTie tie{
        row.id, row.code, row.isPublic, pairing.round, pairing.players, {x.nickname, o.nickname}, row.organiser};
    Setup setup{.terms = {row.variant, row.time},
                .rated = row.rated && canBeRated(world, row.variant, *x.holder, *o.holder),
                .seats = {{x.account}, {o.account}},
                .listed = row.isPublic,
                .tournament = std::make_shared<const TournamentTie>(tie)};
    pairing.game = x.game = o.game = startGame(world, std::move(setup)).setup.number;
    tournament.playing.emplace(*pairing.game, pairing);
    world.gate.store(pairing);
}

/// One who has not come is left out: until they connect, or if they are connected until they join again.
void noteMissing(World& world, Tournament& tournament, Entrant& entrant) {
    entrant.expectedTill = {};
    tournament.lastComingOrGoing = world.now.instant;
    if (entrant.holder->isConnected() && entrant.part == Part::In) setPart(world, tournament, entrant, Part::Idle);
}

/// In quick mode, one who has looked at the game and then gone is not late: the server makes all of their moves.
bool leftAllToQuickMode(const Game& game, Side side, const Entrant& entrant) {
    return entrant.automaticMoves >= 2 && entrant.automaticMoves == game.match.turns().movesBy(side, game.match.ply());
}

/// Only in an arena is an early draw void: there, two friends could agree on one after another.
proto::PairingResult pairingResultOf(const TournamentRow& tournament, const Game& game, const Outcome& outcome) {
    using enum proto::PairingResult;
    const auto worth = game.match.state().worth;
    if (outcome.reason == Reason::Aborted || worth == proto::Worth::Nothing) {
        return walkoverFor({outcome.winner == Side::X, outcome.winner == Side::O});
    }
    if (outcome.winner) return outcome.winner == Side::X ? X : O;
    return worth == proto::Worth::NoPoints && tournament.isArena() ? Void : Draw;
}

}  // namespace

PairingRow newPairing(Tournament& tournament, BySide<int> players) {
    return {tournament.row.id, ++tournament.lastSerial, tournament.row.round, players};
}

void admitPairing(Tournament& tournament, const PairingRow& pairing) {
    Entrant& x = tournament.entrants.at(pairing.players.x);
    if (pairing.result == proto::PairingResult::Bye) {
        x.byeRound = pairing.round;
        return;
    }
    Entrant& o = tournament.entrants.at(pairing.players.o);
    if (!tournament.row.isArena()) {
        noteEncounter(pairing, x, o);
        if (pairing.round == tournament.row.round) tournament.playersOfTheRound += 2;
        tournament.ranking.clear();
    }
    if (pairing.result != proto::PairingResult::Playing) return;
    x.isPaired = o.isPaired = true;
    x.game = o.game = pairing.game;
    if (pairing.game) {
        tournament.playing.emplace(*pairing.game, pairing);
    } else {
        tournament.unstarted.push_back(pairing);
    }
}

void startGames(World& world, Tournament& tournament) {
    if (tournament.unstarted.empty()) return;
    for (std::size_t started = 0; started < limits::kGamesOfAPortion && !tournament.unstarted.empty(); ++started) {
        startPairing(world, tournament, tournament.unstarted.front());
        tournament.unstarted.pop_front();
    }
    tournament.nextPortion = world.now.instant + limits::kBetweenPortions;
    wake(world, tournament, tournament.nextPortion);
    changed(world, tournament);
}

void settle(World& world, Tournament& tournament, PairingRow pairing, proto::PairingResult result) {
    pairing.result = result;
    world.gate.store(pairing);
    if (pairing.game) tournament.playing.erase(*pairing.game);
    Entrant& x = tournament.entrants.at(pairing.players.x);
    Entrant& o = tournament.entrants.at(pairing.players.o);
    countResult(tournament.row.format, result, x, o);
    for (Entrant* each : {&x, &o}) {
        each->isPaired = false;
        each->game.reset();
        each->automaticMoves = 0;
        if (tournament.row.isArena()) each->readyAt = world.now.instant + tournament.row.rest;
        saveEntrant(world, *each);
        lineUp(world, tournament, *each);
    }
    tournament.ranking.clear();
    changed(world, tournament);
    if (tournament.playing.empty()) wake(world, tournament, world.now.instant);
}

proto::PairingResult walkoverFor(BySide<bool> came) {
    if (came.x == came.o) return proto::PairingResult::Void;
    return came.x ? proto::PairingResult::WalkoverX : proto::PairingResult::WalkoverO;
}

void removeEntrant(World& world, Tournament& tournament, Entrant& entrant) {
    setPart(world, tournament, entrant, Part::Removed);
    if (!entrant.game) return;
    Game& game = world.memory.games().at(*entrant.game);
    // An organiser must be able neither to take a player's rating nor to save their own.
    if (game.setup.rated) return;
    const BySide<bool> stays{game.seated.x != entrant.holder, game.seated.o != entrant.holder};
    settle(world, tournament, tournament.playing.at(game.setup.number), walkoverFor(stays));
    endGame(world, game, {std::nullopt, Reason::Aborted});
}

void countInTournament(World& world, const Game& game, const Outcome& outcome) {
    Tournament* tournament = tournamentAwaiting(world, game);
    if (tournament == nullptr) return;
    const PairingRow pairing = tournament->playing.at(game.setup.number);
    for (const Side side : kSides) {
        Entrant& entrant = tournament->entrants.at(pairing.players[side]);
        if (leftAllToQuickMode(game, side, entrant)) noteMissing(world, *tournament, entrant);
        // A draw that is void ends a run of wins all the same.
        if (outcome.reason == Reason::Agreed) entrant.tally.streak = 0;
    }
    settle(world, *tournament, pairing, pairingResultOf(tournament->row, game, outcome));
}

void countAutomaticMove(World& world, const Game& game) {
    if (const Tournament* tournament = tournamentAwaiting(world, game)) {
        ++tournament->entrantOf(game.seated[game.match.toMove()]->row.id)->automaticMoves;
    }
}

void countNoShow(World& world, const Game& game) {
    Tournament* tournament = tournamentAwaiting(world, game);
    if (tournament == nullptr) return;
    const PairingRow pairing = tournament->playing.at(game.setup.number);
    const Side late = game.match.toMove();
    BySide<bool> came;
    came[other(late)] = late == Side::O || game.hasLooked.o;
    came[late] = false;
    for (const Side side : kSides) {
        if (!came[side]) noteMissing(world, *tournament, tournament->entrants.at(pairing.players[side]));
    }
    settle(world, *tournament, pairing, walkoverFor(came));
}

}  // namespace noughts::core
