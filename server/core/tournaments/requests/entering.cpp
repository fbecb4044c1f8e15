// Joining and leaving a tournament.

#include "proto/tournaments/entering.hpp"
#include "server/core/admission.hpp"
#include "server/core/call.hpp"
#include "server/core/names.hpp"
#include "server/core/naming.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

Step<void> checkMayEnter(const World& world, const Tournament& tournament, const Account& account) {
    const TournamentRow& row = tournament.row;
    const bool isBot = account.row.kind == proto::Kind::Bot;
    if (row.admits == (isBot ? proto::Admits::People : proto::Admits::Bots)) {
        return stop(refusal(ErrorCode::Forbidden, isBot ? "This tournament is for people. Bots can only watch it."
                                                        : "This tournament is for bots. You can watch it."));
    }
    if (tournament.organiser->hasBlocked(account)) {
        return stop(refusal(ErrorCode::Forbidden, "This tournament's organiser does not take your entry."));
    }
    if (isTooLateFor(world, tournament)) {
        return stop(refusal(ErrorCode::Forbidden, "It is too late to join this tournament. You can watch it."));
    }
    if (isFull(tournament)) {
        const int most = limits::playersOfATournament(row.format);
        return stop(refusal(ErrorCode::TooMany,
                            fmt::format("This tournament is full: it takes {} players. You can watch it.", most)));
    }
    if (account.tournaments.size() >= limits::kTournamentsOfAnAccount && tournament.organiser != &account) {
        return stop(refusal(ErrorCode::TooMany, "You are in 50 unfinished tournaments. Wait for one to end."));
    }
    if (world.tournaments.entrants >= limits::kEntrants) {
        return stop(refusal(ErrorCode::TooMany, "This server's tournaments are full just now. Try again later."));
    }
    return {};
}

/// Empty if none is asked for, or the sender can have none. A form sends its blank fields too.
Step<std::string> nicknameFor(Call& call, const Tournament& tournament, const std::optional<std::string>& typed) {
    if (!typed || call.sender().row.kind != proto::Kind::Guest || nameKey(*typed) == "") return std::string();
    auto name = allowedName(call, *typed);
    if (!name) return name;
    if (isNameTaken(tournament, *name, &call.sender())) {
        return stop(refusal(ErrorCode::NameTaken, "Someone in this tournament has that name. Choose another."));
    }
    // A private server does not tell a guest which accounts there are. Should one of this name join, it gets the name.
    const Entrant* own = tournament.entrantOf(call.sender().row.id);
    if (!checkMayBrowse(call) || (own != nullptr && own->nickname == *name)) return name;
    if (auto free = checkFreeAsNickname(call, *name); !free) return stop(free.error());
    return name;
}

Handled joinAgain(Call& call, Tournament& tournament, Entrant& entrant, const std::optional<std::string>& typed) {
    if (entrant.part == Part::Removed) {
        return refusal(ErrorCode::Forbidden, "You have been removed from this tournament. You can watch it.");
    }
    // Once it has begun, the others know a player by their name.
    const auto nickname = nicknameFor(call, tournament, tournament.isWaiting() ? typed : std::nullopt);
    if (!nickname) return nickname.error();
    if (!nickname->empty()) setNickname(call.world, tournament, entrant, *nickname);
    setPart(call.world, tournament, entrant, Part::In);
    return proto::Done{};
}

}  // namespace

Handled handle(Call& call, const proto::TournamentJoin& request) {
    const auto found = unfinishedTournament(call, request.code, tournamentIsOver());
    if (!found) return found.error();
    Tournament& tournament = **found;
    if (Entrant* entrant = tournament.entrantOf(call.sender().row.id)) {
        return joinAgain(call, tournament, *entrant, request.nickname);
    }
    if (auto allowed = checkMayEnter(call.world, tournament, call.sender()); !allowed) return allowed.error();
    const auto nickname = nicknameFor(call, tournament, request.nickname);
    if (!nickname) return nickname.error();
    enter(call.world, tournament, call.sender(), *nickname);
    return proto::Done{};
}

Handled handle(Call& call, const proto::TournamentLeave& request) {
    const auto found = unfinishedTournament(call, request.code, proto::Done{});
    if (!found) return found.error();
    if (Entrant* entrant = (*found)->entrantOf(call.sender().row.id)) {
        setPart(call.world, **found, *entrant, Part::Withdrawn);
    }
    return proto::Done{};
}

}  // namespace noughts::core
