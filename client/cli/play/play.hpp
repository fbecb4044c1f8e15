// `noughts play`: finding a game.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <variant>

#include "client/sdk/options.hpp"
#include "proto/games/starting.hpp"
#include "proto/games/variants.hpp"
#include "proto/matchmaking/challenges.hpp"
#include "proto/matchmaking/queue.hpp"

namespace noughts::cli {

/// A game against this step of a game's ladder, or else the lowest one not yet beaten.
struct Climb {
    std::optional<std::string> variant;
    std::optional<int> step;
    proto::SideChoice side = proto::SideChoice::X;
    std::optional<proto::TimeControl> time;
};

/// The unfinished game with this id, or else the only one.
struct Resume {
    std::string gameId;
};

/// The game that the player asks for.
using WantedGame =
    std::variant<proto::QueueJoin, proto::ChallengeCreate, proto::ChallengeAccept, proto::GameCreate, Climb, Resume>;

/// The request for a game against the computer, in which the player has `side`.
[[nodiscard]] proto::GameCreate againstComputer(const std::string& variant,
                                                const std::optional<proto::TimeControl>& time, ai::Level level,
                                                proto::SideChoice side);

/// Plays as whoever is signed in, or as a new guest, until the player leaves. `choose` gets the server's games.
void play(sdk::Options server, const std::function<WantedGame(const proto::Catalogue&)>& choose);

}  // namespace noughts::cli
