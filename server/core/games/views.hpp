// Accounts and games as messages show them.
#pragma once

#include "proto/games/history.hpp"
#include "server/core/world.hpp"

namespace noughts::core {

[[nodiscard]] proto::User userOf(const Account& account);
[[nodiscard]] BySide<proto::Player> playersOf(const Game& game);
[[nodiscard]] proto::Position positionOf(const Game& game);
[[nodiscard]] std::optional<proto::GameResult> resultOf(const Game& game);
[[nodiscard]] std::optional<proto::Offer> offerOf(const Game& game);

/// A move, with what a client needs to draw the position `after` it.
[[nodiscard]] proto::ReplayedMove replayedMove(Side by, const Move& move, const rules::Position& after);

/// The marks alone, with no turn and no legal moves.
[[nodiscard]] proto::Position boardOf(const rules::Position& position);

/// The series, this game included once it is over.
[[nodiscard]] proto::Series seriesOf(const Game& game);

/// The game as `viewer` sees it, who is null for a visitor.
[[nodiscard]] proto::OwnGame gameFor(const World& world, const Game& game, const Account* viewer);

/// The same with the marks of the seats that the viewer holds or moves for, and of the others if they have opted in.
[[nodiscard]] proto::OwnGame gameWithMarksFor(const World& world, const Game& game, const Account* viewer);

[[nodiscard]] std::vector<proto::Challenge> openChallengesOf(const World& world, const Account& creator);

/// The account's unfinished games, which must be in memory, oldest first.
[[nodiscard]] std::vector<proto::OwnGame> unfinishedGamesOf(World& world, const Account& account);

/// In the puzzle, the cells that the missile entered on the way to this position.
[[nodiscard]] std::optional<std::vector<Cell>> flightOf(const rules::Position& position);

}  // namespace noughts::core
