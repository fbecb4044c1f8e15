// Joining and leaving a tournament.
#include <fmt/core.h>

#include "proto/tournaments/entering.hpp"
#include "server/core/accounts/access.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

/// A bot that has withdrawn keeps its line, and so its owner's place.
Attempt<> checkOwnerHasNoBot(const Tournament& tournament, const Account& owner) {
    for (const AccountId bot : owner.bots) {
        const Entrant* entered = tournament.entrantOf(bot);
        if (entered == nullptr || entered->part == Participation::Removed) continue;
        return refuse(ErrorCode::Forbidden,
                      phrase("one_bot_an_owner",
                             "This tournament takes one bot for each owner, and {owner} has entered {bot}. Play as "
                             "that bot, or ask the organiser to remove it.")
                          .with({{"owner", owner.row.name}, {"bot", entered->holder->row.name}}));
    }
    return {};
}

Attempt<> checkMayEnter(const Tournament& tournament, const Account& account) {
    const TournamentRow& row = tournament.row;
    const bool isBot = account.isBot();
    if (row.admits == (isBot ? proto::Admits::People : proto::Admits::Bots)) {
        return refuse(ErrorCode::Forbidden,
                      isBot ? phrase("tournament_for_people", "This tournament is for people. Bots can only watch it.")
                            : phrase("tournament_for_bots", "This tournament is for bots. You can watch it."));
    }
    if (!row.classId && tournament.organiser->hasBlocked(account)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("entry_not_taken", "This tournament's organiser does not take your entry."));
    }
    if (row.isKnockout() && isTooLateFor(tournament)) {
        return refuse(
            ErrorCode::Forbidden,
            phrase("knockout_begun", "This knockout has begun, and its matches are drawn. You can watch it."));
    }
    if (isTooLateFor(tournament)) {
        return refuse(ErrorCode::Forbidden,
                      phrase("too_late_to_join", "It is too late to join this tournament. You can watch it."));
    }
    if (isFull(tournament)) {
        const int most = limits::playersOfATournament(row.format, row.rankedBy);
        return refuse(ErrorCode::TooMany, phrase("tournament_full",
                                                 "This tournament is full: it takes {count, plural, one {# player} "
                                                 "other {# players}}. You can watch it.")
                                              .with({{"count", most}}));
    }
    if (tournament.table.of(account).size() >= limits::kTournamentsOfAnAccount && tournament.organiser != &account) {
        return refuse(ErrorCode::TooMany,
                      phrase("in_too_many_tournaments", "You are in 50 unfinished tournaments. Wait for one to end."));
    }
    if (tournament.table.entrants() >= limits::kEntrants) {
        return refuse(ErrorCode::TooMany,
                      phrase("tournaments_full", "This server's tournaments are full just now. Try again later."));
    }
    return {};
}

/// Empty if none is asked for, or the sender can have none. A form sends its blank fields too.
Attempt<std::string> nicknameFor(Call& call, const Tournament& tournament, const std::optional<std::string>& typed) {
    if (!typed || call.sender().row.kind != proto::Kind::Guest || nameKey(*typed) == "") return std::string();
    std::string name = TRY(allowedName(call, *typed));
    if (isNameTaken(tournament, name, &call.sender())) {
        return refuse(ErrorCode::NameTaken,
                      phrase("nickname_taken", "Someone in this tournament has that name. Choose another."));
    }
    // A private server does not tell a guest which accounts there are. Should one of this name join, it gets the name.
    const Entrant* own = tournament.entrantOf(call.sender().id());
    if (!checkMayBrowse(call) || (own != nullptr && own->nickname == name)) return name;
    TRY(checkFreeAsNickname(call, name));
    return name;
}

Response joinAgain(Call& call, Tournament& tournament, Entrant& entrant, const std::optional<std::string>& typed) {
    if (entrant.part == Participation::Removed) {
        return refuse(ErrorCode::Forbidden, phrase("removed_from_tournament",
                                                   "You have been removed from this tournament. You can watch it."));
    }
    // Once it has begun, the others know a player by their name.
    const auto nickname = TRY(nicknameFor(call, tournament, tournament.isWaiting() ? typed : std::nullopt));
    if (!nickname.empty()) setNickname(tournament, entrant, nickname);
    setParticipation(tournament, entrant, Participation::In);
    return proto::Done{};
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentJoin& request) {
    Tournament* found = TRY(unfinishedTournament(tournaments, call, request.code));
    if (found == nullptr) return tournamentIsOver();
    Tournament& tournament = *found;
    if (!tournament.row.classId) TRY(checkNotSheltered(call));
    if (Entrant* entrant = tournament.entrantOf(call.sender().id())) {
        return joinAgain(call, tournament, *entrant, request.nickname);
    }
    TRY(checkMayEnter(tournament, call.sender()));
    if (const auto ownersId = call.sender().row.owner) {
        const Account* owner = TRY(call.accounts.table.load(call, *ownersId));
        if (tournament.row.oneBotPerOwner) TRY(checkOwnerHasNoBot(tournament, *owner));
    }
    const auto nickname = TRY(nicknameFor(call, tournament, request.nickname));
    enter(tournament, call.sender(), nickname);
    return proto::Done{};
}

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentLeave& request) {
    Tournament* found = TRY(unfinishedTournament(tournaments, call, request.code));
    if (Entrant* entrant = found != nullptr ? found->entrantOf(call.sender().id()) : nullptr) {
        setParticipation(*found, *entrant, Participation::Withdrawn);
    }
    return proto::Done{};
}

}  // namespace noughts::core
