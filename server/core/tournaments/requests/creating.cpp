// Making a tournament.
#include <algorithm>
#include <bit>

#include <fmt/core.h>

#include "proto/tournaments/organising.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/checks.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/openings.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

Attempt<> checkLength(const proto::TournamentCreate& request) {
    const auto check = [&](std::string_view field, bool given, proto::TournamentFormat format) -> Attempt<> {
        if (given == (request.format == format)) return {};
        return refuse(ErrorCode::BadRequest, fmt::format(R"(The field "{}" must be {} for the format "{}".)", field,
                                                         given ? "left out" : "given", proto::nameOf(request.format)));
    };
    const auto minutes = check("minutes", request.minutes.has_value(), proto::TournamentFormat::Arena);
    const auto rounds = check("rounds", request.rounds.has_value(), proto::TournamentFormat::Swiss);
    if (!minutes && !rounds) {
        return refuse(ErrorCode::BadRequest,
                      R"(Give "minutes" only for an arena, and "rounds" only for the format "swiss".)");
    }
    return minutes ? rounds : minutes;
}

Attempt<proto::Admits> admitsOf(const proto::TournamentCreate& request) {
    if (!isStrict(request.time)) return request.admits.value_or(proto::Admits::All);
    if (request.admits.value_or(proto::Admits::Bots) == proto::Admits::Bots) return proto::Admits::Bots;
    return refuse(
        ErrorCode::BadRequest,
        R"(Only bots play under a strict limit for each move. Have "admits" be "bots", or choose another "time".)");
}

Attempt<proto::RankedBy> rankingAskedFor(const proto::TournamentCreate& request, proto::Admits admits) {
    using enum proto::RankedBy;
    if (request.format != proto::TournamentFormat::Arena) {
        if (request.rankedBy != Strength) return Points;
        return refuse(ErrorCode::BadRequest,
                      R"(Only an arena can be "ranked_by" strength. Rounds are ranked by points.)");
    }
    const bool isLong = request.minutes > limits::kLongestArenaForPoints.count();
    if (isLong && request.rankedBy == Points) {
        return refuse(
            ErrorCode::BadRequest,
            R"(An arena of over a day is "ranked_by" strength, as points would go to whoever is online longest.)");
    }
    return request.rankedBy.value_or(isLong || admits == proto::Admits::Bots ? Strength : Points);
}

Attempt<> checkOpeningPlies(const proto::TournamentCreate& request, const rules::Variant& variant) {
    if (request.openingPlies <= longestOpening(variant)) return {};
    return refuse(ErrorCode::BadRequest,
                  proto::mustBe("opening_plies", fmt::format("at most {} on this board", longestOpening(variant))));
}

Attempt<std::optional<Timestamp>> startAskedFor(const proto::TournamentCreate& request, Timestamp date) {
    if (request.startsAt && request.startsInS) {
        return refuse(ErrorCode::BadRequest, R"(Give "starts_at" or "starts_in_s", and not both.)");
    }
    if (request.startsInS) return std::optional(date + std::chrono::seconds(*request.startsInS));
    if (request.startsAt && *request.startsAt <= date) {
        return refuse(ErrorCode::BadRequest, "By the server's clock, that time has passed. Choose a later start.");
    }
    if (request.startsAt > date + std::chrono::seconds(proto::kSecondsToAStart.max)) {
        return refuse(ErrorCode::BadRequest, "A tournament can start up to 31 days from now. Choose an earlier start.");
    }
    return request.startsAt;
}

Attempt<> checkRoomToOrganise(const TournamentTable& table, const Account& account) {
    if (std::ranges::count(table.of(account), &account, &Tournament::organiser) >= limits::kOrganisedTournaments) {
        return refuse(ErrorCode::TooMany, "You run 10 unfinished tournaments. End one first.");
    }
    if (table.all().size() >= limits::kTournaments) {
        return refuse(ErrorCode::TooMany, "This server has too many tournaments just now. Try again later.");
    }
    return {};
}

/// A code is drawn once for a request, so that looking for it on disk is not in vain.
struct DrawnTournamentCode {
    std::string code;
};

/// A code that no tournament has, finished or not.
Attempt<std::string> unusedTournamentCode(const TournamentTable& table, Call& call) {
    std::string& code = call.note<DrawnTournamentCode>().code;
    if (code.empty()) code = newCode(call.runtime.random, kTournamentCodeLength);
    const auto stored = finishedTournament(call, code);
    if (!stored && !stored.error()) return Stop(stored.error());
    if (stored || table.findByCode(code) != nullptr) return slowDown(Millis(1));
    return code;
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentCreate& request) {
    TRY(checkLength(request));
    const rules::Variant variant = TRY(checkVariant(request.variant));
    if (request.rated == true) TRY(checkRated(variant));
    if (isByDays(request.time)) {
        return refuse(
            ErrorCode::Forbidden,
            "A tournament cannot be played by days, as everyone would wait for its slowest game. Choose a clock.");
    }
    TRY(checkOpeningPlies(request, variant));
    const proto::Admits admits = TRY(admitsOf(request));
    const proto::RankedBy rankedBy = TRY(rankingAskedFor(request, admits));
    const auto startsAt = TRY(startAskedFor(request, call.runtime.date()));
    const auto name = TRY(tournamentName(request.name));
    TRY(checkRoomToOrganise(tournaments.table, call.sender()));
    const auto code = TRY(unusedTournamentCode(tournaments.table, call));
    TRY(call.limit(limits::kNewGames, limits::kGamesAsATournament));

    TournamentRow row{.id = tournaments.table.newId(),
                      .code = code,
                      .name = name,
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
                      .stateSince = call.runtime.date()};
    row.botsOpeningPlies = request.openingPlies.value_or(row.isArena() ? usualOpening(variant) : 0);
    row.openingSeed = std::bit_cast<std::int64_t>(call.runtime.random.bits());
    if (row.minutes) row.timeLeft = std::chrono::minutes(*row.minutes);
    if (row.isKnockout()) row.tieBreakPlies = request.openingPlies.value_or(usualOpening(variant));
    if (row.format == proto::TournamentFormat::RoundRobin || row.isKnockout()) row.rounds = 0;
    call.runtime.log(fmt::format(R"(tournament {} created: format={} variant={} by="{}")",
                                 static_cast<std::int64_t>(row.id), proto::nameOf(row.format),
                                 rules::nameOf(row.variant), call.sender().row.name));
    saveTournament(tournaments.table.add(std::move(row)));
    return proto::TournamentMade{shownCode(code)};
}

}  // namespace noughts::core
