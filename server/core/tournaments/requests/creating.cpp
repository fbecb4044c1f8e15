// Making a tournament.

#include "proto/tournaments/organising.hpp"
#include "server/core/call.hpp"
#include "server/core/secrets.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/lines.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

Step<void> checkLength(const proto::TournamentCreate& request) {
    const auto check = [&](std::string_view field, bool given, proto::TournamentFormat format) -> Step<void> {
        if (given == (request.format == format)) return {};
        return stop(
            refusal(ErrorCode::BadRequest, fmt::format(R"(The field "{}" must be {} for the format "{}".)", field,
                                                       given ? "left out" : "given", proto::nameOf(request.format))));
    };
    const auto minutes = check("minutes", request.minutes.has_value(), proto::TournamentFormat::Arena);
    const auto rounds = check("rounds", request.rounds.has_value(), proto::TournamentFormat::Swiss);
    if (!minutes && !rounds) {
        return stop(refusal(ErrorCode::BadRequest,
                            R"(Give "minutes" only for an arena, and "rounds" only for the format "swiss".)"));
    }
    return minutes ? rounds : minutes;
}

Step<void> checkRoomToOrganise(const World& world, const Account& account) {
    if (std::ranges::count(account.tournaments, &account, &Tournament::organiser) >= limits::kOrganisedTournaments) {
        return stop(refusal(ErrorCode::TooMany, "You run 10 unfinished tournaments. End one first."));
    }
    if (world.tournaments.all.size() >= limits::kTournaments) {
        return stop(refusal(ErrorCode::TooMany, "This server has too many tournaments just now. Try again later."));
    }
    return {};
}

/// A code that no tournament has, finished or not.
Step<std::string> unusedTournamentCode(Call& call) {
    std::string& code = call.findings.newCode;
    if (code.empty()) code = newCode(call.world.random, kTournamentCodeLength);
    const auto stored = finishedTournament(call, code);
    if (!stored && !stored.error()) return stop(std::nullopt);
    if (stored || tournamentInMemory(call.world, code) != nullptr) return stop(slowDown(Millis(1)));
    return code;
}

}  // namespace

Handled handle(Call& call, const proto::TournamentCreate& request) {
    if (auto fits = checkLength(request); !fits) return fits.error();
    const auto terms = Call::terms(request.variant, request.time);
    if (!terms) return terms.error();
    if (request.rated == true && !rules::hasRatings(terms->variant)) {
        return refusal(ErrorCode::BadVariant, "This game has no ratings. Play it unrated, or choose another.");
    }
    const auto name = tournamentName(request.name);
    if (!name) return name.error();
    World& world = call.world;
    if (auto room = checkRoomToOrganise(world, call.sender()); !room) return room.error();
    const auto code = unusedTournamentCode(call);
    if (!code) return code.error();
    const Millis wait = world.throttle.newGames(call.connection.origin, limits::kGamesAsATournament, world.now.instant);
    if (wait > Millis::zero()) return slowDown(wait);

    world.tournaments.last = TournamentId{static_cast<std::int64_t>(world.tournaments.last) + 1};
    TournamentRow row{.id = world.tournaments.last,
                      .code = *code,
                      .name = *name,
                      .organiser = call.sender().row.id,
                      .format = request.format,
                      .variant = terms->variant,
                      .time = request.time,
                      .rated = request.rated.value_or(false),
                      .isPublic = request.isPublic.value_or(false),
                      .admits = request.admits.value_or(proto::Admits::All),
                      .minutes = request.minutes,
                      .rounds = request.rounds,
                      .rest = request.breakS ? std::chrono::seconds(*request.breakS) : limits::kDefaultBreak,
                      .createdAt = world.now.date,
                      .stateSince = world.now.date};
    if (row.minutes) row.timeLeft = std::chrono::minutes(*row.minutes);
    if (row.format == proto::TournamentFormat::RoundRobin) row.rounds = 0;
    world.log(R"(tournament {} created: format={} variant={} by="{}")", static_cast<std::int64_t>(row.id),
              proto::nameOf(row.format), rules::nameOf(row.variant), call.sender().row.name);
    saveTournament(world, admitTournament(world, std::move(row)));
    return proto::TournamentMade{shownCode(*code)};
}

}  // namespace noughts::core
