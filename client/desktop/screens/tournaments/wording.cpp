#include "client/desktop/screens/tournaments/wording.hpp"

#include <algorithm>

#include "client/desktop/play/wording.hpp"

namespace noughts::desktop {

namespace {

Words formatOf(const proto::TournamentSummary& tournament) {
    const Words length = lengthInWords(std::chrono::minutes(tournament.minutes.value_or(0)));
    switch (tournament.format) {
        case proto::TournamentFormat::Arena:
            return tournament.rankedBy == proto::RankedBy::Strength ? tr("Ladder, {length}", {{"length", length}})
                                                                    : tr("Arena, {length}", {{"length", length}});
        case proto::TournamentFormat::Swiss:
            return tr("Swiss, {count, plural, one {# round} other {# rounds}}",
                      {{"count", tournament.rounds.value_or(0)}});
        case proto::TournamentFormat::RoundRobin:
            return tr("Round robin");
        case proto::TournamentFormat::Knockout:
            return tr("Knockout");
    }
    return tr("Tournament");
}

Words outlookBetweenGames(const proto::TournamentSummary& tournament) {
    if (tournament.state == proto::TournamentState::Waiting)
        return tr("You are in! Your first game opens by itself when the tournament starts.");
    if (tournament.state == proto::TournamentState::Paused) return tr("No game starts until the organiser goes on.");
    if (tournament.format == proto::TournamentFormat::Knockout) return tr("Your next game opens by itself.");
    const bool isArena = tournament.format == proto::TournamentFormat::Arena;
    const bool wasLast = isArena ? tournament.timeLeft == proto::Millis::zero() : tournament.round == tournament.rounds;
    if (wasLast) return tr("The last games are being played. The result comes when they are over.");
    return isArena ? tr("Your next game opens by itself, as soon as an opponent is free.")
                   : tr("Your next game opens by itself when the next round begins.");
}

}  // namespace

Words termsOf(const proto::ListedVariant& variant, const proto::TournamentSummary& tournament) {
    return sideBySide({formatOf(tournament), termsOf(variant, tournament.time, tournament.rated),
                       tournament.admits == proto::Admits::Bots ? tr("For bots") : Words()});
}

Words progressOf(const proto::TournamentSummary& tournament) {
    if (tournament.startsAt && tournament.startsIn) return dayAndTime(*tournament.startsAt);
    if (tournament.state == proto::TournamentState::Waiting) return tr("Not started");
    if (tournament.state == proto::TournamentState::Paused) return tr("Paused");
    if (tournament.state == proto::TournamentState::Over) return tr("Finished");
    if (tournament.round == 0) return tr("Under way");
    return tr("Round {number} of {total}", {{"number", tournament.round}, {"total", tournament.rounds.value_or(0)}});
}

Words outlookOf(const proto::TournamentSummary& tournament, const std::optional<proto::Entrant>& entry) {
    using Status = proto::EntrantStatus;
    if (entry && entry->status == Status::Removed) return tr("You were removed from this tournament.");
    if (tournament.state == proto::TournamentState::Over) {
        if (!tournament.startedAt) return tr("It ended before it began.");
        return entry ? tr("You came {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {total}.",
                          {{"rank", entry->rank}, {"total", tournament.players}})
                     : tr("These are the final standings.");
    }
    if (!entry) {
        if (tournament.admits == proto::Admits::Bots) return tr("Only bots play in this one.");
        return tournament.joinable ? tr("Join, and your games open by themselves.")
                                   : tr("It takes no more players. You can watch it.");
    }
    switch (entry->status) {
        case Status::Playing:
            return tr("Your game is running.");
        case Status::Out:
            return tr("You are out of this knockout. You can watch the rest.");
        case Status::Idle:
            return tr("You missed a game, so you are not paired until you join again.");
        case Status::Away:
            return tr(
                "You are not paired while you have another online game with a clock, or too many games. "
                "Finish or abort one under Load game.");
        case Status::Withdrawn:
            return tr("You have withdrawn. You keep your score, and may join again.");
        case Status::Bye:
            return sentences({tournament.format == proto::TournamentFormat::Swiss
                                  ? tr("You sit out this round, and get 2 points.")
                                  : tr("You sit out this round."),
                              outlookBetweenGames(tournament)});
        default:
            return outlookBetweenGames(tournament);
    }
}

Words matchOf(const proto::Tournament& tournament, const std::optional<proto::Entrant>& entry) {
    if (!entry || !tournament.bracket) return {};
    Words text;
    for (const proto::BracketMatch& match : *tournament.bracket) {
        if (!match.upper || !match.lower) continue;
        const bool isUpper = match.upper->number == entry->number;
        const proto::BracketPlayer& own = isUpper ? *match.upper : *match.lower;
        const proto::BracketPlayer& other = isUpper ? *match.lower : *match.upper;
        if (own.number != entry->number) continue;
        text = tr("You {yourScore}, {name} {theirScore}.",
                  {{"yourScore", own.score}, {"name", other.name}, {"theirScore", other.score}});
        if (!match.winner && match.games == 4)
            text = sentences({text, tr("The next result decides, and a draw takes O through.")});
    }
    return text;
}

Words remarkOn(proto::EntrantStatus status) {
    switch (status) {
        case proto::EntrantStatus::Playing:
            return trIn("beside a name in the standings", "playing");
        case proto::EntrantStatus::Bye:
            return trIn("beside a name in the standings", "sits out");
        case proto::EntrantStatus::Away:
        case proto::EntrantStatus::Idle:
            return trIn("beside a name in the standings", "away");
        case proto::EntrantStatus::Withdrawn:
            return trIn("beside a name in the standings", "left");
        case proto::EntrantStatus::Out:
            return trIn("beside a name in the standings", "out");
        default:
            return {};
    }
}

Words beyondThePodium(const proto::Tournament& tournament) {
    const auto& lines = tournament.standings;
    if (lines.size() <= 3 || lines[3].rank != lines[2].rank) return {};
    const int rank = lines[2].rank;
    const auto more = std::ranges::count(lines.begin() + 3, lines.end(), rank, &proto::Entrant::rank);
    // A tie may run on past the lines that the server sends.
    const bool uncounted = tournament.players > std::ssize(lines) && lines.back().rank == rank;
    if (uncounted)
        return tr("Many more share {rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} place.",
                  {{"rank", rank}});
    return tr(
        "{count, plural, one {# more shares} other {# more share}} {rank, selectordinal, one {#st} two {#nd} few {#rd} "
        "other {#th}} place.",
        {{"count", more}, {"rank", rank}});
}

Words ordinal(int rank) {
    return tr("{rank, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}", {{"rank", rank}});
}

bool takesPart(const std::optional<proto::Entrant>& entry) {
    return entry && entry->status != proto::EntrantStatus::Withdrawn && entry->status != proto::EntrantStatus::Removed;
}

}  // namespace noughts::desktop
