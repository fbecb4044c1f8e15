#include "server/core/tournaments/news.hpp"

#include "proto/tournaments/entering.hpp"
#include "proto/tournaments/following.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/lines.hpp"

namespace noughts::core {

namespace {

proto::EntrantStatus statusOf(const World& world, const Tournament& tournament, const Entrant& entrant) {
    using enum proto::EntrantStatus;
    if (tournament.row.isOver()) return Finished;
    if (entrant.isPaired) return Playing;
    if (entrant.part == Part::Idle) return Idle;
    if (entrant.byeRound > 0 && entrant.byeRound == tournament.row.round) return Bye;
    if (!entrant.holder->isConnected() || !entrant.holder->hasRoomForAGame()) return Away;
    if (tournament.endsAt && entrant.holder->isOnTheClock()) return Away;
    return entrant.readyAt > world.now.instant ? Resting : Waiting;
}

proto::Entrant liveLineOf(const World& world, const Tournament& tournament, const Entrant& entrant) {
    return lineOf(tournament.row, entrant, entrant.holder->row, statusOf(world, tournament, entrant));
}

std::vector<proto::Pairing> boardsOf(const World& world, Tournament& tournament) {
    const auto nameOf = [&](int number) {
        const Entrant& entrant = tournament.entrants.at(number);
        return shownName(entrant, entrant.holder->row);
    };
    std::vector<proto::Pairing> boards;
    std::vector<GameNumber> shown;
    for (const Contender* each : rankingOf(tournament)) {
        if (shown.size() == std::min(limits::kLiveGames, tournament.playing.size())) break;
        const auto& game = static_cast<const Entrant*>(each)->game;
        if (!game || std::ranges::count(shown, *game) > 0) continue;
        shown.push_back(*game);
        const PairingRow& pairing = tournament.playing.at(*game);
        boards.push_back(
            {world.memory.idOf(*game), pairing.round, nameOf(pairing.players.x), nameOf(pairing.players.o)});
    }
    return boards;
}

void tellWatchers(World& world, Tournament& tournament) {
    Announcing news{.event = proto::TournamentChanged{viewOf(world, tournament, 0, limits::kWatchedStandings)}};
    for (const auto& [id, told] : tournament.watchers) news.to.push_back(id);
    world.gate.send(std::move(news));
    for (auto& [id, told] : tournament.watchers) {
        const Connection& watcher = world.connections.at(id);
        const auto entry = entryOf(world, tournament, watcher.account);
        if (std::exchange(told, entry) != entry && entry) {
            world.tell(watcher, proto::TournamentEntryChanged{shownCode(tournament.row.code), entry});
        }
    }
}

}  // namespace

void wake(World& world, Tournament& tournament, Instant at) {
    if (at >= tournament.due) return;
    world.tournaments.timers.erase({tournament.due, tournament.row.id});
    world.tournaments.timers.emplace(at, tournament.row.id);
    tournament.due = at;
}

void changed(World& world, Tournament& tournament) {
    if (tournament.watchers.empty()) return;
    tournament.hasNews = true;
    wake(world, tournament, std::max(tournament.nextNews, world.now.instant));
}

void tellEntry(World& world, Tournament& tournament, const Entrant& entrant) {
    // It waits for the tick, so that many such entries share one ranking.
    tournament.toTell.insert(entrant.number);
    wake(world, tournament, world.now.instant);
    changed(world, tournament);
}

void sendNews(World& world, Tournament& tournament) {
    for (const int number : std::exchange(tournament.toTell, {})) {
        const Account& account = *tournament.entrants.at(number).holder;
        if (!account.isConnected()) continue;
        world.tell(account,
                   proto::TournamentEntryChanged{shownCode(tournament.row.code), entryOf(world, tournament, &account)});
    }
    if (!tournament.hasNews) return;
    if (world.now.instant < tournament.nextNews && !tournament.row.isOver()) {
        wake(world, tournament, tournament.nextNews);
        return;
    }
    tournament.hasNews = false;
    tournament.nextNews = world.now.instant + limits::kStandingsInterval;
    if (!tournament.watchers.empty()) tellWatchers(world, tournament);
}

void tellState(World& world, const Tournament& tournament) {
    Announcing news{.event = proto::TournamentStateChanged{shownCode(tournament.row.code), tournament.row.state}};
    const auto add = [&](const Account& account) {
        for (const Connection* connection : account.connections) news.to.push_back(connection->id);
    };
    add(*tournament.organiser);
    for (const auto& [number, entrant] : tournament.entrants) {
        if (entrant.holder != tournament.organiser && entrant.part != Part::Removed) add(*entrant.holder);
    }
    if (!news.to.empty()) world.gate.send(std::move(news));
}

const std::vector<Contender*>& rankingOf(Tournament& tournament) {
    if (tournament.ranking.empty()) {
        for (auto& [number, entrant] : tournament.entrants) tournament.ranking.push_back(&entrant);
        rankAll(tournament.row.format, tournament.row.round, tournament.ranking);
    }
    return tournament.ranking;
}

std::optional<Millis> timeLeftOf(const World& world, const Tournament& tournament) {
    if (!tournament.endsAt) return tournament.row.timeLeft;
    return std::max(*tournament.endsAt - world.now.instant, Millis::zero());
}

bool isTooLateFor(const World& world, const Tournament& tournament) {
    const TournamentRow& row = tournament.row;
    if (row.isOver()) return true;
    if (row.isArena()) return timeLeftOf(world, tournament) == Millis::zero();
    if (row.format == proto::TournamentFormat::Swiss) return row.round == row.rounds;
    return 2 * row.round > row.rounds;
}

bool isFull(const Tournament& tournament) {
    // Those who were removed keep their rows, so that they stay out.
    const int most = limits::playersOfATournament(tournament.row.format);
    return tournament.row.players >= most || std::ssize(tournament.entrants) >= most + limits::kRemovedPlayers;
}

proto::TournamentSummary summaryOf(const World& world, const Tournament& tournament) {
    proto::TournamentSummary summary = summaryOf(tournament.row, tournament.organiser->row);
    if (summary.format == proto::TournamentFormat::Swiss) summary.rounds = summary.round + tournament.roundsAhead;
    summary.playing = static_cast<int>(tournament.playing.size());
    summary.timeLeft = timeLeftOf(world, tournament);
    summary.joinable = !isTooLateFor(world, tournament) && !isFull(tournament);
    if (tournament.nextRoundAt && !tournament.isHeldUp) {
        summary.nextRoundIn = std::max(*tournament.nextRoundAt - world.now.instant, Millis::zero());
    }
    return summary;
}

proto::Tournament viewOf(World& world, Tournament& tournament, int offset, int limit) {
    proto::Tournament view{summaryOf(world, tournament), {}, boardsOf(world, tournament)};
    const auto& ranking = rankingOf(tournament);
    for (int index = offset; index < std::min(offset + limit, tournament.row.players); ++index) {
        view.standings.push_back(liveLineOf(world, tournament, static_cast<const Entrant&>(*ranking[index])));
    }
    return view;
}

std::optional<proto::Entrant> entryOf(const World& world, Tournament& tournament, const Account* account) {
    const Entrant* entrant = account != nullptr ? tournament.entrantOf(account->row.id) : nullptr;
    if (entrant == nullptr) return std::nullopt;
    rankingOf(tournament);
    return liveLineOf(world, tournament, *entrant);
}

}  // namespace noughts::core
