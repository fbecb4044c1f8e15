// A class's season and its weekly tournament.
#include "proto/tournaments/classes.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/tournaments/classes/week_time.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/requests/drafting.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

Response handle(Tournaments& tournaments, Call& call, const proto::ClassTournaments& request) {
    const Membership own = TRY(placeInClass(call, request.classId));
    auto shown =
        TRY(call.queryFor<proto::ClassTournamentsShown>(SeasonQuery{own.classId, request.season, viewerOf(call)}));
    shown.archived = own.classArchived;
    if (const WeeklyRow* row = tournaments.weekly.of(own.classId)) {
        const auto& [weekday, hour, minute, timeZone] = row->time;
        auto next = summaryOf(row->model, call.accounts.table.at(row->model.organiser).row);
        next.code.reset();
        next.startsAt = tournaments.weekly.nextStart(*row);
        shown.weekly = proto::WeeklyTournament{{weekday, hour, minute, timeZone}, std::move(next)};
    }
    return shown;
}

Response handle(Tournaments& tournaments, Call& call, const proto::ClassNewSeason& request) {
    const ClassId classId = TRY(classToOrganiseFor(call, request.classId));
    call.runtime.gate.store(CloseSeason{classId});
    tournaments.table.classAudience.tellOfChange(classId);
    return proto::Done{};
}

Response handle(Tournaments& tournaments, Call& call, const proto::ClassSetWeekly& request) {
    proto::TournamentCreate choices = request.tournament;
    choices.classId = request.classId;
    TournamentRow model = TRY(draftTournament(call, choices));
    const auto& [weekday, hour, minute, timeZone] = request.every;
    if (!isTimeZone(timeZone)) {
        return refuse(ErrorCode::BadRequest,
                      proto::malformed(
                          R"(The server does not know that "time_zone". Give an IANA name, such as "Europe/London".)",
                          "time_zone"));
    }
    if (model.minutes > limits::kLongestArenaForPoints.count()) {
        return refuse(ErrorCode::BadRequest,
                      phrase("weekly_too_long", "A weekly tournament can last up to a day. Choose a shorter length."));
    }
    TRY(call.limit(limits::kNewGames, limits::kGamesAsATournament));
    tournaments.weekly.set(std::move(model), {weekday, hour, minute, timeZone});
    return proto::Done{};
}

Response handle(Tournaments& tournaments, Call& call, const proto::ClassStopWeekly& request) {
    const ClassId classId = TRY(classToOrganiseFor(call, request.classId));
    tournaments.weekly.stop(classId);
    return proto::Done{};
}

}  // namespace noughts::core
