#include "server/core/tournaments/updates.hpp"

#include <algorithm>

#include "proto/tournaments/entering.hpp"
#include "proto/tournaments/following.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/tournaments/knockout/knockout.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/set_time.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

proto::EntrantStatus statusOf(const Tournament& tournament, const Entrant& entrant) {
    using enum proto::EntrantStatus;
    if (tournament.row.isOver()) return Finished;
    if (entrant.isPaired) return Playing;
    if (entrant.isOut) return Out;
    if (entrant.part == Participation::Idle) return Idle;
    if (entrant.byeRound > 0 && entrant.byeRound == tournament.row.round) return Bye;
    if (!entrant.holder->isConnected() || !tournament.games.table.hasRoomForAGame(*entrant.holder)) return Away;
    if (tournament.endsAt && tournament.games.table.isOnTheClock(*entrant.holder)) return Away;
    return entrant.readyAt > tournament.runtime.now() ? Resting : Waiting;
}

proto::Entrant liveLineOf(const Tournament& tournament, const Entrant& entrant) {
    const AccountRow* owner = entrant.owner != nullptr ? &entrant.owner->row : nullptr;
    return lineOf(tournament.row, entrant, entrant.holder->row, owner, statusOf(tournament, entrant));
}

auto namesIn(const Tournament& tournament) {
    return [&tournament](int number) {
        const Entrant& entrant = tournament.entrants.at(number);
        return lineOf(tournament.row, entrant, entrant.holder->row, nullptr, {}).name;
    };
}

std::vector<proto::Pairing> topGamesOf(Tournament& tournament) {
    const auto nameOf = namesIn(tournament);
    std::vector<proto::Pairing> boards;
    std::vector<GameNumber> shown;
    for (const Contender* each : rankingOf(tournament)) {
        if (shown.size() == std::min(limits::kLiveGames, tournament.playing.size())) break;
        const auto& game = static_cast<const Entrant*>(each)->game;
        if (!game || std::ranges::count(shown, *game) > 0) continue;
        shown.push_back(*game);
        const PairingRow& pairing = tournament.playing.at(*game);
        boards.push_back(
            {tournament.games.table.idOf(*game), pairing.round, nameOf(pairing.players.x), nameOf(pairing.players.o)});
    }
    return boards;
}

void sendStandings(Tournament& tournament) {
    Runtime& runtime = tournament.runtime;
    std::vector<ConnectionId> members;
    std::vector<ConnectionId> strangers;
    for (const auto& [id, told] : tournament.watchers) {
        const Account* watcher = tournament.games.accounts.sessions.accountOf(runtime.connections.at(id));
        const bool isStranger = runtime.settings().server.isPrivate && (watcher == nullptr || watcher->isGuest());
        (isStranger ? strangers : members).push_back(id);
    }
    proto::TournamentChanged update{viewOf(tournament, 0, limits::kWatchedStandings)};
    if (!members.empty()) runtime.gate.send(SendEvent{std::move(members), update});
    hideOwners(update.tournament);
    if (!strangers.empty()) runtime.gate.send(SendEvent{std::move(strangers), std::move(update)});
}

/// A watcher may since have left the class, or signed out.
void dropOutsiders(Tournament& tournament) {
    std::vector<const Connection*> outsiders;
    for (const auto& [id, told] : tournament.watchers) {
        const Connection& watcher = tournament.runtime.connections.at(id);
        const Account* account = tournament.games.accounts.sessions.accountOf(watcher);
        if (!viewerOf(account, watcher.isOperator).maySee(tournament.row)) outsiders.push_back(&watcher);
    }
    for (const Connection* each : outsiders) tournament.table.unwatch(*each, tournament);
}

void tellWatchers(Tournament& tournament) {
    if (tournament.row.classId) dropOutsiders(tournament);
    sendStandings(tournament);
    for (auto& [id, told] : tournament.watchers) {
        const Connection& watcher = tournament.runtime.connections.at(id);
        const auto entry = entryOf(tournament, tournament.games.accounts.sessions.accountOf(watcher));
        if (std::exchange(told, entry) != entry && entry) {
            tournament.runtime.tell(watcher, proto::TournamentEntryChanged{shownCode(tournament.row.code), entry});
        }
    }
}

}  // namespace

void changed(Tournament& tournament) {
    if (tournament.watchers.empty()) return;
    tournament.hasUpdate = true;
    tournament.wakeAt(std::max(tournament.nextUpdate, tournament.runtime.now()));
}

void tellEntry(Tournament& tournament, const Entrant& entrant) {
    // It waits for the tick, so that many such entries share one ranking.
    tournament.toTell.insert(entrant.number);
    tournament.wakeAt(tournament.runtime.now());
    changed(tournament);
}

