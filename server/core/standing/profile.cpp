#include "server/core/profile.hpp"

#include "server/core/achievements.hpp"
#include "server/core/puzzle_views.hpp"
#include "server/core/secrets.hpp"

namespace noughts::core {

proto::Profile profileOf(const AccountRow& account, const Standing& standing, Timestamp now) {
    const DailyRow& daily = standing.daily;
    const Day today = std::chrono::floor<std::chrono::days>(now);
    proto::Profile profile{.user = {account.name, account.kind},
                           .createdAt = account.createdAt,
                           .stats = static_cast<const proto::Stats&>(standing.row.counters),
                           .achievements = account.houseLevel ? achievementsOf({}) : achievementsOf(standing),
                           .style = standing.row.style,
                           .ladder = standing.row.ladder,
                           .daily = {today - daily.solved <= std::chrono::days(1) ? daily.streak : 0, daily.bestStreak,
                                     daily.tried >= today, daily.solved >= today}};
    for (const auto& [variant, row] : standing.ratings) {
        profile.ratings.push_back(
            {rules::nameOf(variant), {row.values.rating, row.values.deviation, row.games, row.values.isProvisional()}});
    }
    return profile;
}

proto::Sitter sitterOf(const Seat& seat, const AccountRow& account) {
    if (const auto level = seat.computer)
        return {{std::string(ai::playerName(*level)), proto::Kind::Computer}, false, level};
    if (seat.typedName.empty() || account.deleted) return {{account.name, account.kind}, account.deleted};
    return {{seat.typedName, proto::Kind::Local}, false};
}

proto::Challenge challengeOf(const ChallengeRow& challenge, const AccountRow& creator, bool yours) {
    return {.code = grouped(challenge.code),
            .creator = {creator.name, creator.kind},
            .yours = yours,
            .variant = rules::nameOf(challenge.terms.variant),
            .time = challenge.terms.time,
            .rated = challenge.rated,
            .side = challenge.side,
            .expiresAt = challenge.expiresAt,
            .to = challenge.to ? std::optional(challenge.to->user) : std::nullopt,
            .moves = challenge.opening};
}

proto::PastGame pastGameOf(const GameRow& game, const BySide<AccountRow>& accounts, AccountId owner,
                           const GameIds& ids) {
    const Setup& setup = game.setup;
    proto::PastGame past{.id = ids.idOf(setup.number),
                         .variant = rules::nameOf(setup.terms.variant),
                         .rated = setup.rated,
                         .time = setup.terms.time,
                         .winner = game.progress.outcome.value().winner,
                         .reason = game.progress.outcome.value().reason,
                         .ratings = game.progress.ratings,
                         .moves = game.progress.moves,
                         .endedAt = game.progress.endedAt.value(),
                         .puzzle = puzzleOf(setup, game.progress.moves)};
    if (setup.startPly > 0) past.startPly = setup.startPly;
    for (const Side side : kSides) {
        if (!game.turns().hasSeat(side)) continue;
        past.players[side] = sitterOf(setup.seats[side], accounts[side]);
        if (setup.seats[side].account == owner && !setup.seats[side].computer) past.sides.push_back(side);
    }
    return past;
}

}  // namespace noughts::core
