// What is shown of an unfinished tournament, and when its watchers and players are told.
#pragma once

#include "server/core/tournaments/tournament.hpp"

namespace noughts::core {

/// Notes that watchers have something to learn.
void changed(Tournament& tournament);

/// Has the player told of their entry.
void tellEntry(Tournament& tournament, const Entrant& entrant);

/// Sends what is owed, as far as the rate allows. One that is over sends all.
void sendUpdates(Tournament& tournament);

/// Tells the players and the organiser, or the class.
void tellState(const Tournament& tournament);

/// Everyone, the best first, with their ranks up to date.
const std::vector<Contender*>& rankingOf(Tournament& tournament);

[[nodiscard]] std::optional<Millis> timeLeftOf(const Tournament& tournament);
[[nodiscard]] bool isTooLateFor(const Tournament& tournament);
[[nodiscard]] bool isFull(const Tournament& tournament);
[[nodiscard]] proto::TournamentSummary summaryOf(const Tournament& tournament);
[[nodiscard]] proto::Tournament viewOf(Tournament& tournament, int offset, int limit);

/// `account` is null for a visitor.
[[nodiscard]] std::optional<proto::Entrant> entryOf(Tournament& tournament, const Account* account);

}  // namespace noughts::core