void sendUpdates(Tournament& tournament) {
    for (const int number : std::exchange(tournament.toTell, {})) {
        const Account& account = *tournament.entrants.at(number).holder;
        if (!account.isConnected()) continue;
        tournament.runtime.tell(account.connections, proto::TournamentEntryChanged{shownCode(tournament.row.code),
                                                                                   entryOf(tournament, &account)});
    }
    if (!tournament.hasUpdate) return;
    if (tournament.runtime.now() < tournament.nextUpdate && !tournament.row.isOver()) {
        tournament.wakeAt(tournament.nextUpdate);
        return;
    }
    tournament.hasUpdate = false;
    tournament.nextUpdate = tournament.runtime.now() + limits::kStandingsInterval;
    if (!tournament.watchers.empty()) tellWatchers(tournament);
}

void tellState(const Tournament& tournament) {
    SendEvent update{.event = proto::TournamentStateChanged{shownCode(tournament.row.code), tournament.row.state}};
    if (const auto classId = tournament.row.classId) {
        tournament.table.classAudience.tell(*classId, std::move(update.event));
        return tournament.table.classAudience.tellOfChange(*classId);
    }
    const auto add = [&](const Account& account) {
        for (const Connection* connection : account.connections) update.to.push_back(connection->id);
    };
    add(*tournament.organiser);
    for (const auto& [number, entrant] : tournament.entrants) {
        if (entrant.holder != tournament.organiser && entrant.part != Participation::Removed) add(*entrant.holder);
    }
    if (!update.to.empty()) tournament.runtime.gate.send(std::move(update));
}

const std::vector<Contender*>& rankingOf(Tournament& tournament) {
    if (tournament.ranking.empty()) {
        for (auto& [number, entrant] : tournament.entrants) tournament.ranking.push_back(&entrant);
        if (tournament.row.isLadder()) tournament.pairs.estimateStrengths(tournament.ranking);
        if (tournament.row.isKnockout()) noteProgress(tournament);
        rankAll(tournament.row.format, tournament.row.round, tournament.ranking, tournament.row.rankedBy);
    }
    return tournament.ranking;
}

std::optional<Millis> timeLeftOf(const Tournament& tournament) {
    if (!tournament.endsAt) return tournament.row.timeLeft;
    return std::max(*tournament.endsAt - tournament.runtime.now(), Millis::zero());
}

bool isTooLateFor(const Tournament& tournament) {
    const TournamentRow& row = tournament.row;
    if (row.isOver()) return true;
    if (row.isKnockout()) return !tournament.isWaiting();
    if (row.isArena()) return timeLeftOf(tournament) == Millis::zero();
    if (row.format == proto::TournamentFormat::Swiss) return row.round == row.rounds;
    return 2 * row.round > row.rounds;
}

bool isFull(const Tournament& tournament) {
    // Those who were removed keep their rows, so that they stay out.
    const int most = limits::playersOfATournament(tournament.row.format, tournament.row.rankedBy);
    return tournament.row.players >= most || std::ssize(tournament.entrants) >= most + limits::kRemovedPlayers;
}

proto::TournamentSummary summaryOf(const Tournament& tournament) {
    proto::TournamentSummary summary = summaryOf(tournament.row, tournament.organiser->row);
    if (summary.format == proto::TournamentFormat::Swiss) summary.rounds = summary.round + tournament.roundsAhead;
    summary.playing = static_cast<int>(tournament.playing.size());
    summary.timeLeft = timeLeftOf(tournament);
    summary.startsIn = timeToStart(tournament);
    summary.joinable = !isTooLateFor(tournament) && !isFull(tournament);
    if (tournament.nextRoundAt && !tournament.isHeldUp) {
        summary.nextRoundIn = std::max(*tournament.nextRoundAt - tournament.runtime.now(), Millis::zero());
    }
    return summary;
}

proto::Tournament viewOf(Tournament& tournament, int offset, int limit) {
    proto::Tournament view{summaryOf(tournament), {}, topGamesOf(tournament)};
    const auto& ranking = rankingOf(tournament);
    for (int index = offset; index < std::min(offset + limit, tournament.row.players); ++index) {
        view.standings.push_back(liveLineOf(tournament, static_cast<const Entrant&>(*ranking[index])));
    }
    if (tournament.row.isKnockout() && tournament.row.startedAt) {
        view.bracket = shownBracket(bracketOf(tournament), namesIn(tournament),
                                    [&](GameNumber game) { return tournament.games.table.idOf(game); });
    }
    return view;
}

std::optional<proto::Entrant> entryOf(Tournament& tournament, const Account* account) {
    const Entrant* entrant = account != nullptr ? tournament.entrantOf(account->row.id) : nullptr;
    if (entrant == nullptr) return std::nullopt;
    rankingOf(tournament);
    return liveLineOf(tournament, *entrant);
}

}  // namespace noughts::core
