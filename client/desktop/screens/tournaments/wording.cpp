#include "client/desktop/screens/tournaments/wording.hpp"

#include <algorithm>

#include "client/desktop/play/wording.hpp"
#include "common/duration.hpp"

namespace noughts::desktop {

namespace {

std::string formatOf(const proto::TournamentSummary& tournament) {
    switch (tournament.format) {
        case proto::TournamentFormat::Arena:
            return (tournament.rankedBy == proto::RankedBy::Strength ? "Ladder, " : "Arena, ") +
                   durationInWords(std::chrono::minutes(tournament.minutes.value_or(0)));
        case proto::TournamentFormat::Swiss:
            return "Swiss, " + counted(tournament.rounds.value_or(0), "round");
        case proto::TournamentFormat::RoundRobin:
            return "Round robin";
        case proto::TournamentFormat::Knockout:
            return "Knockout";
    }
    return "Tournament";
}

std::string outlookBetweenGames(const proto::TournamentSummary& tournament) {
    if (tournament.state == proto::TournamentState::Waiting)
        return "You are in! Your first game opens by itself when the tournament starts.";
    if (tournament.state == proto::TournamentState::Paused) return "No game starts until the organiser goes on.";
    if (tournament.format == proto::TournamentFormat::Knockout) return "Your next game opens by itself.";
    const bool isArena = tournament.format == proto::TournamentFormat::Arena;
    const bool wasLast = isArena ? tournament.timeLeft == proto::Millis::zero() : tournament.round == tournament.rounds;
    if (wasLast) return "The last games are being played. The result comes when they are over.";
    return isArena ? "Your next game opens by itself, as soon as an opponent is free."
                   : "Your next game opens by itself when the next round begins.";
}

}  // namespace

std::string termsOf(const proto::ListedVariant& variant, const proto::TournamentSummary& tournament) {
    return formatOf(tournament) + " · " + termsOf(variant, tournament.time, tournament.rated) +
           (tournament.admits == proto::Admits::Bots ? " · For bots" : "");
}

std::string progressOf(const proto::TournamentSummary& tournament) {
    if (tournament.startsAt && tournament.startsIn) return dayAndTime(*tournament.startsAt);
    if (tournament.state == proto::TournamentState::Waiting) return "Not started";
    if (tournament.state == proto::TournamentState::Paused) return "Paused";
    if (tournament.state == proto::TournamentState::Over) return "Finished";
    if (tournament.round == 0) return "Under way";
    return "Round " + std::to_string(tournament.round) + " of " + std::to_string(tournament.rounds.value_or(0));
}

std::string outlookOf(const proto::TournamentSummary& tournament, const std::optional<proto::Entrant>& entry) {
    using Status = proto::EntrantStatus;
    if (entry && entry->status == Status::Removed) return "You were removed from this tournament.";
    if (tournament.state == proto::TournamentState::Over) {
        if (!tournament.startedAt) return "It ended before it began.";
        return entry ? "You came " + ordinal(entry->rank) + " of " + std::to_string(tournament.players) + '.'
                     : "These are the final standings.";
    }
    if (!entry) {
        if (tournament.admits == proto::Admits::Bots) return "Only bots play in this one.";
        return tournament.joinable ? "Join, and your games open by themselves."
                                   : "It takes no more players. You can watch it.";
    }
    switch (entry->status) {
        case Status::Playing:
            return "Your game is running.";
        case Status::Out:
            return "You are out of this knockout. You can watch the rest.";
        case Status::Idle:
            return "You missed a game, so you are not paired until you join again.";
        case Status::Away:
            return "You are not paired while you have another online game with a clock, or too many games. "
                   "Finish or abort one under Load game.";
        case Status::Withdrawn:
            return "You have withdrawn. You keep your score, and may join again.";
        case Status::Bye:
            return (tournament.format == proto::TournamentFormat::Swiss ? "You sit out this round, and get 2 points. "
                                                                        : "You sit out this round. ") +
                   outlookBetweenGames(tournament);
        default:
            return outlookBetweenGames(tournament);
    }
}

std::string matchOf(const proto::Tournament& tournament, const std::optional<proto::Entrant>& entry) {
    if (!entry || !tournament.bracket) return {};
    std::string text;
    for (const proto::BracketMatch& match : *tournament.bracket) {
        if (!match.upper || !match.lower) continue;
        const bool isUpper = match.upper->number == entry->number;
        const proto::BracketPlayer& own = isUpper ? *match.upper : *match.lower;
        const proto::BracketPlayer& other = isUpper ? *match.lower : *match.upper;
        if (own.number != entry->number) continue;
        text = "You " + std::to_string(own.score) + ", " + other.name + ' ' + std::to_string(other.score) + '.';
        if (!match.winner && match.games == 4) text += " The next result decides, and a draw takes O through.";
    }
    return text;
}

std::string remarkOn(proto::EntrantStatus status) {
    switch (status) {
        case proto::EntrantStatus::Playing:
            return "playing";
        case proto::EntrantStatus::Bye:
            return "sits out";
        case proto::EntrantStatus::Away:
        case proto::EntrantStatus::Idle:
            return "away";
        case proto::EntrantStatus::Withdrawn:
            return "left";
        case proto::EntrantStatus::Out:
            return "out";
        default:
            return "";
    }
}

std::string beyondThePodium(const proto::Tournament& tournament) {
    const auto& lines = tournament.standings;
    if (lines.size() <= 3 || lines[3].rank != lines[2].rank) return {};
    const int rank = lines[2].rank;
    const auto more = std::ranges::count(lines.begin() + 3, lines.end(), rank, &proto::Entrant::rank);
    // A tie may run on past the lines that the server sends.
    const bool uncounted = tournament.players > std::ssize(lines) && lines.back().rank == rank;
    return (uncounted ? "Many" : std::to_string(more)) + (more == 1 && !uncounted ? " more shares " : " more share ") +
           ordinal(rank) + " place.";
}

std::string ordinal(int rank) {
    constexpr std::array kEndings{"th", "st", "nd", "rd"};
    return std::to_string(rank) + kEndings[rank % 10 > 3 || rank / 10 % 10 == 1 || rank < 0 ? 0 : rank % 10];
}

bool takesPart(const std::optional<proto::Entrant>& entry) {
    return entry && entry->status != proto::EntrantStatus::Withdrawn && entry->status != proto::EntrantStatus::Removed;
}

}  // namespace noughts::desktop
