// Stores, scores and announces the course of a match. Callers have checked that each step is allowed.
#pragma once

#include "server/core/world.hpp"

namespace noughts::core {

/// How a move came.
struct Delivery {
    bool automatic = false;  ///< Quick mode chose it.
    Millis credit{};         ///< For the round trip to the connection that sent it.
};

/// Numbers, stores and announces a new game. Its accounts must be in memory and have room for it.
Game& startGame(World& world, Setup setup, const std::vector<Cell>& opening = {}, Game* rematchOf = nullptr);

/// Plays a legal move, and finishes the game if it is the last.
void playMove(World& world, Game& game, const Move& move, Delivery delivery = {});

/// Scores, stores and announces the result of a game whose match has just ended.
void finishGame(World& world, Game& game);

/// Ends a running game by a decision from outside its match, and finishes it.
void endGame(World& world, Game& game, Outcome outcome);

/// Sends an event to the game's accounts and watchers, once to each connection.
void announce(World& world, const Game& game, proto::Event&& event);

/// Ends the game's offer of a rematch, if it has one, without a word.
void clearRematchOffer(World& world, Game& game);

/// Ends the game's offer of a rematch, and says so.
void withdrawRematchOffer(World& world, Game& game);

}  // namespace noughts::core
