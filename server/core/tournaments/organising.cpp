// What an organiser can do, and an admin in their place.

#include "server/core/acts.hpp"
#include "server/core/handlers.hpp"
#include "server/core/names.hpp"
#include "server/core/profanity.hpp"
#include "server/core/secrets.hpp"
#include "server/core/text.hpp"
#include "server/core/tournaments/course.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/games.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/lines.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

using proto::TournamentState;

Step<std::string> tournamentName(const std::string& typed) {
    std::string name = typed.size() > kLongestTypedBytes ? typed : tidied(typed);
    if (codePoints(name) > limits::kLongestTournamentName || !isOneLine(name) || !hasLetterOrDigit(name)) {
        return stop(refusal(ErrorCode::BadName, "Give the tournament a name of one line, with up to 60 characters."));
    }
    if (isProfane(name)) return stop(refusal(ErrorCode::BadName, advice(NameFault::Profane)));
    return name;
}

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

proto::Error notTheOrganiser() {
    return refusal(ErrorCode::Forbidden, "Only this tournament's organiser can do that.");
}

/// The unfinished tournament of this code, if the sender may direct it; else `forbidden`, or `ifOver`.
Step<Tournament*> ownTournament(Call& call, std::string_view code, proto::Answer ifOver = tournamentIsOver()) {
    if (Tournament* found = tournamentInMemory(call.world, code)) {
        if (found->organiser != &call.sender() && !isAdmins(call)) return stop(notTheOrganiser());
        return found;
    }
    const auto finished = finishedTournament(call, code);
    if (!finished) return stop(finished.error());
    if (!finished->yours && !isAdmins(call)) return stop(notTheOrganiser());
    return stop(std::move(ifOver));
}

void recordTournamentAct(Call& call, std::string_view deed, std::string_view code) {
    recordAct(call, proto::ActKind::Tournament, nullptr, fmt::format("{} the tournament {}", deed, shownCode(code)));
}

Handled direct(Call& call, Tournament& tournament, TournamentState state, std::string_view deed) {
    if (tournament.row.state == state) return proto::Done{};
    if (tournament.organiser != &call.sender()) recordTournamentAct(call, deed, tournament.row.code);
    setState(call.world, tournament, state);
    return proto::Done{};
}

Handled directStarted(Call& call, std::string_view code, TournamentState state, std::string_view deed) {
    const auto found = ownTournament(call, code);
    if (!found) return found.error();
    if ((*found)->isWaiting()) return refusal(ErrorCode::Forbidden, "This tournament has not begun. Start it first.");
    return direct(call, **found, state, deed);
}

proto::Error noSuchEntrant() {
    return refusal(ErrorCode::NotFound, "Nobody in the standings has that name. Check its spelling.");
}

/// The number of the guest who is to get this nickname, if it is free.
Step<int> guestToRename(const std::vector<proto::Entrant>& standings, const std::string& player,
                        const std::string& nickname) {
    const auto key = nameKey(player);
    const auto newKey = nameKey(nickname);
    const proto::Entrant* found = nullptr;
    for (const proto::Entrant& each : standings) {
        const auto own = nameKey(each.name);
        if (own == key && !each.deleted) {
            found = &each;
        } else if (own == newKey) {
            return stop(refusal(ErrorCode::NameTaken, "Someone in this tournament has that name. Choose another."));
        }
    }
    if (found == nullptr) return stop(noSuchEntrant());
    if (found->kind != proto::Kind::Guest) {
        return stop(refusal(ErrorCode::Forbidden, "That is an account's name, not a nickname. Rename the account."));
    }
    return found->number;
}

Step<RenameInTournament> renaming(const proto::AdminRenameTournament& request, const proto::Tournament& tournament) {
    if (!request.player) {
        const auto name = tournamentName(request.newName);
        if (!name) return stop(name.error());
        return RenameInTournament{bareCode(request.code), std::nullopt, *name};
    }
    const auto nickname = checkName(request.newName);
    if (!nickname) return stop(refusal(ErrorCode::BadName, advice(nickname.error())));
    const auto number = guestToRename(tournament.standings, *request.player, *nickname);
    if (!number) return stop(number.error());
    return RenameInTournament{bareCode(request.code), *number, *nickname};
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

Handled handle(Call& call, const proto::TournamentStart& request) {
    const auto found = ownTournament(call, request.code);
    if (!found) return found.error();
    Tournament& tournament = **found;
    if (!tournament.isWaiting()) return proto::Done{};
    if (!tournament.row.isArena() && tournament.row.players < 2) {
        return refusal(ErrorCode::Forbidden, "This tournament needs two players. Start it when they have joined.");
    }
    return direct(call, tournament, TournamentState::Running, "started");
}

Handled handle(Call& call, const proto::TournamentPause& request) {
    return directStarted(call, request.code, TournamentState::Paused, "paused");
}

Handled handle(Call& call, const proto::TournamentResume& request) {
    return directStarted(call, request.code, TournamentState::Running, "resumed");
}

Handled handle(Call& call, const proto::TournamentEnd& request) {
    const auto found = ownTournament(call, request.code, proto::Done{});
    if (!found) return found.error();
    return direct(call, **found, TournamentState::Over, "ended");
}

Handled handle(Call& call, const proto::TournamentRemove& request) {
    const auto found = ownTournament(call, request.code);
    if (!found) return found.error();
    Tournament& tournament = **found;
    const auto named = tournament.byName.find(nameKey(request.name).value_or(""));
    if (named == tournament.byName.end()) return noSuchEntrant();
    if (tournament.organiser != &call.sender()) recordTournamentAct(call, "removed a player from", tournament.row.code);
    removeEntrant(call.world, tournament, *named->second);
    return proto::Done{};
}

Handled handle(Call& call, const proto::AdminRenameTournament& request) {
    constexpr int kEveryone = limits::playersOfATournament(proto::TournamentFormat::Arena);
    World& world = call.world;
    Tournament* live = tournamentInMemory(world, request.code);
    const auto shown = live != nullptr ? proto::TournamentShown{viewOf(world, *live, 0, kEveryone)}
                                       : finishedTournament(call, request.code, 0, kEveryone);
    if (!shown) return shown.error();
    const auto change = renaming(request, shown->tournament);
    if (!change) return change.error();

    if (live == nullptr) {
        world.gate.store(*change);
        for (const auto& [number, game] : world.memory.games()) {
            const auto tie = game.setup.tournament;
            for (const Side side : kSides) {
                if (!tie || tie->code != change->code || tie->players[side] != change->number) continue;
                showNickname(*game.seated[side], change->code, change->name);
            }
        }
    } else if (change->number) {
        setNickname(world, *live, live->entrants.at(*change->number), change->name);
    } else {
        live->row.name = change->name;
        saveTournament(world, *live);
        changed(world, *live);
    }
    recordTournamentAct(call, change->number ? "changed a nickname in" : "renamed", change->code);
    return proto::Done{};
}

}  // namespace noughts::core
