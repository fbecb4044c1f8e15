#include "server/core/tournaments/views.hpp"

#include "server/core/accounts/names/names.hpp"
#include "server/core/accounts/secrets.hpp"
#include "server/core/classes/table.hpp"
#include "server/core/tournaments/limits.hpp"

namespace noughts::core {

namespace {

/// A pupil who was not sheltered at the time is not named while they are. It stands like a guest's nickname.
proto::User shownUser(const TournamentRow& tournament, const AccountRow& account) {
    if (account.sheltered && !tournament.classId) return {std::string(kHiddenPupilName), proto::Kind::Guest};
    return {account.name, account.kind};
}

}  // namespace

std::string shownCode(std::string_view code) {
    return grouped(code, 3);
}

TournamentViewer viewerOf(const AccountData* account, bool isOperator) {
    if (account == nullptr) return {.isOperator = isOperator};
    return {account->row.id, account->memberships, isOperator};
}

proto::Error noSuchTournament() {
    return {proto::ErrorCode::NotFound, phrase("no_such_tournament", "There is no such tournament. Check the code.")};
}

proto::TournamentSummary summaryOf(const TournamentRow& row, const AccountRow& organiser) {
    return {.code = shownCode(row.code),
            .name = row.name,
            .format = row.format,
            .variant = rules::nameOf(row.variant),
            .time = row.time,
            .rated = row.rated,
            .admits = row.admits,
            .isPublic = row.isPublic,
            .organiser = shownUser(row, organiser),
            .state = row.state,
            .minutes = row.minutes,
            .rounds = row.rounds,
            .breakS = static_cast<int>(std::chrono::floor<std::chrono::seconds>(row.rest).count()),
            .round = row.round,
            .players = row.players,
            .timeLeft = row.timeLeft,
            .createdAt = row.createdAt,
            .startedAt = row.startedAt,
            .endedAt = row.isOver() ? std::optional(row.stateSince) : std::nullopt,
            .rankedBy = row.rankedBy,
            .openingPlies = row.openingPlies,
            .botsOpeningPlies = row.botsOpeningPlies,
            .oneBotPerOwner = row.oneBotPerOwner,
            .pace = paceOf(row),
            .tieBreakPlies = row.isKnockout() ? std::optional(row.tieBreakPlies) : std::nullopt,
            .startsAt = row.startsAt,
            .classId = row.classId ? std::optional(textOf(*row.classId)) : std::nullopt,
            .plannedRounds = row.plannedRounds};
}

std::optional<Millis> paceOf(const TournamentRow& row) {
    if (!row.isLadder()) return std::nullopt;
    return Millis(std::chrono::minutes(row.minutes.value())) / limits::kGamesOfALadder;
}

std::string shownName(const EntrantRow& entrant, const AccountRow& account) {
    if (entrant.part == Participation::Removed) return std::string(kRemovedName);
    return entrant.nickname.empty() ? account.name : entrant.nickname;
}

proto::Entrant lineOf(const TournamentRow& tournament, const EntrantRow& entrant, const AccountRow& account,
                      const AccountRow* owner, proto::EntrantStatus status) {
    if (entrant.part == Participation::Withdrawn) status = proto::EntrantStatus::Withdrawn;
    if (entrant.part == Participation::Removed) status = proto::EntrantStatus::Removed;
    const bool showsOwner =
        owner != nullptr && !owner->banned && !account.deleted && entrant.part != Participation::Removed;
    const bool isSwiss = tournament.format == proto::TournamentFormat::Swiss;
    const proto::User user = shownUser(tournament, account);
    const bool hasOwnName = entrant.nickname.empty() && entrant.part != Participation::Removed;
    return {.rank = entrant.rank,
            .number = entrant.number,
            .name = hasOwnName ? user.name : shownName(entrant, account),
            .kind = entrant.nickname.empty() ? user.kind : proto::Kind::Guest,
            .deleted = account.deleted,
            .score = entrant.tally.score(),
            .games = entrant.tally.games(),
            .tally = entrant.tally,
            .buchholz = isSwiss ? std::optional(entrant.buchholz) : std::nullopt,
            .status = status,
            .owner = showsOwner ? std::optional(owner->name) : std::nullopt,
            .strength = entrant.strength,
            .margin = entrant.margin};
}

void hideOwners(proto::Tournament& tournament) {
    for (proto::Entrant& line : tournament.standings) line.owner.reset();
}

}  // namespace noughts::core
