// Looking at tournaments. The unfinished are in memory, and the finished only on disk.

#include <limits>
#include <ranges>

#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/secrets.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/hooks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"

namespace noughts::core {

namespace {

/// A private server lets a guest see only their own tournaments.
Step<proto::TournamentShown> shownTo(Call& call, std::string_view code, int offset, int limit) {
    const auto allowed = checkMayBrowse(call);
    if (!allowed && call.viewer == nullptr) return stop(allowed.error());
    Tournament* live = tournamentInMemory(call.world, code);
    auto shown = live != nullptr
                     ? proto::TournamentShown{viewOf(call.world, *live, offset, limit),
                                              entryOf(call.world, *live, call.viewer), live->organiser == call.viewer}
                     : finishedTournament(call, code, offset, limit);
    if (shown && !allowed && !shown->entry && !shown->yours) return stop(allowed.error());
    return shown;
}

proto::ListedTournament listed(const Call& call, Tournament& tournament) {
    return {summaryOf(call.world, tournament), entryOf(call.world, tournament, call.viewer),
            tournament.organiser == call.viewer};
}

proto::TournamentsPage unfinishedPage(const Call& call, bool all, std::optional<Cursor> cursor) {
    auto& tournaments = call.world.tournaments.all;
    const auto end = cursor ? tournaments.lower_bound(TournamentId{cursor->id}) : tournaments.end();
    proto::TournamentsPage page;
    Cursor last;
    for (auto& [id, tournament] : std::ranges::subrange(tournaments.begin(), end) | std::views::reverse) {
        if (!all && (!tournament.row.isPublic || tournament.organiser->row.banned)) continue;
        if (page.tournaments.size() == limits::kTournamentsOfAPage) {
            page.next = last.text();
            break;
        }
        page.tournaments.push_back(listed(call, tournament));
        last.id = static_cast<std::int64_t>(id);
    }
    return page;
}

auto watchesOf(Tournaments& tournaments, ConnectionId connection) {
    constexpr TournamentId kLast{std::numeric_limits<std::int64_t>::max()};
    return std::ranges::subrange(tournaments.watches.lower_bound({connection, TournamentId{}}),
                                 tournaments.watches.upper_bound({connection, kLast}));
}

}  // namespace

void stopWatchingTournaments(World& world, ConnectionId connection) {
    const auto watches = watchesOf(world.tournaments, connection);
    for (const auto& [watcher, id] : watches) world.tournaments.all.at(id).watchers.erase(watcher);
    world.tournaments.watches.erase(watches.begin(), watches.end());
}

Handled handle(Call& call, const proto::TournamentGet& request) {
    constexpr int kAllLines = limits::playersOfATournament(proto::TournamentFormat::Arena);
    auto shown = shownTo(call, request.code, request.offset.value_or(0), request.limit.value_or(kAllLines));
    if (!shown) return shown.error();
    if (shown->tournament.standings.size() > limits::kShortStandings && !call.connection.isOperator) {
        const Millis wait = call.world.throttle.longStandings(call.connection.origin, call.world.now.instant);
        if (wait > Millis::zero()) return slowDown(wait);
    }
    return std::move(*shown);
}

Handled handle(Call& call, const proto::TournamentWatch& request) {
    auto shown = shownTo(call, request.code, 0, limits::kWatchedStandings);
    if (!shown) return shown.error();
    const ConnectionId watcher = call.connection.id;
    if (Tournament* live = tournamentInMemory(call.world, request.code)) {
        if (!live->watchers.contains(watcher) &&
            std::ranges::distance(watchesOf(call.world.tournaments, watcher)) >= limits::kWatchedTournaments) {
            return refusal(ErrorCode::TooMany, "This connection watches 10 tournaments. Stop watching one first.");
        }
        live->watchers[watcher] = shown->entry;
        call.world.tournaments.watches.emplace(watcher, live->row.id);
    }
    return std::move(*shown);
}

Handled handle(Call& call, const proto::TournamentUnwatch& request) {
    if (Tournament* live = tournamentInMemory(call.world, request.code)) {
        live->watchers.erase(call.connection.id);
        call.world.tournaments.watches.erase({call.connection.id, live->row.id});
    }
    return proto::Done{};
}

Handled handle(Call& call, const proto::TournamentGames& request) {
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    const auto allowed = checkMayBrowse(call);
    if (!allowed && call.viewer == nullptr) return allowed.error();
    PairingsQuestion question{bareCode(request.code), request.number, *cursor, std::nullopt};
    if (!allowed) question.onlyFor = call.viewer->row.id;
    Handled answer = call.browse(std::move(question));
    return answer && !allowed && answer->is<proto::Error>() ? allowed.error() : answer;
}

Handled handle(Call& call, const proto::TournamentList& request) {
    const auto cursor = Call::cursor(request.cursor);
    if (!cursor) return cursor.error();
    const bool all = request.all.value_or(false);
    if (all && !isAdmins(call)) return refusal(ErrorCode::Forbidden, "Only an admin can list all tournaments.");
    if (request.over != true) return unfinishedPage(call, all, *cursor);
    return call.browse(FinishedTournamentsQuestion{
        all, *cursor, call.viewer != nullptr ? std::optional(call.viewer->row.id) : std::nullopt});
}

Handled handle(Call& call, const proto::TournamentMine& /*request*/) {
    std::vector<Tournament*> own = call.sender().tournaments;
    std::ranges::sort(own, std::greater{}, [](const Tournament* each) { return each->row.id; });
    proto::TournamentsPage page;
    for (Tournament* each : own) page.tournaments.push_back(listed(call, *each));
    return page;
}

}  // namespace noughts::core
