#include "server/core/tournaments/requests/drafting.hpp"

#include <fmt/core.h>

#include "server/core/games/checks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/openings.hpp"
#include "server/core/tournaments/requests/finding.hpp"

namespace noughts::core {

namespace {

Attempt<> checkLength(const proto::TournamentCreate& request) {
    const auto check = [&](std::string_view field, bool given, proto::TournamentFormat format) -> Attempt<> {
        if (given == (request.format == format)) return {};
        return refuse(ErrorCode::BadRequest,
                      proto::malformed(fmt::format(R"(The field "{}" must be {} for the format "{}".)", field,
                                                   given ? "left out" : "given", proto::nameOf(request.format)),
                                       field));
    };
    const auto minutes = check("minutes", request.minutes.has_value(), proto::TournamentFormat::Arena);
    const auto rounds = check("rounds", request.rounds.has_value(), proto::TournamentFormat::Swiss);
    if (!minutes && !rounds) {
        return refuse(
            ErrorCode::BadRequest,
            proto::malformed(R"(Give "minutes" only for an arena, and "rounds" only for the format "swiss".)"));
    }
    return minutes ? rounds : minutes;
}

Attempt<proto::Admits> admitsOf(const proto::TournamentCreate& request) {
    if (!isStrict(request.time)) return request.admits.value_or(proto::Admits::All);
    if (request.admits.value_or(proto::Admits::Bots) == proto::Admits::Bots) return proto::Admits::Bots;
    return refuse(
        ErrorCode::BadRequest,
        proto::malformed(
            R"(Only bots play under a strict limit for each move. Have "admits" be "bots", or choose another "time".)",
            "time"));
}

Attempt<proto::RankedBy> rankingAskedFor(const proto::TournamentCreate& request, proto::Admits admits) {
    using enum proto::RankedBy;
    if (request.format != proto::TournamentFormat::Arena) {
        if (request.rankedBy != Strength) return Points;
        return refuse(ErrorCode::BadRequest,
                      proto::malformed(R"(Only an arena can be "ranked_by" strength. Rounds are ranked by points.)",
                                       "ranked_by"));
    }
    const bool isLong = request.minutes > limits::kLongestArenaForPoints.count();
    if (isLong && request.rankedBy == Points) {
        return refuse(
            ErrorCode::BadRequest,
            proto::malformed(
                R"(An arena of over a day is "ranked_by" strength, as points would go to whoever is online longest.)",
                "ranked_by"));
    }
    return request.rankedBy.value_or(isLong || admits == proto::Admits::Bots ? Strength : Points);
}

Attempt<> checkOpeningPlies(const proto::TournamentCreate& request, const rules::Variant& variant) {
    if (request.openingPlies <= longestOpening(variant)) return {};
    return refuse(ErrorCode::BadRequest,
                  proto::badField("opening_plies", fmt::format("at most {} on this board", longestOpening(variant))));
}

Attempt<std::optional<Timestamp>> startAskedFor(const proto::TournamentCreate& request, Timestamp date) {
    if (request.startsAt && request.startsInS) {
        return refuse(ErrorCode::BadRequest,
                      proto::malformed(R"(Give "starts_at" or "starts_in_s", and not both.)", "starts_at"));
    }
    if (request.startsInS) return std::optional(date + std::chrono::seconds(*request.startsInS));
    if (request.startsAt && *request.startsAt <= date) {
        return refuse(ErrorCode::BadRequest,
                      phrase("start_has_passed", "By the server's clock, that time has passed. Choose a later start."));
    }
    if (request.startsAt > date + std::chrono::seconds(proto::kSecondsToAStart.max)) {
        return refuse(
            ErrorCode::BadRequest,
            phrase("start_too_far", "A tournament can start up to 31 days from now. Choose an earlier start."));
    }
    return request.startsAt;
}

Attempt<std::optional<ClassId>> classAskedFor(const Call& call, const proto::TournamentCreate& request) {
    if (!request.classId) return std::nullopt;
    const ClassId classId = TRY(classToOrganiseFor(call, *request.classId));
    if (request.isPublic == true) {
        return refuse(ErrorCode::BadRequest,
                      proto::malformed(R"(A class's tournament is never public. Leave out "public".)", "public"));
    }
    if (request.admits == proto::Admits::Bots || isStrict(request.time)) {
        return refuse(
            ErrorCode::BadRequest,
            proto::malformed(R"(A class's tournament is for people. Leave out "admits", and give a "time" for people.)",
                             "admits"));
    }
    return std::optional(classId);
}

}  // namespace

Attempt<TournamentRow> draftTournament(Call& call, const proto::TournamentCreate& request) {
    const auto classId = TRY(classAskedFor(call, request));
    TRY(checkLength(request));
    const rules::Variant variant = TRY(checkVariant(request.variant));
    if (request.rated == true) TRY(checkRated(variant));
    if (isByDays(request.time)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase(
                "tournament_by_days",
                "A tournament cannot be played by days, as everyone would wait for its slowest game. Choose a clock."));
    }
    TRY(checkOpeningPlies(request, variant));
    const proto::Admits admits = classId ? proto::Admits::People : TRY(admitsOf(request));
    const proto::RankedBy rankedBy = TRY(rankingAskedFor(request, admits));
    const auto startsAt = TRY(startAskedFor(request, call.runtime.date()));
    const auto name = TRY(tournamentName(request.name));
    TournamentRow row{.name = name,
                      .organiser = call.sender().id(),
                      .format = request.format,
                      .variant = variant,
                      .time = request.time,
                      .rated = request.rated.value_or(false),
                      .isPublic = request.isPublic.value_or(false),
                      .admits = admits,
                      .minutes = request.minutes,
                      .rounds = request.rounds,
                      .rest = request.breakS ? std::chrono::seconds(*request.breakS) : limits::kDefaultBreak,
                      .createdAt = call.runtime.date(),
                      .rankedBy = rankedBy,
                      .openingPlies = request.openingPlies.value_or(0),
                      .oneBotPerOwner = request.oneBotPerOwner.value_or(false),
                      .startsAt = startsAt,
                      .classId = classId,
                      .plannedRounds = request.rounds};
    row.botsOpeningPlies = request.openingPlies.value_or(row.isArena() && !classId ? usualOpening(variant) : 0);
    if (row.isKnockout()) row.tieBreakPlies = request.openingPlies.value_or(usualOpening(variant));
    if (row.format == proto::TournamentFormat::RoundRobin || row.isKnockout()) row.rounds = 0;
    return row;
}

}  // namespace noughts::core
