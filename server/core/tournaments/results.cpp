#include "server/core/tournaments/results.hpp"

#include <algorithm>

#include "common/scramble.hpp"
#include "server/core/tournaments/knockout/knockout.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/openings.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

/// Equal for the games that share an opening: a pair's game and its return game or, in a Swiss, where nobody meets
/// twice, all games of two rounds.
std::int64_t openingNumberOf(const Tournament& tournament, const PairingRow& pairing) {
    if (tournament.row.format == proto::TournamentFormat::Swiss) return (pairing.round + 1) / 2;
    const auto [first, second] = std::minmax(pairing.players.x, pairing.players.o);
    const std::int64_t ofThePair = (std::int64_t{first} * std::numeric_limits<int>::max()) + second;
    if (tournament.row.isKnockout()) return (ofThePair * kGamesOfAMatch) + (gamesBefore(tournament, pairing) / 2);
    if (!tournament.row.isArena()) return ofThePair;
    const PairRow* owed = tournament.pairs.owed(first, second);
    return owed != nullptr ? owed->opening : pairing.serial;
}

std::vector<Cell> openingOf(const Tournament& tournament, const PairingRow& pairing) {
    const bool isTieBreak = tournament.row.isKnockout() && gamesBefore(tournament, pairing) >= 2;
    const int plies = isTieBreak ? tournament.row.tieBreakPlies : openingPliesOf(tournament, pairing.players);
    if (plies == 0) return {};
    const std::uint64_t number = rules::scramble(static_cast<std::uint64_t>(openingNumberOf(tournament, pairing)));
    return evenOpening(tournament.row.variant, plies, number ^ static_cast<std::uint64_t>(tournament.row.openingSeed));
}

void countForThePair(Tournament& arena, const PairingRow& pairing) {
    if (!arena.row.isLadder() && openingPliesOf(arena, pairing.players) == 0) return;
    const PairRow pair =
        arena.pairs.count(pairing, arena.entrants.at(pairing.players.x), arena.entrants.at(pairing.players.o));
    if (arena.row.isLadder() || pair.nextX != 0) {
        arena.runtime.gate.store(pair);
    } else {
        arena.runtime.gate.store(DropPair{pair.tournament, pair.first, pair.second});
        arena.pairs.drop(pair);
    }
}

void remember(Tournament& tournament, const PairingRow& pairing) {
    if (tournament.row.isKnockout()) tournament.history[pairing.serial] = pairing;
}

void startPairing(Tournament& tournament, PairingRow pairing) {
    const TournamentRow& row = tournament.row;
    Entrant& x = tournament.entrants.at(pairing.players.x);
    Entrant& o = tournament.entrants.at(pairing.players.o);
    const auto canPlay = [&](const Entrant& each) {
        return !each.hasLeft() && tournament.games.table.hasRoomForAGame(*each.holder);
    };
    if (!canPlay(x) || !canPlay(o)) return settle(tournament, pairing, walkoverFor({canPlay(x), canPlay(o)}));

    const TournamentLink link{row.id,        row.code,        row.isPublic,
                              pairing.round, pairing.players, {x.nickname, o.nickname},
                              row.organiser, row.classId};
    const std::vector<Cell> opening = openingOf(tournament, pairing);
    Setup setup{.terms = {row.variant, row.time},
                .rated = row.rated && tournament.games.pastResults.canBeRated(row.variant, *x.holder, *o.holder),
                .seats = {{x.account}, {o.account}},
                .openingPlies = static_cast<int>(opening.size()),
                .listed = row.isPublic};
    attach(setup, link);
    pairing.game = x.game = o.game = tournament.games.start(std::move(setup), opening).number();
    tournament.playing.emplace(*pairing.game, pairing);
    tournament.runtime.gate.store(pairing);
    remember(tournament, pairing);
}

/// One who has not come is left out: until they connect, or if they are connected until they join again.
/// In a knockout they get the next game of their match all the same.
void noteMissing(Tournament& tournament, Entrant& entrant) {
    if (tournament.row.isKnockout()) return;
    entrant.expectedTill = {};
    tournament.lastComingOrGoing = tournament.runtime.now();
    if (entrant.holder->isConnected() && entrant.part == Participation::In)
        setParticipation(tournament, entrant, Participation::Idle);
}

