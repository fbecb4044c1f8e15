// Making a tournament.
#include <algorithm>

#include "server/core/accounts/access.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/games/limits.hpp"
#include "server/core/tournaments/lifecycle.hpp"
#include "server/core/tournaments/limits.hpp"
#include "server/core/tournaments/requests/drafting.hpp"
#include "server/core/tournaments/requests/finding.hpp"
#include "server/core/tournaments/views.hpp"

namespace noughts::core {

namespace {

Attempt<> checkRoomToOrganise(const TournamentTable& table, const Account& account) {
    const auto isOwn = [&](const Tournament* each) { return each->organiser == &account && !each->row.classId; };
    if (std::ranges::count_if(table.of(account), isOwn) < limits::kOrganisedTournaments)
        return checkRoomOnServer(table);
    return refuse(ErrorCode::TooMany,
                  phrase("running_too_many_tournaments", "You run 10 unfinished tournaments. End one first."));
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

/// The one of the class that waits with the same choices, if any. So a request that is sent twice makes one.
const Tournament* waitingTwinOf(const TournamentTable& table, const TournamentRow& draft) {
    const auto choicesOf = [](const TournamentRow& row) {
        return std::tuple(row.name, row.format, rules::nameOf(row.variant), row.time, row.rated, row.minutes,
                          row.plannedRounds, row.rest, row.rankedBy, row.openingPlies, row.tieBreakPlies, row.startsAt);
    };
    for (const Tournament* each : table.of(draft.classId.value())) {
        if (each->isWaiting() && choicesOf(each->row) == choicesOf(draft)) return each;
    }
    return nullptr;
}

}  // namespace

Response handle(Tournaments& tournaments, Call& call, const proto::TournamentCreate& request) {
    TournamentTable& table = tournaments.table;
    TournamentRow row = TRY(draftTournament(call, request));
    if (row.classId) {
        if (const Tournament* twin = waitingTwinOf(table, row)) return proto::TournamentMade{shownCode(twin->row.code)};
        TRY(checkRoomInClass(table, *row.classId));
    } else {
        TRY(checkNotSheltered(call));
        TRY(checkRoomToOrganise(table, call.sender()));
        row.code = TRY(unusedTournamentCode(table, call));
    }
    TRY(call.limit(limits::kNewGames, limits::kGamesAsATournament));
    return proto::TournamentMade{shownCode(openTournament(tournaments.games, table, std::move(row)).row.code)};
}

}  // namespace noughts::core
