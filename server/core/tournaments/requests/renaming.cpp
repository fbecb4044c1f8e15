// An admin mends a tournament's name or a nickname.
#include "proto/tournaments/organising.hpp"
#include "server/core/accounts/names/checks.hpp"
#include "server/core/accounts/names/lookalikes.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/roster.hpp"
#include "server/core/tournaments/updates.hpp"

namespace noughts::core {

namespace {

/// The number of the guest who is to get this nickname, if it is free.
Attempt<int> guestToRename(const std::vector<proto::Entrant>& standings, const std::string& player,
                           const std::string& nickname) {
    const auto key = nameKey(player);
    const auto newKey = nameKey(nickname);
    const proto::Entrant* found = nullptr;
    for (const proto::Entrant& each : standings) {
        const auto own = nameKey(each.name);
        if (own == key && !each.deleted) {
            found = &each;
        } else if (own == newKey || areLookalikes(each.name, nickname)) {
            return refuse(ErrorCode::NameTaken,
                          phrase("nickname_taken", "Someone in this tournament has that name. Choose another."));
        }
    }
    if (found == nullptr) return noSuchEntrant();
    if (found->kind != proto::Kind::Guest) {
        return refuse(ErrorCode::Forbidden,
                      phrase("not_a_nickname", "That is an account's name, not a nickname. Rename the account."));
    }
    return found->number;
}

/// Follows a change to a finished tournament in those of its games that are still in memory.
void renameInGames(Games& games, const RenameInTournament& change) {
    for (auto& [number, game] : games.table.all()) {
        TournamentLink* link = linkIn(game.setup);
        if (link == nullptr || link->code != change.code) continue;
        for (const Side side : kSides) {
            if (link->players[side] == change.number) link->nicknames[side] = change.name;
        }
    }
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::AdminRenameTournament& request) {
    constexpr int kEveryone = limits::playersOfATournament(proto::TournamentFormat::Arena);
    RenameInTournament change{bareCode(request.code)};
    change.name = TRY(request.player ? freeNameFromAdmin(call, request.newName)
                                     : tournamentName(request.newName, NamedBy::Admin));
    Tournament* live = TRY(liveTournament(tournaments, call, request.code));
    const auto shown = TRY(live != nullptr ? proto::TournamentShown{viewOf(*live, 0, kEveryone)}
                                           : finishedTournament(call, request.code, 0, kEveryone));
    if (request.player) change.number = TRY(guestToRename(shown.tournament.standings, *request.player, change.name));

    if (live == nullptr) {
        call.runtime.gate.store(change);
        renameInGames(tournaments.games, change);
    } else if (change.number) {
        setNickname(*live, live->entrants.at(*change.number), change.name);
    } else {
        live->row.name = change.name;
        saveTournament(*live);
        changed(*live);
    }
    reportAdmin(tournaments, call, change.number ? "changed a nickname in" : "renamed", change.code);
    return proto::Done{};
}

}  // namespace noughts::core
