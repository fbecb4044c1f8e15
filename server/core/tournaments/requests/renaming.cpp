// An admin mends a tournament's name or a nickname.

#include "proto/tournaments/organising.hpp"
#include "server/core/call.hpp"
#include "server/core/lookalikes.hpp"
#include "server/core/naming.hpp"
#include "server/core/secrets.hpp"
#include "server/core/tournaments/finding.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/news.hpp"
#include "server/core/tournaments/roster.hpp"

namespace noughts::core {

namespace {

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
        } else if (own == newKey || areLookalikes(each.name, nickname)) {
            return stop(refusal(ErrorCode::NameTaken, "Someone in this tournament has that name. Choose another."));
        }
    }
    if (found == nullptr) return stop(noSuchEntrant());
    if (found->kind != proto::Kind::Guest) {
        return stop(refusal(ErrorCode::Forbidden, "That is an account's name, not a nickname. Rename the account."));
    }
    return found->number;
}

Step<std::string> newNameFor(Call& call, const proto::AdminRenameTournament& request) {
    if (!request.player) return tournamentName(request.newName, NamedBy::Admin);
    auto nickname = nameFromAdmin(request.newName);
    if (!nickname) return nickname;
    if (auto free = checkFree(call, *nickname); !free) return stop(free.error());
    return nickname;
}

Step<RenameInTournament> renaming(const proto::AdminRenameTournament& request, const proto::Tournament& tournament,
                                  const std::string& name) {
    if (!request.player) return RenameInTournament{bareCode(request.code), std::nullopt, name};
    const auto number = guestToRename(tournament.standings, *request.player, name);
    if (!number) return stop(number.error());
    return RenameInTournament{bareCode(request.code), *number, name};
}

}  // namespace

Handled handle(Call& call, const proto::AdminRenameTournament& request) {
    constexpr int kEveryone = limits::playersOfATournament(proto::TournamentFormat::Arena);
    const auto name = newNameFor(call, request);
    if (!name) return name.error();
    World& world = call.world;
    Tournament* live = tournamentInMemory(world, request.code);
    const auto shown = live != nullptr ? proto::TournamentShown{viewOf(world, *live, 0, kEveryone)}
                                       : finishedTournament(call, request.code, 0, kEveryone);
    if (!shown) return shown.error();
    const auto change = renaming(request, shown->tournament, *name);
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
