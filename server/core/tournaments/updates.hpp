// What is shown of an unfinished tournament, and when its watchers and players are told.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// Has the tournament looked at by then.
void wake(World& world, Tournament& tournament, Instant at);

/// Notes that watchers have something to learn.
void changed(World& world, Tournament& tournament);

/// Has the player told of their entry.
void tellEntry(World& world, Tournament& tournament, const Entrant& entrant);

/// Sends what is owed, as far as the rate allows. One that is over sends all.
void sendNews(World& world, Tournament& tournament);

/// Tells the players and the organiser.
void tellState(World& world, const Tournament& tournament);

/// Everyone, the best first, with their ranks up to date.
const std::vector<Contender*>& rankingOf(Tournament& tournament);

[[nodiscard]] std::optional<Millis> timeLeftOf(const World& world, const Tournament& tournament);
[[nodiscard]] bool isTooLateFor(const World& world, const Tournament& tournament);
[[nodiscard]] bool isFull(const Tournament& tournament);
[[nodiscard]] proto::TournamentSummary summaryOf(const World& world, const Tournament& tournament);
[[nodiscard]] proto::Tournament viewOf(World& world, Tournament& tournament, int offset, int limit);

/// `account` is null for a visitor.
[[nodiscard]] std::optional<proto::Entrant> entryOf(const World& world, Tournament& tournament, const Account* account);

}  // namespace noughts::core
