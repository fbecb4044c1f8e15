// Keeping a copy of a game up to date.
#pragma once

#include <variant>

#include "client/sdk/events.hpp"

namespace noughts::sdk {

/// Whether the queue has made this game, and not a challenge, a rematch or a tournament.
[[nodiscard]] inline bool isFromQueue(const proto::GameStarted& started) {
    return started.own.game.online && !started.own.game.tournament && !started.code && !started.rematchOf;
}

/// Changes `game` as `event` says. False, with no change, if the event is not about it or tells of a move it has.
inline bool follow(proto::Game& game, const Event& event) {
    const Overloaded change{
        [&](const proto::GameMoved& moved) {
            game.moves.push_back(moved.move);
            if (game.puzzle && moved.position.launcher && !game.position.launcher) {
                game.puzzle->launchers.push_back(*moved.position.launcher);
            }
            game.position = moved.position;
            game.clock = moved.clock;
            game.canAbort = moved.canAbort;
            game.claimAt.reset();
        },
        [&](const proto::GameOver& over) {
            game.result = over.result;
            game.series = over.series;
            game.clock = over.clock;
            game.ratings = over.ratings;
            game.takenBack = over.takenBack;
            game.position.turn.reset();
            game.position.legal.clear();
            game.offer.reset();
            game.canAbort = false;
            game.claimAt.reset();
        },
        [&](const proto::GameOffered& offered) { game.offer = offered.offer; },
        [&](const proto::GamePresence& presence) {
            game.players = presence.players;
            game.clock = presence.clock;
        },
        [&](const proto::GameRematched& rematched) { game.rematchId = rematched.rematchId; },
    };
    const auto* moved = std::get_if<proto::GameMoved>(&event);
    if (moved != nullptr && moved->position.ply <= game.position.ply) return false;
    return std::visit(
        [&](const auto& each) {
            if constexpr (requires { change(each); }) {
                if (each.gameId == game.id) change(each);
                return each.gameId == game.id;
            } else {
                return false;
            }
        },
        event);
}

}  // namespace noughts::sdk
