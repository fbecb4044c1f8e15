// Looking at tournaments.
#include <algorithm>
#include <ranges>

#include "proto/tournaments/exporting.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/updates.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

constexpr Rate kLongStandings{60, Millis(200), {"long standings of an address"}};

/// A private server lets a guest see only their own tournaments. `live` is the one of this code, if it is unfinished.
Attempt<proto::TournamentShown> shownTo(Call& call, Tournament* live, std::string_view code, int offset, int limit) {
    if (call.viewer == nullptr) TRY(checkMayBrowse(call));
    auto shown = live != nullptr ? proto::TournamentShown{viewOf(*live, offset, limit), entryOf(*live, call.viewer),
                                                          viewerOf(call).runs(live->row)}
                                 : finishedTournament(call, code, offset, limit);
    if (shown && !shown->entry && !shown->yours) TRY(checkMayBrowse(call));
    if (shown && !checkMayBrowse(call)) hideOwners(shown->tournament);
    return shown;
}

proto::ListedTournament listed(const Call& call, Tournament& tournament) {
    return {summaryOf(tournament), entryOf(tournament, call.viewer), viewerOf(call).runs(tournament.row)};
}

proto::TournamentsPage unfinishedPage(TournamentTable& table, const Call& call, bool all,
                                      std::optional<Cursor> cursor) {
    const auto end = cursor ? table.all().lower_bound(TournamentId{cursor->id}) : table.all().end();
    proto::TournamentsPage page;
    Cursor last;
    for (auto& [id, tournament] : std::ranges::subrange(table.all().begin(), end) | std::views::reverse) {
        if (!all && (!tournament.row.isPublic || tournament.organiser->row.banned)) continue;
        if (tournament.row.classId) continue;
        if (page.tournaments.size() == limits::kTournamentsOfAPage) {
            page.next = last.text();
            break;
        }
        page.tournaments.push_back(listed(call, tournament));
        last.id = static_cast<std::int64_t>(id);
    }
    return page;
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentGet& request) {
    constexpr int kAllLines = limits::playersOfATournament(proto::TournamentFormat::Arena);
    Tournament* live = TRY(liveTournament(tournaments, call, request.code));
    auto shown = TRY(shownTo(call, live, request.code, request.offset.value_or(0), request.limit.value_or(kAllLines)));
    if (shown.tournament.standings.size() > limits::kShortStandings && !call.connection.isOperator)
        TRY(call.limit(kLongStandings));
    return shown;
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentWatch& request) {
    Tournament* live = TRY(liveTournament(tournaments, call, request.code));
    auto shown = TRY(shownTo(call, live, request.code, 0, limits::kWatchedStandings));
    if (live == nullptr || tournaments.table.watch(call.connection, *live, shown.entry)) return shown;
    return refuse(ErrorCode::TooMany, phrase("watching_too_many_tournaments",
                                             "This connection watches 10 tournaments. Stop watching one first."));
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentUnwatch& request) {
    if (Tournament* live = tournaments.table.findByCode(request.code))
        tournaments.table.unwatch(call.connection, *live);
    return proto::Done{};
}

Response handle(Tournaments& /*tournaments*/, Call& call, const proto::TournamentGames& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    if (call.viewer == nullptr) TRY(checkMayBrowse(call));
    const auto onlyFor = checkMayBrowse(call) ? std::nullopt : idOf(call.viewer);
    Response response =
        call.query(PairingsQuery{bareCode(request.code), request.number, cursor, onlyFor, viewerOf(call)});
    if (!response && response.error()) TRY(checkMayBrowse(call));
    return response;
}

Response handle(Tournaments& /*tournaments*/, Call& call, const proto::TournamentExport& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    return call.query(TournamentGamesQuery{bareCode(request.code), cursor, viewerOf(call)});
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentList& request) {
    const auto cursor = TRY(parseCursor(request.cursor));
    const bool all = request.all.value_or(false);
    if (all && !call.isFromAdmin())
        return refuse(ErrorCode::Forbidden,
                      phrase("only_admins_list_tournaments", "Only an admin can list all tournaments."));
    if (request.over != true) return unfinishedPage(tournaments.table, call, all, cursor);
    return call.query(FinishedTournamentsQuery{all, cursor, viewerOf(call)});
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentMine& /*request*/) {
    std::vector<Tournament*> own = tournaments.table.of(call.sender());
    std::erase_if(own, [](const Tournament* each) { return each->row.classId.has_value(); });
    for (const Membership& each : call.sender().memberships) {
        if (followsClass(each)) std::ranges::copy(tournaments.table.of(each.classId), std::back_inserter(own));
    }
    std::ranges::sort(own, std::greater{}, [](const Tournament* each) { return each->row.id; });
    proto::TournamentsPage page;
    for (Tournament* each : own) page.tournaments.push_back(listed(call, *each));
    return page;
}

Response handle(Tournaments& /*tournaments*/, Call& call, const proto::UserTournaments& request) {
    const Who who = TRY(namedOrSender(call, request.name));
    const auto cursor = TRY(parseCursor(request.cursor));
    return call.query(UserTournamentsQuery{who, cursor, viewerOf(call), call.isFromAdmin()});
}

}  // namespace noughts::core