/// In quick mode, one who has looked at the game and then gone is not late: the server makes all of their moves.
bool leftAllToQuickMode(const Game& game, Side side, const Entrant& entrant) {
    const rules::Turns& turns = game.match.turns();
    const int moves = turns.movesBy(side, game.match.ply()) - turns.movesBy(side, game.setup.openingPlies);
    return entrant.automaticMoves >= 2 && entrant.automaticMoves == moves;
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

void addPairing(Tournament& tournament, const PairingRow& pairing) {
    Entrant& x = tournament.entrants.at(pairing.players.x);
    if (pairing.result == proto::PairingResult::Bye) {
        x.byeRound = pairing.round;
        return;
    }
    remember(tournament, pairing);
    Entrant& o = tournament.entrants.at(pairing.players.o);
    if (!tournament.row.isArena()) {
        noteEncounter(pairing, x, o);
        if (pairing.round == tournament.row.round) tournament.playersOfTheRound += 2;
        tournament.ranking.clear();
    }
    if (pairing.result != proto::PairingResult::Playing) return;
    invariant(!x.isPaired && !o.isPaired, "a player is in one pairing at a time");
    x.isPaired = o.isPaired = true;
    x.game = o.game = pairing.game;
    if (pairing.game) {
        tournament.playing.emplace(*pairing.game, pairing);
    } else {
        tournament.unstarted.push_back(pairing);
    }
}

int openingPliesOf(const Tournament& tournament, BySide<int> players) {
    const auto isBot = [&](int number) { return tournament.entrants.at(number).holder->isBot(); };
    return isBot(players.x) && isBot(players.o) ? tournament.row.botsOpeningPlies : tournament.row.openingPlies;
}

void startGames(Tournament& tournament) {
    if (tournament.unstarted.empty()) return;
    // An opening takes a search. An arena has paired no more than a portion, and must start it in this step.
    const bool isSlow = !tournament.row.isArena() && tournament.row.botsOpeningPlies + tournament.row.tieBreakPlies > 0;
    const std::size_t portion = isSlow ? 1 : limits::kGamesOfAPortion;
    for (std::size_t started = 0; started < portion && !tournament.unstarted.empty(); ++started) {
        startPairing(tournament, tournament.unstarted.front());
        tournament.unstarted.pop_front();
    }
    tournament.nextPortion = tournament.runtime.now() + limits::kBetweenPortions;
    tournament.wakeAt(tournament.nextPortion);
    changed(tournament);
}

void settle(Tournament& tournament, PairingRow pairing, proto::PairingResult result) {
    invariant(pairing.result == proto::PairingResult::Playing, "a pairing gets one result");
    pairing.result = result;
    tournament.runtime.gate.store(pairing);
    remember(tournament, pairing);
    if (pairing.game) tournament.playing.erase(*pairing.game);
    Entrant& x = tournament.entrants.at(pairing.players.x);
    Entrant& o = tournament.entrants.at(pairing.players.o);
    countResult(tournament.row.format, result, x, o, tournament.row.rankedBy);
    if (tournament.row.isArena()) countForThePair(tournament, pairing);
    for (Entrant* each : {&x, &o}) {
        each->isPaired = false;
        each->game.reset();
        each->automaticMoves = 0;
        if (tournament.row.isKnockout() && !each->hasLeft()) tellEntry(tournament, *each);
        if (tournament.row.restsEachPlayer()) each->readyAt = tournament.runtime.now() + tournament.row.rest;
        saveEntrant(tournament, *each);
        enqueue(tournament, *each);
    }
    tournament.ranking.clear();
    changed(tournament);
    if (tournament.playing.empty() || tournament.row.isKnockout()) tournament.wakeAt(tournament.runtime.now());
}

proto::PairingResult walkoverFor(BySide<bool> came) {
    if (came.x == came.o) return proto::PairingResult::Void;
    return came.x ? proto::PairingResult::WalkoverX : proto::PairingResult::WalkoverO;
}

void removeEntrant(Tournament& tournament, Entrant& entrant) {
    setParticipation(tournament, entrant, Participation::Removed);
    if (!entrant.game) return;
    Game& game = tournament.games.table.at(*entrant.game);
    // An organiser must be able neither to take a player's rating nor to save their own.
    if (game.setup.rated) return;
    const BySide<bool> stays{game.seated.x != entrant.holder, game.seated.o != entrant.holder};
    settle(tournament, tournament.playing.at(game.setup.number), walkoverFor(stays));
    tournament.games.abort(game);
}

void countGame(Tournament& tournament, const Game& game) {
    const Outcome outcome = game.match.state().outcome.value();
    const PairingRow pairing = tournament.playing.at(game.setup.number);
    for (const Side side : kSides) {
        Entrant& entrant = tournament.entrants.at(pairing.players[side]);
        if (leftAllToQuickMode(game, side, entrant)) noteMissing(tournament, entrant);
        // A draw that is void ends a run of wins all the same.
        if (outcome.reason == Reason::Agreed) entrant.tally.streak = 0;
    }
    settle(tournament, pairing, pairingResultOf(tournament.row, game, outcome));
}

void countNoShow(Tournament& tournament, const Game& game) {
    const PairingRow pairing = tournament.playing.at(game.setup.number);
    const Side late = game.match.toMove();
    BySide<bool> came;
    const bool hasMoved = late != game.match.turns().sideAt(game.setup.openingPlies);
    came[other(late)] = hasMoved || game.timing.hasLooked[other(late)];
    came[late] = false;
    for (const Side side : kSides) {
        if (!came[side]) noteMissing(tournament, tournament.entrants.at(pairing.players[side]));
    }
    settle(tournament, pairing, walkoverFor(came));
}

}  // namespace noughts::core
